//! A compiler's message or a crash, with advice where the cause is plain.

use itertools::Itertools;

use crate::check::{CompileError, Ending, Exit, Extra, Failure};
use crate::mistakes::Syntax;
use crate::text::{Lang, Section, clipped, tr};

/// A compiler's first error is the one that matters, and a crash's last lines.
const COMPILER_LINES: usize = 20;
const CRASH_LINES: usize = 8;
const QUOTED_COLUMNS: usize = 200;
/// `STATUS_ACCESS_VIOLATION`.
const WINDOWS_BAD_ACCESS: i32 = 0xC000_0005_u32 as i32;

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines.map(|line| clipped(line, QUOTED_COLUMNS)).collect()
}

/// Whether a compiler objects to a global variable named `time`.
pub fn clashes_with_time(message: &str) -> bool {
    let names_time = |line: &str| {
        let is_clash =
            ["redeclared", "redefinition", "ambiguous"].iter().any(|word| line.contains(word));
        let mut words =
            line.split(|character: char| !character.is_alphanumeric() && character != '_');
        is_clash && words.any(|word| word == "time")
    };
    message.lines().any(names_time)
}

pub fn compile_error(lang: Lang, error: &CompileError) -> Section {
    let time = clashes_with_time(&error.message).then(|| {
        tr!(lang,
            "A global variable named `time` clashes with the C library's time(). Rename it, for example to `seconds`.",
            "전역 변수 `time`이 C 라이브러리의 time() 함수와 겹칩니다. `seconds` 같은 다른 이름으로 바꾸세요."
        )
    });
    let invisible = error.invisible.map(|(line, character)| {
        let code = format!("U+{:04X}", character as u32);
        tr!(lang,
            "Line {line} holds an invisible character ({code}), as code copied from a web page often does. Delete the line and type it again.",
            "{line}번째 줄에 보이지 않는 문자({code})가 있습니다. 웹 페이지에서 복사한 코드에 흔히 섞입니다. 그 줄을 지우고 다시 입력하세요."
        )
    });
    Section {
        title: tr!(lang, "The error:", "오류 메시지:"),
        quoted: quoted(error.message.lines().take(COMPILER_LINES)),
        paragraphs: invisible.into_iter().chain(time).collect(),
    }
}

/// How the run of the smallest game ended, if it crashed.
pub fn crash(lang: Lang, failure: &Failure, syntax: Option<Syntax>) -> Option<Section> {
    let execution = failure.execution.as_ref().filter(|execution| !execution.succeeded())?;
    let Ending::Exited(exit) = execution.ending else { return None };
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
    let lines = failure.errors.lines().filter(is_useful).dedup().collect_vec();
    // The JVM and Node name the exception first, and Python last.
    let names_error = |line: &&&str| line.contains("Exception") || line.contains("Error");
    let earlier = &lines[..lines.len().saturating_sub(CRASH_LINES)];
    let shown = earlier.iter().find(names_error).into_iter().chain(&lines[earlier.len()..]);
    let has_answered = failure.extras.contains(&Extra::Crash);
    Some(Section {
        title: tr!(lang, "It ended with {how}.", "비정상 종료했습니다 ({how})."),
        quoted: quoted(shown.copied()),
        paragraphs: after_answer(lang, exit, &failure.errors, syntax)
            .filter(|_| has_answered)
            .into_iter()
            .collect(),
    })
}

fn after_answer(lang: Lang, exit: Exit, errors: &str, syntax: Option<Syntax>) -> Option<String> {
    let is_quiet_exit = matches!(exit, Exit::Code(_)) && errors.trim().is_empty();
    if errors.contains("EOFError") || errors.contains("NoSuchElementException: No line found") {
        Some(tr!(
            lang,
            "It waits for more input after the game has ended. Remove that line.",
            "게임이 끝난 뒤에 입력을 더 기다립니다. 그 입력을 읽는 코드를 지우세요."
        ))
    } else if is_quiet_exit && matches!(syntax, Some(Syntax::C | Syntax::Cpp)) {
        Some(tr!(
            lang,
            "A judge needs exit code 0. Write `int main`, and end with `return 0` or `exit(0)`.",
            "종료 코드가 0이어야 합니다. `int main`으로 쓰고 `return 0`이나 `exit(0)`으로 끝내세요."
        ))
    } else {
        is_quiet_exit
            .then(|| tr!(lang, "A judge needs exit code 0.", "종료 코드가 0이어야 합니다."))
    }
}
