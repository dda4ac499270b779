//! Why a program cannot be judged on this machine. None of these is the program's fault.

use std::io;

#[derive(Debug)]
pub enum Error {
    MissingTool { language: &'static str, tool: &'static str, install: &'static str },
    MissingCommand(String),
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
