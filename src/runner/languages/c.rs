use std::time::Duration;
use std::{fs, io};

use super::gcc;
use crate::check::Limits;
use crate::runner::language::{Language, Tool, executable};
use crate::runner::launch::Launch;
use crate::runner::quick::{QuickBuild, Runnable, Scratch};
use crate::source::{Source, Syntax};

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
    quick_build: Some(QuickBuild { build: quick_build, at_once: 4 }),
    search_time: Duration::from_secs(8),
};

/// GCC 14 and clang 16 refuse these, and the judge's GCC only warns of them.
const FLAGS: &str = "-std=gnu99 -lm -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";

/// With no optimisation, C compiles in a few hundredths of a second.
fn quick_build(scratch: &mut Scratch, sources: &[Source]) -> io::Result<Vec<Option<Runnable>>> {
    let build = |(index, source): (usize, &Source)| {
        fs::write(scratch.folder.join(format!("{index}.c")), &source.text)?;
        let (stem, flags) = (index.to_string(), format!("{FLAGS} -pipe"));
        let compiled = scratch.compile(&gcc::arguments(&format!("{index}.c"), &flags, &stem))?;
        let launch = Launch::new(executable(scratch.folder, &stem), Vec::new());
        Ok(compiled.succeeded().then_some(Runnable::Process(launch)))
    };
    sources.iter().enumerate().map(build).collect()
}
