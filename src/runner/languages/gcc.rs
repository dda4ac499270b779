//! What C and C++ share: the judge's flags, and a second build with sanitizers.

use std::ffi::OsString;

use crate::runner::language::{Context, Install, Recipe, words};
use crate::runner::launch::Launch;
use crate::runner::sanitizer;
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

/// The arguments that build `file` as `stem`. The paths are relative, and so ASCII.
pub fn arguments(file: &str, flags: &str, stem: &str) -> Vec<OsString> {
    let suffix = std::env::consts::EXE_SUFFIX;
    words(&format!("{file} -DONLINE_JUDGE -DBOJ -w {LARGE_STACK} {flags} -o {stem}{suffix}"))
}

pub fn recipe(source: &Source, context: &Context, file_name: &str, flags: &str) -> Recipe {
    let build =
        |stem, more_flags: &str| arguments(file_name, &format!("{flags} {more_flags}"), stem);
    let launch = Launch::new(context.executable("program"), Vec::new());
    let mut recipe = Recipe::new(source, file_name, build("program", "-O2"), launch);
    if !cfg!(target_os = "macos") {
        let dynamic = std::mem::replace(&mut recipe.build, build("program", "-O2 -static"));
        recipe.build_if_not_linked = Some(dynamic);
    }
    recipe.sanitized = sanitizer::flag_sets().map(|flags| build("checked", &flags)).into();
    recipe.allowing_any_bytes(source)
}
