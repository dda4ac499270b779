use super::gcc;
use crate::check::Limits;
use crate::mistakes::Syntax;
use crate::runner::language::{Language, Tool};

pub static LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    limits: Limits::of(1, 128),
    syntax: Some(Syntax::C),
    line_comment: "//",
    compiler: Tool::named(&["gcc", "clang", "cc"]),
    runtime: None,
    install: gcc::INSTALL,
    recipe: |source, context| gcc::recipe(source, context, "solution.c", "-std=gnu99 -lm"),
};
