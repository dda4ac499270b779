//! A second build of a C or C++ solution that stops at undefined behaviour.

use std::path::PathBuf;

use super::launch::Launch;
use crate::check::OBJECTED;

/// Why undefined behaviour may have gone unseen.
#[derive(Clone, Copy)]
pub enum Gap {
    /// The compiler has no sanitizers.
    OnlyAssertions,
    CannotRun,
    Hangs,
}

/// With sanitizers, and for a compiler that has none, with the library's assertions alone.
pub fn flag_sets() -> [String; 2] {
    let assertions =
        "-O0 -g -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
    [
        format!("{assertions} -fsanitize=address,undefined -fno-sanitize-recover=all"),
        format!("{assertions} {}", if cfg!(windows) { "-static" } else { "" }),
    ]
}

pub fn launch(program: PathBuf) -> Launch {
    let options = format!("exitcode={OBJECTED}:color=never");
    let environment = vec![
        (
            "ASAN_OPTIONS",
            format!("{options}:detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1"),
        ),
        ("UBSAN_OPTIONS", format!("{options}:print_stacktrace=1")),
    ];
    Launch { environment, ..Launch::new(program, Vec::new()) }
}
