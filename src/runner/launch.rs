//! How to start a program, or a worker for it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use super::environment::remove_settings;
use crate::machine::Execution;

/// In a source's working folder.
pub const INPUT_FILE: &str = "baem-stdin";
/// From a working folder to the machine's. Requests hold only relative paths, which are ASCII on any machine.
pub const TO_ROOT: &str = "../../../../";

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

    pub fn command(&self, is_users_own: bool) -> Command {
        let mut command = Command::new(&self.program);
        remove_settings(&mut command, is_users_own);
        command.args(&self.arguments).envs(self.environment.iter().cloned());
        command
    }
}
