use std::time::Duration;

use super::gcc;
use crate::machine::Limits;
use crate::runner::language::{Language, Tool};
use crate::source::Syntax;

pub static LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    limits: Limits::in_language(Syntax::C),
    syntax: Some(Syntax::C),
    compiler: Tool::named(&["gcc", "clang", "cc"]),
    runtime: None,
    install: gcc::INSTALL,
    empty_program: "int main() {}",
    recipe: |source, context| gcc::recipe(source, context, "solution.c", FLAGS),
    search_time: Duration::from_secs(10),
};

/// GCC 14 and clang 16 refuse these, and the judge's GCC only warns of them.
const FLAGS: &str = "-std=gnu99 -lm -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";
