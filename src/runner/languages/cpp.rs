use std::time::Duration;

use super::gcc;
use crate::machine::Limits;
use crate::runner::language::{Context, Language, Recipe, Tool};
use crate::source::{Source, Syntax};

pub static LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    limits: Limits::in_language(Syntax::Cpp),
    syntax: Some(Syntax::Cpp),
    compiler: Tool::named(&["g++", "clang++", "c++"]),
    runtime: None,
    install: gcc::INSTALL,
    empty_program: "#include <cstdio>\nint main() {}",
    recipe,
    search_time: Duration::from_secs(12),
};

/// Clang refuses these two, and the judge's GCC only warns of them.
const FLAGS: &str = "-Wno-c++11-narrowing -Wno-register -idirafter include";

fn recipe(source: &Source, context: &Context) -> Recipe {
    // GCC 8 and 9 know C++20 only by this name.
    let standard = if source.needs_newer { "2a" } else { "17" };
    let mut recipe =
        gcc::recipe(source, context, "solution.cpp", &format!("-std=gnu++{standard} {FLAGS}"));
    recipe.other_files.push(("include/bits/stdc++.h", include_str!("stdc++.h").into()));
    recipe
}
