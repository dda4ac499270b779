//! Tells a fault of this machine from a fault of the program.

use std::io;

use crate::machine::{Ending, Execution, Exit, Unable};
use crate::source::Source;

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
/// SIGXFSZ, and what tools say of it.
const AT_FILE_SIZE_LIMIT: Ending = Ending::Exited(Exit::Signal(25));
const TOO_LARGE: [&str; 4] =
    ["File size limit exceeded", "Filesize limit exceeded", "File too large", "file too large"];
const CANNOT_START: [&str; 5] = [
    "java.lang.UnsupportedClassVersionError",
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "Unable to locate a Java Runtime",
    "error while loading shared libraries",
];

/// Whether a compiler that refused a source did so for a reason outside that source.
pub fn of_compiler(source: &Source, ending: Ending, said: &str) -> io::Result<Option<Unable>> {
    // A compiler quotes the source, which may hold any words.
    let says = |words: &&str| said.contains(words) && !source.text.contains(words);
    if DISK_FULL.iter().any(says) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(if ending == AT_FILE_SIZE_LIMIT || TOO_LARGE.iter().any(says) {
        Some(Unable::FileTooLarge)
    } else if ending == Ending::MemoryLimit || OUT_OF_MEMORY.iter().any(says) {
        Some(Unable::CompilerOutOfMemory)
    } else {
        (ending == Ending::TimeLimit).then_some(Unable::CompilerTooSlow)
    })
}

/// Whether a run failed for a reason outside the program.
pub fn of_run(execution: &Execution) -> Option<Unable> {
    if execution.succeeded() {
        return None;
    }
    let said = execution.stderr.clone() + &execution.stdout.text();
    let says = |words: &&str| said.contains(words);
    if execution.ending == AT_FILE_SIZE_LIMIT || TOO_LARGE.iter().any(says) {
        return Some(Unable::FileTooLarge);
    }
    CANNOT_START.iter().any(says).then_some(Unable::RuntimeFails(said))
}
