//! The command, as a user runs it.

mod checking;
mod corpus_files;
mod docs;
mod explaining;
mod exporting;
mod fixing;
mod real_files;
mod released;
mod rendering;
#[cfg(unix)]
mod runaways;
mod solving;
mod support;
#[cfg(unix)]
mod terminal;
mod tracing;
mod truthful;
