//! Where a program's own state left the right game, in sentences. Each states only what was seen.

use itertools::Itertools;

use crate::check::Reveal;
use crate::engine::End;
use crate::game::Cell;
use crate::text::{Lang, clipped, play, tr};
use crate::watch::{Cause, Difference, Fact, Shown, Test, Values, Watched};

pub fn sentences(lang: Lang, watched: Option<&Watched>, reveal: Reveal) -> Vec<String> {
    let Some(watched) = watched else { return Vec::new() };
    if reveal < Reveal::Line {
        let only_when = |&Difference { second, .. }: &Difference| match second {
            0 => tr!(
                lang,
                "Your game differs from the right one before the first move.",
                "내 프로그램은 뱀이 움직이기 전부터 어긋납니다."
            ),
            _ => tr!(
                lang,
                "Your game goes wrong in second {second}.",
                "내 프로그램은 {second}초부터 어긋납니다."
            ),
        };
        return watched.difference.iter().map(only_when).collect();
    }
    let Some(Difference { second, fact, variable, causes, effect }) = &watched.difference else {
        return watched.cause.iter().filter_map(|found| cause(lang, found, 0)).collect();
    };
    let name = variable.as_ref().map(|variable| code(&variable.name));
    let mut sentences = vec![sentence(lang, *second, fact, name.as_deref())];
    sentences.extend(causes.iter().filter_map(|found| cause(lang, found, *second)));
    sentences.extend(effect.iter().map(|(second, fact)| sentence(lang, *second, fact, None)));
    sentences
}

fn code(text: &str) -> String {
    format!("`{}`", clipped(text, 40))
}

fn place(Cell { row, column }: Cell) -> String {
    format!("({row},{column})")
}

