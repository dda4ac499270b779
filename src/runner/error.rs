//! Why a program cannot be judged on this machine. None of these is the program's fault.

use crate::machine;

#[derive(Debug)]
pub enum Error {
    MissingTool {
        language: &'static str,
        tool: &'static str,
        install: &'static str,
    },
    MissingCommand(String),
    /// Its verdict would be for a classmate's work, and its page could quote that.
    LoadsAnothersFile,
    Machine(machine::Error),
}

impl<E: Into<machine::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Machine(error.into())
    }
}
