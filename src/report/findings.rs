//! Why a program failed, as sections for the terminal and the page alike.

use itertools::Itertools;

use super::lesson;
use crate::check::{Exit, Failure, Outcome, Report};
use crate::diagnosis::{Cause, Clue, Measure};
use crate::engine::End;
use crate::text::{Lang, Section, clipped, play, tr};
use crate::view::Comparison;

/// A compiler's first error is the one that matters, and a crash's last lines.
const COMPILER_LINES: usize = 20;
const CRASH_LINES: usize = 8;
const QUOTED_COLUMNS: usize = 200;

pub fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    let failure = match &report.outcome {
        Outcome::Passed => return Vec::new(),
        Outcome::CompileError(message) => return vec![compile_error(lang, message)],
        Outcome::Failed(failure) => failure,
    };
    let mut sections =
        Vec::from_iter(failure.printed_the_answer.then(|| spoilt_answer(lang, failure)));
    match &failure.diagnosis.cause {
        Cause::Named(model) => sections.extend(
            model
                .forms()
                .iter()
                .filter_map(|form| Some(lesson::section(lang, form.mistake?, form.detail(lang)))),
        ),
        Cause::Unnamed { clues, wrong_by } => sections.push(unnamed(lang, clues, *wrong_by)),
    }
    sections.extend(failure.crash.as_ref().map(|(exit, errors)| crash(lang, *exit, errors)));
    sections
}

pub fn counterexample_title(lang: Lang, failure: &Failure) -> String {
    let smallest = &failure.diagnosis.smallest;
    let right = smallest.right.answer;
    let got = smallest.reply.describe(lang);
    tr!(
        lang,
        "The smallest failing game (right: {right}, yours: {got})",
        "가장 작은 반례 (정답: {right}, 내 프로그램: {got})"
    )
}

/// The smallest game, beside the mistaken one if the mistake has a name, and the second to show.
pub fn comparison(failure: &Failure) -> (Comparison, u64) {
    let comparison =
        Comparison::new(failure.diagnosis.smallest.game.clone(), failure.model().cloned());
    let second = match failure.diagnosis.cause {
        Cause::Unnamed { wrong_by, .. } => wrong_by,
        Cause::Named(_) => comparison.first_difference(),
    };
    let second = second.unwrap_or(comparison.right.last_second);
    (comparison, second)
}

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines.map(|line| clipped(line, QUOTED_COLUMNS)).collect()
}

fn compile_error(lang: Lang, message: &str) -> Section {
    let names_time = |line: &str| {
        let is_clash =
            ["redeclared", "redefinition", "ambiguous"].iter().any(|word| line.contains(word));
        let mut words =
            line.split(|character: char| !character.is_alphanumeric() && character != '_');
        is_clash && words.any(|word| word == "time")
    };
    let hint = message.lines().any(names_time).then(|| {
        tr!(lang,
            "A global variable named `time` clashes with the C library's time(). Rename it, for example to `seconds`.",
            "전역 변수 `time`이 C 라이브러리의 time() 함수와 겹칩니다. `seconds` 같은 다른 이름으로 바꾸세요."
        )
    });
    Section {
        title: tr!(lang, "The error:", "오류 메시지:"),
        quoted: quoted(message.lines().take(COMPILER_LINES)),
        paragraphs: hint.into_iter().collect(),
    }
}

fn spoilt_answer(lang: Lang, failure: &Failure) -> Section {
    let advice = match failure.crash {
        Some(_) => tr!(
            lang,
            "It must also exit with code 0. In C, write `int main` and `return 0`.",
            "종료 코드도 0이어야 합니다. C라면 `int main`으로 쓰고 `return 0`으로 끝내세요."
        ),
        None => tr!(
            lang,
            "More text follows it, and only the last line counts. Print nothing else.",
            "그 뒤에 다른 내용을 더 출력합니다. 마지막 줄을 답으로 보니 답만 출력하세요."
        ),
    };
    let title = tr!(
        lang,
        "It does print the right answer to the game below.",
        "아래 반례의 정답을 출력하기는 합니다."
    );
    Section { title, paragraphs: vec![advice], quoted: Vec::new() }
}

