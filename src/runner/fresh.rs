//! Runs each game in a new process, as a judge does.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::executor::Executor;
use super::launch::Launch;
use super::{fault, process};
use crate::check::{Ending, Execution, Limits, WrittenFile};
use crate::format::decode;

#[derive(Clone)]
pub struct FreshProcess {
    pub launch: Launch,
    /// None for a user's own command, which runs in their folder so that its relative paths work.
    pub working_folder: Option<PathBuf>,
    /// A real file, since some solutions open `/dev/stdin`.
    pub input_file: PathBuf,
    /// Files that the program may read instead. Each is given the game too.
    pub local_files: Vec<PathBuf>,
    /// Files that it may write its answer to.
    pub watched_files: Vec<PathBuf>,
}

impl FreshProcess {
    pub fn write_input(&self, input: &str) -> io::Result<()> {
        for file in &self.local_files {
            // Each is only a guess, and need not be a name that a file can have.
            let _ = file.parent().map(fs::create_dir_all);
            let _ = write_new(file, input);
        }
        write_new(&self.input_file, input)
    }
}

impl Executor for FreshProcess {
    fn execute(&mut self, input: &str, limits: Limits) -> io::Result<Execution> {
        self.write_input(input)?;
        let mut command = self.launch.command();
        if let Some(folder) = &self.working_folder {
            command.current_dir(folder);
        }
        let mut execution = process::run(command.stdin(File::open(&self.input_file)?), limits)?;
        fault::of_run(&execution)?;
        if (self.launch.is_out_of_memory)(&execution) {
            execution.ending = Ending::MemoryLimit;
        }
        if execution.stdout.last_line().is_empty() {
            execution.written =
                self.watched_files.iter().find_map(|file| take_written(file, input));
        }
        Ok(execution)
    }
}

/// Removes it too, so that it cannot pass for the next game's answer.
fn take_written(path: &Path, input: &str) -> Option<WrittenFile> {
    /// Bytes: far more than an answer.
    const LONGEST: u64 = 1 << 16;
    let is_short =
        fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() <= LONGEST);
    let text = decode(&is_short.then(|| fs::read(path).ok())??).into_owned();
    fs::remove_file(path).ok()?;
    let name = path.file_name()?.to_string_lossy().into_owned();
    (text != input && !text.trim().is_empty()).then_some(WrittenFile { name, text })
}

/// Never through a link that a program has left there. It is also faster than truncating, which
/// makes some file systems write to the disk.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let _ = fs::remove_file(path);
    File::create_new(path)?.write_all(text.as_bytes())
}
