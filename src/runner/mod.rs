//! Building and running a user's program on this machine. Nothing else starts a process.
//!
//! There are three steps: [`Toolchain`] finds a language's tools, [`Build`] turns a source text
//! into something that can be run, and an [`executor::Executor`] runs one game. A [`Solution`]
//! holds an executor for each job, and is the `Program` that a check is given.
//!
//! This is no sandbox. It keeps an honest mistake from hanging the machine, and no more.

mod build;
mod error;
mod executor;
mod fresh;
pub mod interrupt;
mod jobs;
mod language;
pub mod languages;
mod local_files;
mod process;
mod sanitizer;
mod solution;
mod source;
mod system;
mod toolchain;

pub use build::{Build, Rejected};
pub use error::Error;
pub use solution::Solution;
pub use source::Source;
pub use toolchain::Toolchain;

/// Once, before anything is run.
pub fn prepare() {
    interrupt::catch();
    system::prepare();
}