fn crash(lang: Lang, exit: Exit, errors: &str) -> Section {
    /// `STATUS_ACCESS_VIOLATION`.
    const WINDOWS_BAD_ACCESS: i32 = 0xC000_0005_u32 as i32;
    let how = match exit {
        Exit::Signal(11) | Exit::Code(WINDOWS_BAD_ACCESS) => tr!(
            lang,
            "a segmentation fault, a bad memory access",
            "잘못된 메모리 접근, segmentation fault"
        ),
        Exit::Signal(6) => tr!(lang, "an abort", "abort"),
        Exit::Signal(signal) => tr!(lang, "signal {signal}", "시그널 {signal}"),
        Exit::Code(code) => tr!(lang, "exit code {code}", "종료 코드 {code}"),
    };
    // Node's own frames, and a recursion's repeated ones, would hide the message.
    let is_useful = |line: &&str| !line.trim().is_empty() && !line.contains("node:internal");
    let lines = errors.lines().filter(is_useful).dedup().collect_vec();
    Section {
        title: tr!(lang, "It ended with {how}.", "비정상 종료했습니다 ({how})."),
        quoted: quoted(lines.into_iter().tail(CRASH_LINES)),
        paragraphs: Vec::new(),
    }
}

fn unnamed(lang: Lang, clues: &[Clue], wrong_by: Option<u64>) -> Section {
    let when = wrong_by.map(|second| {
        tr!(
            lang,
            "In the game below, your program goes wrong by second {second}.",
            "아래 반례에서 늦어도 {second}초에는 달라집니다."
        )
    });
    Section {
        title: tr!(
            lang,
            "This bug is not in the list of common mistakes.",
            "흔한 실수 목록에는 없는 버그입니다."
        ),
        paragraphs: clues.iter().map(|&found| clue(lang, found)).chain(when).collect(),
        quoted: Vec::new(),
    }
}

fn clue(lang: Lang, clue: Clue) -> String {
    match clue {
        Clue::Nothing => tr!(
            lang,
            "It failed every game. Check first how it reads and what it prints.",
            "모든 게임에서 틀렸습니다. 입력을 읽는 부분과 출력부터 확인하세요."
        ),
        Clue::Varies => tr!(
            lang,
            "Its answer changes from run to run. Look for a value that is never set.",
            "같은 게임에도 돌릴 때마다 답이 달라집니다. 초기화하지 않은 값을 찾아보세요."
        ),
        Clue::Apples => tr!(
            lang,
            "It passes the game below without the apples.",
            "아래 게임에서 사과를 빼면 통과합니다."
        ),
        Clue::NoTurnLeft => tr!(
            lang,
            "It passes the game below when an unused turn is added.",
            "아래 게임에 쓰이지 않는 방향 전환을 덧붙이면 통과합니다."
        ),
        Clue::End(End::Body) => tr!(
            lang,
            "It failed only when the snake dies on its body.",
            "뱀이 몸에 부딪혀 끝나는 게임에서만 틀렸습니다."
        ),
        Clue::End(End::Wall) => tr!(
            lang,
            "It failed only when the snake dies on a wall.",
            "뱀이 벽에 부딪혀 끝나는 게임에서만 틀렸습니다."
        ),
        Clue::Turn(side) => tr!(
            lang,
            "It failed only when the snake turns {}.",
            "{}이 있는 게임에서만 틀렸습니다.",
            play::side(lang, side)
        ),
        Clue::AtLeast(measure, least) => {
            let before = least - 1;
            match measure {
                Measure::Seconds => tr!(
                    lang,
                    "It failed only in games that go on after second {before}.",
                    "{before}초를 넘기는 게임에서만 틀렸습니다."
                ),
                Measure::Length => tr!(
                    lang,
                    "It failed only when the snake grows to {least} cells or more.",
                    "뱀의 길이가 {least} 이상이 되는 게임에서만 틀렸습니다."
                ),
                Measure::Size => tr!(
                    lang,
                    "It failed only when N is {least} or more.",
                    "N이 {least} 이상일 때만 틀렸습니다."
                ),
                Measure::Apples => tr!(
                    lang,
                    "It failed only with {least} apples or more.",
                    "사과가 {least}개 이상일 때만 틀렸습니다."
                ),
                Measure::Turns => tr!(
                    lang,
                    "It failed only with {least} turns or more.",
                    "방향 전환이 {least}번 이상일 때만 틀렸습니다."
                ),
                Measure::LastTurn => tr!(
                    lang,
                    "It failed only when some X is {least} or more.",
                    "{least} 이상인 X가 있을 때만 틀렸습니다."
                ),
            }
        }
    }
}
