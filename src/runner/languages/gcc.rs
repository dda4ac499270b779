//! What C and C++ share: the judge's flags, and a second build with sanitizers.

use std::ffi::OsString;

use crate::runner::fresh::Launch;
use crate::runner::language::{Context, Install, Recipe, words};
use crate::runner::sanitizer;
use crate::source::Source;

pub const JUDGE_FLAGS: &str = "-DONLINE_JUDGE -DBOJ -w";

pub const INSTALL: Install = Install {
    debian: "sudo apt install build-essential",
    macos: "xcode-select --install",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

pub fn recipe(source: &Source, context: &Context, file_name: &str, flags: &str) -> Recipe {
    let build = |stem: &str, more_flags: &str| -> Vec<OsString> {
        let mut arguments = words(&format!("{file_name} {JUDGE_FLAGS} {flags} {more_flags} -o"));
        arguments.push(context.executable(stem).into());
        arguments
    };
    let launch = Launch::new(context.executable("program"), Vec::new());
    let mut recipe = Recipe::new(source, file_name, build("program", "-O2"), launch);
    recipe.sanitized = sanitizer::flag_sets()
        .map(|flags| (build("checked", &flags), sanitizer::launch(context.executable("checked"))))
        .into();
    recipe.allowing_any_bytes(source)
}
