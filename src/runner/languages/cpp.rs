use std::time::Duration;

use super::{cpp_batch, gcc};
use crate::check::Limits;
use crate::runner::language::{Context, Language, Recipe, Tool};
use crate::runner::quick::QuickBuild;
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
    quick_build: Some(QuickBuild { build: cpp_batch::build, at_once: 24 }),
    search_time: Duration::from_secs(10),
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let flags = format!("{} -idirafter include", cpp_batch::FLAGS);
    let mut recipe = gcc::recipe(source, context, "solution.cpp", &flags);
    recipe.other_files.push(("include/bits/stdc++.h", include_str!("stdc++.h").into()));
    recipe
}