fn sentence(lang: Lang, second: usize, fact: &Fact, name: Option<&str>) -> String {
    let after = match second {
        0 => tr!(lang, "At the start", "시작할 때"),
        _ => tr!(lang, "After second {second}", "{second}초가 끝났을 때"),
    };
    let program = tr!(lang, "your program", "내 프로그램");
    let subject = name.unwrap_or(&program);
    match fact {
        Fact::Heading { right, own, value, is_unchanged } => {
            let right = play::heading(lang, *right);
            let own = own.map(|own| play::heading(lang, own));
            let value = value.as_deref().filter(|_| name.is_some());
            let instead = match (value, own) {
                (Some(value), Some(own)) if *is_unchanged => tr!(
                    lang,
                    "{subject} is {value}, which still means {own}",
                    "{subject} 값({value})은 여전히 {own}을 뜻합니다"
                ),
                (Some(value), Some(own)) => tr!(
                    lang,
                    "{subject} is {value}, which means {own}",
                    "{subject} 값({value})은 {own}을 뜻합니다"
                ),
                (Some(value), None) => {
                    tr!(lang, "{subject} is {value}", "{subject} 값은 {value}입니다")
                }
                (None, Some(own)) => tr!(lang, "yours heads {own}", "내 뱀은 {own}을 향합니다"),
                (None, None) => tr!(lang, "yours does not", "내 뱀은 그렇지 않습니다"),
            };
            tr!(
                lang,
                "{after} the snake should head {right}, but {instead}.",
                "{after} 뱀은 {right}을 향해야 하는데, {instead}."
            )
        }
        Fact::Head { right, own } => {
            let [right, own] = [*right, *own].map(place);
            tr!(
                lang,
                "{after} the head should be on {right}, but {subject} has it on {own}, counting from 1.",
                "{after} 머리는 {right} 칸에 있어야 하는데, {subject} 기준으로는 {own} 칸에 있습니다. 행과 열은 1부터 셉니다."
            )
        }
        Fact::Body { cell, is_extra, entry } => {
            let cell = place(*cell);
            let instead = match (entry, is_extra) {
                (Some((entry, value)), _) => {
                    tr!(lang, "{} is {value}", "{} 값은 {value}입니다", code(entry))
                }
                (None, true) => tr!(lang, "{subject} has it", "{subject}에는 그 칸이 있습니다"),
                (None, false) => tr!(lang, "{subject} lacks it", "{subject}에는 그 칸이 없습니다"),
            };
            match is_extra {
                true => tr!(
                    lang,
                    "{after} the snake should not be on {cell}, but {instead}.",
                    "{after} {cell} 칸은 뱀의 몸이 아니어야 하는데, {instead}."
                ),
                false => tr!(
                    lang,
                    "{after} the snake should be on {cell}, but {instead}.",
                    "{after} {cell} 칸은 뱀의 몸이어야 하는데, {instead}."
                ),
            }
        }
        Fact::Apple { cell, is_extra, is_eaten } => {
            let cell = place(*cell);
            match (is_extra, is_eaten) {
                (true, true) => tr!(
                    lang,
                    "{after} the apple on {cell} should be gone, but {subject} still has it.",
                    "{after} {cell} 칸의 사과는 없어져야 하는데, {subject}에는 남아 있습니다."
                ),
                (true, false) => tr!(
                    lang,
                    "{after} there should be no apple on {cell}, but {subject} has one there.",
                    "{after} {cell} 칸에는 사과가 없어야 하는데, {subject}에는 있습니다."
                ),
                (false, _) => tr!(
                    lang,
                    "{after} there should be an apple on {cell}, but {subject} has none there.",
                    "{after} {cell} 칸에는 사과가 있어야 하는데, {subject}에는 없습니다."
                ),
            }
        }
        Fact::Growth { cell, has_grown: true } => tr!(
            lang,
            "In second {second} your snake grows on {}, where it should not.",
            "{second}초에 내 뱀은 {} 칸에서 길이가 그대로여야 하는데, 길어집니다.",
            place(*cell)
        ),
        Fact::Growth { cell, has_grown: false } => tr!(
            lang,
            "In second {second} your snake should grow on {}, but does not.",
            "{second}초에 내 뱀은 {} 칸에서 길어져야 하는데 그대로입니다.",
            place(*cell)
        ),
        Fact::ClockStep(0) => tr!(
            lang,
            "In second {second} the snake moves a cell, but {subject} does not count that second.",
            "{second}초에 뱀이 한 칸 움직였는데, {subject} 값은 그대로입니다."
        ),
        Fact::ClockStep(step) => tr!(
            lang,
            "In second {second} the snake moves one cell, but {subject} changes by {step}.",
            "{second}초에 뱀은 한 칸 움직였는데, {subject} 값은 {step}만큼 바뀌었습니다."
        ),
        Fact::ClockAtEnd(time) => tr!(
            lang,
            "The head moves correctly until the collision in second {second}, but {subject} ends as {time}.",
            "{second}초에 충돌하기 직전까지 머리는 올바르게 움직이지만, 끝났을 때 {subject} 값은 {time}입니다."
        ),
        Fact::Answer => tr!(
            lang,
            "The head moves correctly until the collision in second {second}, but your program does not give the answer, {second}.",
            "{second}초에 충돌하기 직전까지 머리는 올바르게 움직이지만, 내 프로그램은 정답({second})을 내지 않습니다."
        ),
        Fact::GoesOn { end, cell, enters } => {
            let obstacle = match end {
                End::Wall => tr!(lang, "the wall", "벽"),
                End::Body => tr!(lang, "the body", "몸"),
            };
            let instead = match enters {
                true => tr!(lang, "your snake moves there", "내 뱀은 그 칸으로 들어갑니다"),
                false => {
                    tr!(lang, "your program continues the game", "내 프로그램은 게임을 계속합니다")
                }
            };
            tr!(
                lang,
                "In second {second} the game should end, with the head hitting {obstacle} at {}, but {instead}.",
                "{second}초에 머리가 {} 칸에서 {obstacle}에 부딪혀 게임이 끝나야 하는데, {instead}.",
                place(*cell)
            )
        }
        Fact::EndsEarly(Some(cell)) => tr!(
            lang,
            "In second {second} the snake should move to {}, but your program ends the game instead.",
            "{second}초에 뱀은 {} 칸으로 움직여야 하는데, 내 프로그램은 게임을 끝냅니다.",
            place(*cell)
        ),
        Fact::EndsEarly(None) => tr!(
            lang,
            "The game goes on into second {second}, but your program ends before that move.",
            "게임은 {second}초에도 이어지는데, 내 프로그램은 그 이동을 하지 않고 끝납니다."
        ),
        Fact::Crash => tr!(
            lang,
            "Your program crashes in second {second}.",
            "내 프로그램은 게임의 {second}초째를 처리하다가 비정상 종료됩니다."
        ),
        Fact::Hang => tr!(
            lang,
            "Your program never finishes second {second}.",
            "내 프로그램은 게임의 {second}초째에서 다음으로 넘어가지 못합니다."
        ),
    }
}

