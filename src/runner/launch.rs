//! How to start a program, or a worker for it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use crate::check::Execution;

/// In a source's working folder.
pub const INPUT_FILE: &str = "baem-stdin";
/// From a working folder. Requests hold only relative paths, which are ASCII on any machine.
pub const TO_BUILD_FOLDER: &str = "../../../../";

#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, String)>,
    /// For a runtime that refuses a huge allocation, and so never reaches the limit.
    pub is_out_of_memory: fn(&Execution) -> bool,
}

impl Launch {
    pub fn new(program: PathBuf, arguments: Vec<OsString>) -> Self {
        Self { program, arguments, environment: Vec::new(), is_out_of_memory: |_| false }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.environment.iter().cloned());
        // With these Node colours a number, and Python waits for more or refuses a warning.
        for name in
            ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PYTHONINSPECT", "PYTHONWARNINGS"]
        {
            command.env_remove(name);
        }
        command
    }
}

/// How to start a language's worker, and what to tell it to run.
#[derive(Clone)]
pub struct WarmLaunch {
    pub worker: Launch,
    /// Paths in it are from the working folder.
    pub program: String,
}
