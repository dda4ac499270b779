//! Building and running a user's program on this machine. Nothing else starts a process.
//!
//! [`Toolchain`] finds a language's tools. [`LocalMachine`] builds sources with them, and shares
//! the games among its jobs, each of which runs one at a time, in a new process or in a worker.
//!
//! This is no sandbox. It keeps an honest mistake from hanging the machine, and no more.

mod ascii;
mod binary;
mod build;
mod environment;
mod error;
mod fault;
pub mod folder;
pub mod interrupt;
mod job;
mod jobs;
mod language;
pub mod languages;
mod launch;
mod machine;
mod own_file;
mod process;
mod siblings;
mod stopwatch;
mod system;
#[cfg(test)]
mod tests;
mod too_old;
mod toolchain;
mod worker;

pub use error::Error;
pub use language::Language;
pub use machine::LocalMachine;
pub use own_file::build_file;
pub use siblings::{Folders, Neighbour};
pub use system::report_file_size_limit;
pub use toolchain::Toolchain;

/// Once, before anything is run.
pub fn prepare() {
    system::prepare();
    interrupt::catch();
}
