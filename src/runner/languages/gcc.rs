//! What C and C++ share: the judge's flags, and a second build with sanitizers.

use crate::machine::{OBJECTED, Style};
use crate::runner::language::{Context, Install, Recipe, SIBLINGS, Step, words};
use crate::runner::launch::Launch;
use crate::source::Source;

pub const INSTALL: Install = Install {
    debian: "sudo apt install build-essential",
    macos: "xcode-select --install",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

/// The judge caps only total memory. On Linux the stack's size is inherited from us instead.
const LARGE_STACK: &str = if cfg!(windows) {
    "-Wl,--stack,0x10000000"
} else if cfg!(target_os = "macos") {
    "-Wl,-stack_size,0x10000000"
} else {
    ""
};

const ASSERTIONS: &str =
    "-O0 -g -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

pub fn recipe(source: &Source, context: &Context, file_name: &str, flags: &str) -> Recipe {
    let warnings = match context.style {
        Style::Judge | Style::Quick => "-w",
        Style::Sanitized | Style::Asserting => "-Wall -Wextra -Wno-error=parentheses",
    };
    // The paths are relative, and so ASCII.
    let with = |more: &str| {
        let suffix = std::env::consts::EXE_SUFFIX;
        words(&format!(
            "{file_name} -DONLINE_JUDGE -DBOJ -iquote {SIBLINGS} {warnings} {LARGE_STACK} {flags} {more} -o program{suffix}"
        ))
    };
    let asserting = |more: &str| Step::Compile(with(&format!("{ASSERTIONS} {more}")));
    let step = match context.style {
        Style::Judge if cfg!(target_os = "macos") => Step::Compile(with("-O2")),
        // A machine may lack the static libraries.
        Style::Judge => {
            Step::Try { first: with("-O2 -static"), unless: &[" -l"], or_else: with("-O2") }
        }
        Style::Quick => Step::Compile(with("-pipe")),
        Style::Sanitized => asserting("-fsanitize=address,undefined -fno-sanitize-recover=all"),
        Style::Asserting => asserting(if cfg!(windows) { "-static" } else { "" }),
    };
    let options = format!("exitcode={OBJECTED}:color=never");
    let environment = vec![
        (
            "ASAN_OPTIONS",
            format!("{options}:detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1"),
        ),
        ("UBSAN_OPTIONS", format!("{options}:print_stacktrace=1")),
    ];
    let launch = Launch { environment, ..Launch::new(context.executable(), Vec::new()) };
    Recipe::new(source, file_name, step, launch).linking(source, SIBLINGS).allowing_any_bytes()
}
