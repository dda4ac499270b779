//! Tells a fault of this machine from a fault of the program.

use std::io;

use crate::check::{Ending, Execution};
use crate::source::Source;

/// It travels inside an `io::Error`. Each text is the tool's own.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Fault {
    CompilerFails(String),
    CompilerOutOfMemory,
    CompilerNeverEnds,
    RuntimeFails(String),
}

const OUT_OF_MEMORY: [&str; 7] = [
    "out of memory",
    "memory exhausted",
    "Cannot allocate memory",
    "Killed",
    "OutOfMemoryError",
    "insufficient memory",
    "memory allocation of",
];
const DISK_FULL: [&str; 3] = ["No space left", "not enough space", "Disk quota exceeded"];
const CANNOT_START: [&str; 5] = [
    "java.lang.UnsupportedClassVersionError",
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "Unable to locate a Java Runtime",
    "error while loading shared libraries",
];

/// An error if a compiler that refused a source did so for a reason outside that source.
pub fn of_compiler(source: &Source, compiled: &Execution) -> io::Result<()> {
    let said = compiled.stderr.text() + &compiled.stdout.text();
    // A compiler quotes the source, which may hold any words.
    let says = |words: &&str| said.contains(words) && !source.text.contains(words);
    if DISK_FULL.iter().any(says) {
        Err(io::ErrorKind::StorageFull.into())
    } else if compiled.ending == Ending::MemoryLimit || OUT_OF_MEMORY.iter().any(says) {
        Err(io::Error::other(Fault::CompilerOutOfMemory))
    } else if compiled.ending == Ending::TimeLimit {
        Err(io::Error::other(Fault::CompilerNeverEnds))
    } else {
        Ok(())
    }
}

/// An error if a run failed before any of the program's code had started.
pub fn of_run(execution: &Execution) -> io::Result<()> {
    if execution.succeeded() {
        return Ok(());
    }
    let said = execution.stderr.text() + &execution.stdout.text();
    if !CANNOT_START.iter().any(|words| said.contains(words)) {
        return Ok(());
    }
    Err(io::Error::other(Fault::RuntimeFails(said)))
}
