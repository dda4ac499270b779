//! A second build of a C or C++ solution that stops at undefined behaviour.

use std::path::PathBuf;

use super::fresh::Launch;
use crate::check::{Ending, Execution, Exit, Objection};

/// The exit code, not the text on standard error, says that a sanitizer has objected.
const OBJECTED: i32 = 86;

/// With sanitizers, and for a compiler that has none, with the library's assertions alone.
pub fn flag_sets() -> [String; 2] {
    let assertions =
        "-O0 -g -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
    [
        format!("{assertions} -fsanitize=address,undefined -fno-sanitize-recover=all"),
        assertions.into(),
    ]
}

pub fn launch(program: PathBuf) -> Launch {
    let options = format!("exitcode={OBJECTED}:color=never");
    let environment = vec![
        ("ASAN_OPTIONS", format!("{options}:detect_leaks=0:handle_abort=1:handle_sigill=1")),
        ("UBSAN_OPTIONS", format!("{options}:print_stacktrace=1")),
    ];
    Launch { environment, ..Launch::new(program, Vec::new()) }
}

pub fn objection(execution: &Execution, source_name: &str) -> Option<Objection> {
    // A failed assertion aborts, which on Windows is exit code 3.
    let aborted = if cfg!(windows) { Exit::Code(3) } else { Exit::Signal(6) };
    if ![Exit::Code(OBJECTED), aborted].map(Ending::Exited).contains(&execution.ending) {
        return None;
    }
    // With none of these, it is the sanitizer itself that could not run here.
    let errors = execution.stderr.text();
    let (start, marker) = ["runtime error: ", "Assertion ", "ERROR: AddressSanitizer: "]
        .into_iter()
        .find_map(|marker| Some((errors.rfind(marker)?, marker)))?;
    let report = &errors[errors[..start].rfind('\n').map_or(0, |at| at + 1)..];
    let what = errors[start..].lines().next()?;
    let what =
        if marker == "Assertion " { what } else { what[marker.len()..].split(" on ").next()? };
    let line = report.split(&format!("{source_name}:")).skip(1).find_map(|after| {
        after.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
    });
    // A plain abort, as from an uncaught exception, is well defined.
    (what != "ABRT").then(|| Objection { line, what: what.to_owned() })
}