fn cause(lang: Lang, cause: &Cause, second: usize) -> Option<String> {
    let all = |tests: &[Test]| tests.iter().map(|one| format!("{}.", test(lang, one))).join(" ");
    Some(match cause {
        Cause::Unseen => return None,
        Cause::Skipped { tests, line } if tests.iter().any(|test| test.line == *line) => all(tests),
        Cause::Wrote { line } => {
            tr!(
                lang,
                "It got that value on line {line}.",
                "이 값은 {line}번째 줄에서 대입됐습니다."
            )
        }
        Cause::Changed { line, is_added: true } => {
            tr!(lang, "It was put there on line {line}.", "{line}번째 줄에서 그렇게 기록됐습니다.")
        }
        Cause::Changed { line, is_added: false } => {
            tr!(lang, "It was taken away on line {line}.", "{line}번째 줄에서 지워졌습니다.")
        }
        Cause::TookInstead { line, cell } => tr!(
            lang,
            "Line {line} took {} out instead.",
            "{line}번째 줄에서는 그 칸 대신 {} 칸을 지웠습니다.",
            place(*cell)
        ),
        Cause::NoWrite if second == 0 => tr!(
            lang,
            "No line changed that before the first move.",
            "첫 이동 전에는 이 값을 바꾼 줄이 없습니다."
        ),
        Cause::NoWrite => tr!(
            lang,
            "No line changed that in this second.",
            "그 1초 동안에는 이 값을 바꾼 줄이 없습니다."
        ),
        Cause::Skipped { tests, line } => tr!(
            lang,
            "{} So line {line} did not run.",
            "{} 그래서 {line}번째 줄은 실행되지 않았습니다.",
            all(tests)
        ),
        Cause::Tested(tests) => all(tests),
        Cause::FreedEarly { line, name } => tr!(
            lang,
            "Line {line} took that cell out of {} before any test looked there.",
            "충돌을 검사하기 전에 {line}번째 줄에서 {}의 그 칸을 먼저 지웠습니다.",
            code(name)
        ),
        Cause::LoopEnded { line, values } => tr!(
            lang,
            "The loop on line {line} ended{}.",
            "{line}번째 줄의 반복문이 끝났습니다{}.",
            listed(lang, values)
        ),
        Cause::FirstValue { line, value } => tr!(
            lang,
            "It starts as {value}, on line {line}.",
            "처음 값은 {line}번째 줄에서 넣은 {value}입니다."
        ),
        Cause::Printed { line, values } => tr!(
            lang,
            "Its last output comes from line {line}{}.",
            "마지막 출력은 {line}번째 줄에서 나왔습니다{}.",
            listed(lang, values)
        ),
        Cause::Crashed { line, values } => tr!(
            lang,
            "The crash is on line {line}{}.",
            "오류는 {line}번째 줄에서 났습니다{}.",
            listed(lang, values)
        ),
        Cause::Spins { line, unchanged } if unchanged.is_empty() => tr!(
            lang,
            "The loop on line {line} keeps repeating.",
            "{line}번째 줄의 반복문이 계속 돕니다."
        ),
        Cause::Spins { line, unchanged } => {
            let names = unchanged.iter().map(|name| code(name)).join(", ");
            tr!(
                lang,
                "The loop on line {line} keeps repeating, with no more change in {names}.",
                "{line}번째 줄의 반복문이 계속 도는데, {names} 값은 더 이상 바뀌지 않습니다."
            )
        }
    })
}

fn test(lang: Lang, Test { line, outcome, values }: &Test) -> String {
    let values = listed(lang, values);
    match outcome {
        true => tr!(
            lang,
            "The test on line {line} was true{values}",
            "{line}번째 줄의 조건은 참이었습니다{values}"
        ),
        false => tr!(
            lang,
            "The test on line {line} was false{values}",
            "{line}번째 줄의 조건은 거짓이었습니다{values}"
        ),
    }
}

/// In brackets, or nothing.
fn listed(lang: Lang, values: &Values) -> String {
    let one = |(name, shown): &(String, Shown)| match shown {
        Shown::Value(value) => tr!(lang, "{} is {value}", "{} = {value}", code(name)),
        Shown::Empty => tr!(lang, "{} is empty", "{} 비어 있음", code(name)),
    };
    let list = values.iter().map(one).join(", ");
    if list.is_empty() { list } else { tr!(lang, " ({list})", "({list})") }
}
