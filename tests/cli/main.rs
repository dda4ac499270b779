//! The command, as a user runs it.

mod any_system;
mod checking;
mod class;
mod corpus_files;
mod docs;
mod downloads;
mod explaining;
mod exporting;
mod fixing;
mod habits;
#[cfg(unix)]
mod keeping;
mod limits;
#[cfg(unix)]
mod machines;
mod projects;
mod real_files;
mod released;
mod rendering;
#[cfg(unix)]
mod runaways;
mod solving;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
mod tracing;
mod truthful;
mod versions;
mod watching;
#[cfg(windows)]
mod windows;
mod workers;
