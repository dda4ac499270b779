use std::time::Duration;
use std::{fs, io};

use super::gcc;
use crate::check::Limits;
use crate::mistakes::Syntax;
use crate::runner::fresh::Launch;
use crate::runner::language::{Language, Tool, words};
use crate::runner::quick::{QuickBuild, Runnable, Scratch};
use crate::source::Source;

pub static LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    limits: Limits::in_language(Syntax::C),
    syntax: Some(Syntax::C),
    compiler: Tool::named(&["gcc", "clang", "cc"]),
    runtime: None,
    install: gcc::INSTALL,
    recipe: |source, context| gcc::recipe(source, context, "solution.c", FLAGS),
    quick_build: Some(QuickBuild { build: quick_build, at_once: 4 }),
    search_time: Duration::from_secs(8),
};

const FLAGS: &str = "-std=gnu99 -lm";

/// With no optimisation, C compiles in a few hundredths of a second.
fn quick_build(scratch: &mut Scratch, sources: &[Source]) -> io::Result<Vec<Option<Runnable>>> {
    let build = |(index, source): (usize, &Source)| {
        fs::write(scratch.folder.join(format!("{index}.c")), &source.text)?;
        let compiled = scratch.compile(&words(&format!(
            "{index}.c {} {FLAGS} -pipe -o {index}.exe",
            gcc::JUDGE_FLAGS
        )))?;
        let launch = Launch::new(scratch.folder.join(format!("{index}.exe")), Vec::new());
        Ok(compiled.succeeded().then_some(Runnable::Process(launch)))
    };
    sources.iter().enumerate().map(build).collect()
}
