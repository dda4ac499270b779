//! Runs one game at a time, in a working folder that holds nothing from the game before.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::binary::{Binary, write_files};
use super::interrupt::Deadline;
use super::launch::{INPUT_FILE, Launch, TO_ROOT};
use super::worker::{Answer, Standby};
use super::{fault, process};
use crate::format::decode;
use crate::machine::{
    Ending, Error, Execution, Exit, Limits, Output, Process, Ran, Run, Unable, WrittenFile,
};

/// A program runs this deep inside its job's folder, so that `../input.txt` is inside it too.
const DEPTH: usize = TO_ROOT.len() / "../".len() - 1;

pub struct Job {
    pub folder: PathBuf,
    worker: Standby,
    /// A second worker, so that a program which hangs does not end it.
    pub compiling_worker: Standby,
}

impl Job {
    pub fn new(root: &Path, number: usize) -> io::Result<Self> {
        let mut folder = root.join(number.to_string());
        folder.extend(["run"; DEPTH]);
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, worker: Standby::default(), compiling_worker: Standby::default() })
    }

    /// As a judge does.
    pub fn run_in_process(&self, run: &Run<Arc<Binary>>, deadline: Deadline) -> Result<Ran, Error> {
        let binary = run.binary;
        let input = self.lay_out(run)?;
        // A script lies in its working folder, since some look for their input beside themselves.
        write_files(&self.folder, &binary.script_files)?;
        let mut command = binary.launch.command(binary.is_command());
        command.args(run.argument.map(|argument| argument.to_string()));
        if !binary.is_command() {
            command.current_dir(&self.folder);
        }
        // A real file, since some solutions open `/dev/stdin`.
        command.stdin(File::open(self.folder.join(INPUT_FILE))?);
        let mut execution = process::run(&mut command, run.limits, deadline)?;
        if let Some(unable) = fault::of_run(&execution) {
            return Ok(Err(unable));
        }
        if (binary.launch.is_out_of_memory)(&execution) {
            execution.ending = Ending::MemoryLimit;
        }
        if !run.files.is_empty() && execution.stdout.last_line().is_empty() {
            execution.written = self.places(run).find_map(|file| written(&file, &input));
        }
        execution.stderr = binary.in_own_terms(&execution.stderr);
        Ok(Ok(execution))
    }

    /// The worker stops the program itself at the time limit, where it can.
    pub fn run_in_worker(
        &mut self,
        worker: &Launch,
        run: &Run<Arc<Binary>>,
        deadline: Deadline,
    ) -> Result<Ran, Error> {
        let started = Instant::now();
        self.lay_out(run)?;
        let milliseconds = run.limits.time.as_millis() + 1;
        let argument = run.argument.map(|argument| format!("\t{argument}")).unwrap_or_default();
        let request =
            format!("run\t{INPUT_FILE}\t{milliseconds}\t{}{argument}", run.binary.name_in_worker);
        let limits = Limits { time: run.limits.time * 2, ..run.limits };
        let nothing = Output::keeping(0);
        let (ending, stdout, process) =
            match self.worker.ask(worker, &self.folder, &request, limits, deadline)? {
                Answer::Done(stdout) => (Ending::Exited(Exit::Code(0)), stdout, Process::Worker),
                Answer::Failed(_) => (Ending::Exited(Exit::Code(1)), nothing, Process::Worker),
                Answer::Stopped(ending) => (ending, nothing, Process::EndedWorker),
                Answer::Declined | Answer::Died => return Ok(Err(Unable::NotInWorker)),
            };
        Ok(Ok(Execution {
            process,
            ..Execution::new(ending, started.elapsed(), stdout, String::new())
        }))
    }

    /// Returns the game's text.
    fn lay_out(&self, run: &Run<Arc<Binary>>) -> io::Result<String> {
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
        let input = run.form.text(run.game);
        for file in self.places(run) {
            // Each is only a guess, and need not be a name that a file can have.
            let _ = fs::remove_file(&file);
            if run.supplies_files {
                let _ = file.parent().map(fs::create_dir_all);
                let _ = write_new(&file, &input);
            }
        }
        write_new(&self.folder.join(INPUT_FILE), &input)?;
        Ok(input)
    }

    fn places(&self, run: &Run<Arc<Binary>>) -> impl Iterator<Item = PathBuf> {
        run.files.iter().filter_map(|name| Some(self.folder.join(place(name)?)))
    }
}

/// Where a program would look for it, from its working folder. It is never outside the job's.
pub fn place(name: &str) -> Option<PathBuf> {
    // `__dirname + "/input.txt"` and `${__dirname}/input.txt` mean the script's own folder.
    let name = name.rsplit('}').next()?.trim_start_matches('/');
    let mut depth = DEPTH;
    for component in Path::new(name).components() {
        depth = match component {
            Component::Normal(_) => depth + 1,
            Component::CurDir => depth,
            Component::ParentDir => depth.checked_sub(1)?,
            Component::RootDir | Component::Prefix(_) => return None,
        };
    }
    Path::new(name).file_name().map(|_| name.into())
}

fn written(path: &Path, input: &str) -> Option<WrittenFile> {
    /// Bytes: far more than an answer.
    const LONGEST: u64 = 1 << 16;
    let is_short =
        fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() <= LONGEST);
    let text = decode(&is_short.then(|| fs::read(path).ok())??).into_owned();
    let name = path.file_name()?.to_string_lossy().into_owned();
    (text != input && !text.trim().is_empty()).then_some(WrittenFile { name, text })
}

/// Never through a link that a program has left there. But Windows cannot remove a file that a
/// worker still has open, so there the old one is written over.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let file = if cfg!(windows) { File::create(path) } else { File::create_new(path) };
    file?.write_all(text.as_bytes())
}

#[test]
fn no_file_is_placed_outside_the_jobs_folder() {
    assert_eq!(place("../../../input.txt"), Some("../../../input.txt".into()));
    assert_eq!(place("/home/me/input.txt"), Some("home/me/input.txt".into()));
    for name in ["../../../../input.txt", "a/../../../../../input.txt", "..", "/"] {
        assert_eq!(place(name), None, "{name}");
    }
}
