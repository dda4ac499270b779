//! A compiler's message or a crash, with advice where the cause is plain.

use itertools::Itertools;

use crate::check::{Extra, Failure};
use crate::machine::{CompileError, Ending, Exit};
use crate::source::Syntax;
use crate::text::{Lang, Section, clipped, counted, printable, tr};

/// A compiler's first error is the one that matters, and a crash's last lines.
const COMPILER_LINES: usize = 20;
const CRASH_LINES: usize = 8;
/// Only a template's type or a dumped board is longer.
const QUOTED_COLUMNS: usize = 600;

/// About that many, cut only before a line that starts a message, and with a notice of the rest.
pub fn first_lines(lang: Lang, lines: &[&str], most: usize) -> Vec<String> {
    let starts_message = |line: &&str| !line.starts_with([' ', '\t']) && line.contains(": ");
    let further = lines.iter().skip(most).take(most).position(starts_message).unwrap_or(most);
    let (shown, rest) = lines.split_at(lines.len().min(most + further));
    shown.iter().map(|line| quoted(lang, line)).chain(left_out(lang, rest.len())).collect()
}

fn quoted(lang: Lang, line: &str) -> String {
    let shown = clipped(line, QUOTED_COLUMNS);
    let is_whole = shown == printable(line);
    if is_whole {
        shown
    } else {
        tr!(lang, "{shown} (the rest of this line is not shown)", "{shown} (이 줄의 나머지는 생략)")
    }
}

fn left_out(lang: Lang, count: usize) -> Option<String> {
    let lines = counted(count, "line");
    (count > 0).then(|| tr!(lang, "({lines} not shown)", "({count}줄 생략)"))
}

pub fn compile_error(lang: Lang, error: &CompileError) -> Section {
    let clash = error.clashing_name().map(|name| match name {
        "time" => tr!(lang,
            "A global variable named `time` clashes with the C library's time(). Rename it, for example to `seconds`.",
            "전역 변수 `time`이 C 라이브러리의 time() 함수와 겹칩니다. `seconds` 같은 다른 이름으로 바꾸세요."
        ),
        name => tr!(lang,
            "Your global name `{0}` clashes with this compiler's std::{0}. A judge's compiler may take it. Rename it to be safe with both.",
            "전역 이름(`{0}`)이 이 컴파일러의 표준 라이브러리 이름(std::{0})과 겹칩니다. 채점 서버에서는 컴파일될 수도 있지만, 이름을 바꾸면 어디서나 문제가 없습니다.",
            clipped(name, 40)
        ),
    });
    let array = error.message.contains("variable-sized object may not be").then(|| {
        tr!(lang,
            "This compiler gives no first values to an array whose size is a variable, though GCC does in C++. Give it a fixed size, such as 102.",
            "이 컴파일러에서는 크기가 변수인 배열에 초깃값을 줄 수 없습니다(GCC의 C++에서는 됩니다). 102처럼 고정된 크기로 바꾸세요."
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
        quoted: first_lines(lang, &error.message.lines().collect_vec(), COMPILER_LINES),
        paragraphs: invisible.into_iter().chain(clash).chain(array).collect(),
    }
}

/// How the run of the smallest game ended, if it crashed.
pub fn crash(lang: Lang, failure: &Failure, syntax: Option<Syntax>) -> Option<Section> {
    let execution = failure.execution.as_ref().filter(|execution| !execution.succeeded())?;
    let Ending::Exited(exit) = execution.ending else { return None };
    let how = match exit {
        Exit::Signal(11) | Exit::BAD_ACCESS => tr!(
            lang,
            "a segmentation fault, a bad memory access",
            "잘못된 메모리 접근, segmentation fault"
        ),
        Exit::Signal(6) | Exit::FAST_FAIL => tr!(lang, "an abort", "abort"),
        Exit::STACK_OVERFLOW => tr!(lang, "a stack overflow", "스택 오버플로"),
        Exit::DIVISION_BY_ZERO => tr!(lang, "a division by zero", "0으로 나누기"),
        Exit::Signal(signal) => tr!(lang, "signal {signal}", "시그널 {signal}"),
        // Windows's own codes are looked up in this form.
        Exit::Code(code @ ..-255) => tr!(lang, "exit code 0x{code:X}", "종료 코드 0x{code:X}"),
        Exit::Code(code) => tr!(lang, "exit code {code}", "종료 코드 {code}"),
    };
    // Node's own frames, and a recursion's repeated ones, would hide the message.
    let is_useful = |line: &&str| !line.trim().is_empty() && !line.contains("node:internal");
    let lines = failure.errors().lines().filter(is_useful).dedup().collect_vec();
    // The JVM and Node name the exception first, and Python last.
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(CRASH_LINES));
    let exception =
        earlier.iter().rfind(|line| names_exception(line)).map(|line| quoted(lang, line));
    let notice = left_out(lang, earlier.len() - usize::from(exception.is_some()));
    let shown =
        exception.into_iter().chain(notice).chain(last.iter().map(|line| quoted(lang, line)));
    let has_answered = failure.extras.contains(&Extra::Crash);
    Some(Section {
        title: tr!(lang, "It ended with {how}.", "비정상 종료했습니다 ({how})."),
        quoted: shown.collect(),
        paragraphs: after_answer(lang, exit, failure.errors(), syntax)
            .filter(|_| has_answered)
            .into_iter()
            .collect(),
    })
}

/// The line that names what a crash threw.
pub fn exception(failure: &Failure) -> Option<&str> {
    failure.execution.as_ref().filter(|execution| !execution.succeeded())?;
    failure.errors().lines().rfind(|line| names_exception(line))
}

/// Not a line of source or a frame, which may hold the word "Error" too.
fn names_exception(line: &str) -> bool {
    let name = line.split([':', ' ']).next().unwrap_or_default();
    ["Error", "Exception", "StopIteration"].iter().any(|ending| name.ends_with(ending))
        || ["panic:", "thread '", "terminate called"].iter().any(|start| line.starts_with(start))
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

#[test]
fn a_long_message_is_cut_between_two_errors_and_says_so() {
    let message = "a.c:1: error: one\n  that goes on\n  and on\n".repeat(4);
    let shown = first_lines(Lang::English, &message.lines().collect_vec(), 4);
    assert_eq!(shown[5..], ["  and on", "(6 lines not shown)"]);
    assert_eq!(first_lines(Lang::English, &["a", "b"], 2), ["a", "b"]);
    assert!(quoted(Lang::English, &"word ".repeat(200)).ends_with("is not shown)"));
}
