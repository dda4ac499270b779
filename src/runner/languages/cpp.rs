use std::time::Duration;

use super::{cpp_batch, gcc};
use crate::check::Limits;
use crate::mistakes::Syntax;
use crate::runner::language::{Context, Language, Recipe, Tool};
use crate::runner::quick::QuickBuild;
use crate::source::Source;

pub static LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    limits: Limits::of(1, 128),
    syntax: Some(Syntax::Cpp),
    compiler: Tool::named(&["g++", "clang++", "c++"]),
    runtime: None,
    install: gcc::INSTALL,
    recipe,
    quick_build: Some(QuickBuild { build: cpp_batch::build, at_once: 24 }),
    search_time: Duration::from_secs(10),
};

const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring deque fstream functional iomanip iostream list map numeric queue set sstream \
    stack string tuple unordered_map unordered_set utility vector";

fn recipe(source: &Source, context: &Context) -> Recipe {
    let mut recipe =
        gcc::recipe(source, context, "solution.cpp", "-std=gnu++17 -idirafter include");
    // The judge's compiler has this header, and Apple's does not.
    let includes = STANDARD_HEADERS.split(' ').map(|header| format!("#include <{header}>\n"));
    recipe.other_files.push(("include/bits/stdc++.h", includes.collect()));
    recipe
}
