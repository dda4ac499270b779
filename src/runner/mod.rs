//! Building and running a user's program on this machine. Nothing else starts a process.
//!
//! There are three steps: [`Toolchain`] finds a language's tools, [`Build`] turns a source text
//! into something that can be run, and an [`executor::Executor`] runs one game. A [`Solution`]
//! holds an executor for each job, and is the `Program` that a check is given. A
//! [`LocalWorkbench`] runs edited copies of it for the search for a fix.
//!
//! This is no sandbox. It keeps an honest mistake from hanging the machine, and no more.

mod build;
mod compiler;
mod error;
mod executor;
mod fault;
mod folder;
mod fresh;
pub mod interrupt;
mod jobs;
mod language;
pub mod languages;
mod launch;
mod local_files;
mod own_file;
mod process;
mod quick;
mod sanitizer;
mod siblings;
mod solution;
mod stopwatch;
mod system;
#[cfg(test)]
mod tests;
mod toolchain;
mod warm;
mod workbench;
mod worker;

pub use build::{Build, Rejected};
pub use error::Error;
pub use fault::Fault;
pub use language::Language;
pub use own_file::build_file;
pub use sanitizer::Gap;
pub use solution::Solution;
pub use toolchain::Toolchain;
pub use workbench::LocalWorkbench;

/// Once, before anything is run.
pub fn prepare() {
    system::prepare();
    interrupt::catch();
}
