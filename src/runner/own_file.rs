//! Builds the user's own file. Unlike an edited copy, it gets a verdict if it is refused.

use std::io;
use std::path::Path;

use super::build::{Build, Rejected};
use super::fault::{self, Fault};
use super::siblings;
use super::toolchain::Toolchain;
use crate::check::Limits;
use crate::source::Source;

/// It gives the source its siblings, and makes sure that a refusal is not the machine's fault.
pub fn build_file(
    toolchain: &Toolchain,
    path: &Path,
    source: &mut Source,
    limits: Limits,
) -> io::Result<Result<Build, Rejected>> {
    source.siblings = siblings::needed(toolchain, path, source, limits)?.into();
    let built = Build::of_source(toolchain, source, limits)?;
    if let Err(rejected) = &built {
        fault::of_compiler(source, &rejected.compiled)?;
        build_empty_program(toolchain)?;
    }
    Ok(built)
}

fn build_empty_program(toolchain: &Toolchain) -> io::Result<()> {
    let language = toolchain.language;
    let empty = Source::new("empty".into(), language.empty_program.into(), language.syntax);
    match Build::of_source(toolchain, &empty, Limits::of(1, 1024))? {
        Ok(_) => Ok(()),
        Err(rejected) => Err(io::Error::other(Fault::CompilerFails(rejected.error.message))),
    }
}
