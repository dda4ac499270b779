//! A judgement in words, for the screen and the page alike.

use itertools::Itertools;

use super::games::Origin;
use super::judged::{Failure, Judged, Judgement, Verdict};
use crate::cli::console::{clipped, printable};
use crate::cli::language::{counted, tr};
use crate::cli::showing::Shown;
use crate::cli::words::{self, checking};
use crate::diagnosis::Cause;
use crate::runner::MEGABYTE;
use crate::text::Ink;
use crate::text::Section;

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!("accepted", "맞았습니다"),
        Verdict::WrongAnswer => tr!("wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => tr!("runtime error", "런타임 에러"),
        Verdict::TimeLimit => tr!("time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => tr!("memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => tr!("output limit exceeded", "출력 초과"),
        Verdict::CompileError => tr!("compile error", "컴파일 에러"),
    }
}

pub fn ink(verdict: Verdict) -> Ink {
    if verdict == Verdict::Accepted { Ink::Good } else { Ink::Bad }
}

/// What the verdict rests on.
pub fn grounds(judged: &Judged) -> String {
    let failure = match &judged.result {
        Judgement::Failed(failure) => failure,
        Judgement::Rejected(_) => return tr!("It could not be built.", "빌드하지 못했습니다."),
        &Judgement::Passed { games } => {
            let all = counted(games, "game");
            return tr!(
                "It passed {all}. That is good evidence, but no proof; --games or --for plays more.",
                "게임 {games}개를 모두 통과했습니다. 정답이라는 증명은 아닙니다. --games나 --for로 더 돌려 볼 수 있습니다."
            );
        }
    };
    let (number, origin) = (
        failure.number,
        match &failure.origin {
            Origin::Own(name) => name.clone(),
            Origin::Suite(name, purpose) => format!("{name}: {}", checking::purpose(*purpose)),
            Origin::Generated => tr!("generated", "생성한 게임"),
        },
    );
    let (seconds, megabytes) = (judged.limits.time.as_secs_f64(), |bytes| bytes / MEGABYTE);
    let limit = match judged.verdict() {
        Verdict::TimeLimit => {
            tr!(" The limit is {seconds} s of CPU time.", " 제한은 CPU 시간 {seconds}초입니다.")
        }
        Verdict::MemoryLimit => {
            tr!(" The limit is {} MB.", " 제한은 {} MB입니다.", megabytes(judged.limits.memory))
        }
        Verdict::OutputLimit => {
            tr!(" The limit is {} MB.", " 제한은 {} MB입니다.", megabytes(judged.limits.output))
        }
        _ => String::new(),
    };
    tr!(
        "It first failed on game {number} ({origin}).{limit}",
        "{number}번째 게임({origin})에서 처음 틀렸습니다.{limit}"
    )
}

/// The mistakes or the lack of a name, and whatever the compiler or the crash said.
pub fn findings(judged: &Judged) -> Vec<Section> {
    let failure = match &judged.result {
        Judgement::Passed { .. } => return Vec::new(),
        Judgement::Failed(failure) => failure,
        Judgement::Rejected(message) => {
            let (title, quoted) =
                (tr!("The compiler says:", "컴파일러 메시지:"), quoted(message.lines().take(20)));
            return vec![Section {
                title,
                paragraphs: checking::compile_hint(message).into_iter().collect(),
                quoted,
            }];
        }
    };
    let mut sections = match &failure.diagnosis.cause {
        Cause::Named(model) => {
            let section = |form: &crate::mistakes::Form| {
                Some(words::mistakes::section(
                    form.mistake?,
                    form.detail(crate::cli::language::lang()),
                ))
            };
            model.forms().iter().filter_map(section).collect()
        }
        Cause::Unnamed { clues, wrong_by } => {
            let astray = wrong_by.map(|second| {
                tr!(
                    "In the game below, it can first be shown astray in second {second}.",
                    "아래 게임에서는 {second}초에 처음으로 어긋난 것이 확인됩니다."
                )
            });
            let title = tr!(
                "No known mistake accounts for all its answers, so it gets no name.",
                "알려진 실수로는 결과가 다 설명되지 않아 이름을 붙이지 않습니다."
            );
            vec![Section {
                title,
                paragraphs: clues.iter().copied().map(checking::need).chain(astray).collect(),
                quoted: Vec::new(),
            }]
        }
    };
    if failure.printed_the_answer {
        let advice = match failure.crash {
            Some(_) => tr!(
                "It must also exit with code 0. In C, write `int main` and `return 0`.",
                "종료 코드도 0이어야 합니다. C라면 `int main`으로 쓰고 `return 0`으로 끝내세요."
            ),
            None => tr!(
                "More text follows it, and only the last line counts. Print nothing else.",
                "그 뒤에 다른 내용을 더 출력합니다. 마지막 줄을 답으로 보니 답만 출력하세요."
            ),
        };
        let title = tr!(
            "It does print the right answer to the game below.",
            "아래 게임의 정답을 출력하기는 합니다."
        );
        sections.insert(0, Section { title, paragraphs: vec![advice], quoted: Vec::new() });
    }
    if let Some((exit, errors)) = &failure.crash {
        // Node's own frames, and a recursion's repeated ones, would hide the message.
        let is_telling = |line: &&str| !line.trim().is_empty() && !line.contains("node:internal");
        let lines: Vec<&str> = errors.lines().filter(is_telling).dedup().collect();
        let quoted = quoted(lines[lines.len().saturating_sub(8)..].iter().copied());
        sections.push(Section { title: checking::exit(*exit), paragraphs: Vec::new(), quoted });
    }
    sections
}

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines.map(|line| clipped(line, 200)).collect()
}

pub fn warnings(judged: &Judged) -> Vec<Section> {
    let section = |warning: &crate::runner::Warning| Section {
        title: tr!("warning: {}", "경고: {}", warning.id()),
        paragraphs: vec![checking::warning(warning, &printable(&judged.name))],
        quoted: Vec::new(),
    };
    judged.warnings.iter().map(section).collect()
}

pub fn counterexample_title(failure: &Failure) -> String {
    let smallest = &failure.diagnosis.smallest;
    let (right, got) =
        (smallest.right.answer, smallest.reply.describe(crate::cli::language::lang()));
    tr!(
        "The smallest failing game (right: {right}, yours: {got})",
        "가장 작은 반례 (정답: {right}, 내 프로그램: {got})"
    )
}

/// The smallest game, beside the mistaken one if the mistake has a name.
pub fn shown(failure: &Failure) -> Shown {
    let model =
        if let Cause::Named(model) = &failure.diagnosis.cause { Some(model.clone()) } else { None };
    Shown::new(failure.diagnosis.smallest.game.clone(), model)
}

/// Where the program's game parts from the real one, or else the end.
pub fn telling_second(failure: &Failure, shown: &Shown) -> u64 {
    let second = match failure.diagnosis.cause {
        Cause::Unnamed { wrong_by, .. } => wrong_by,
        Cause::Named(_) => shown.first_difference(),
    };
    second.unwrap_or(shown.right.last_second)
}
