//! A process that stays alive and answers one request after another.
//!
//! A request is a line on its standard input. The answer is any output, and then a NUL, `baem` and
//! a sign: `+` if all went well, `-` if the program failed, `?` if it needs a process of its own.

use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::time::Duration;

use super::interrupt::Deadline;
use super::launch::Launch;
use super::process::TICK;
use super::stopwatch::Stopwatch;
use super::system::Tree;
use crate::machine::{Ending, Error, Limits, Output};

/// Added to the time for the first request, which waits for the runtime to start.
const TIME_TO_START: Duration = Duration::from_secs(1);

pub enum Answer {
    Done(Output),
    Failed(Output),
    Declined,
    /// It passed a limit, and was ended.
    Stopped(Ending),
    Died,
}

/// A worker that is started when it is first needed, and again after it has ended.
#[derive(Default)]
pub struct Standby(Option<Worker>);

impl Standby {
    /// The time limit is by the clock here, less any wait for a processor.
    pub fn ask(
        &mut self,
        launch: &Launch,
        folder: &Path,
        request: &str,
        mut limits: Limits,
        deadline: Deadline,
    ) -> Result<Answer, Error> {
        deadline.check()?;
        if self.0.is_none() {
            limits.time += TIME_TO_START;
        }
        let mut worker = self.0.take().map_or_else(|| Worker::start(launch, folder), Ok)?;
        let answer = worker.ask(request, limits, deadline)?;
        self.0 = (!matches!(answer, Answer::Stopped(_) | Answer::Died)).then_some(worker);
        Ok(answer)
    }
}

struct Worker {
    requests: PipeWriter,
    /// Dropping it ends the process and all its children.
    tree: Tree,
}

impl Worker {
    fn start(launch: &Launch, folder: &Path) -> io::Result<Self> {
        let (reader, requests) = io::pipe()?;
        let tree = Tree::spawn(launch.command(false).current_dir(folder).stdin(reader))?;
        Ok(Self { requests, tree })
    }

    fn ask(&mut self, request: &str, limits: Limits, deadline: Deadline) -> Result<Answer, Error> {
        if self.requests.write_all(format!("{request}\n").as_bytes()).is_err() {
            return Ok(Answer::Died);
        }
        let mut watch = Stopwatch::start();
        let mut streams = [(); 2].map(|()| Output::keeping(limits.kept_output));
        let mut next_tick = TICK;
        let mut queued_at_first_tick = None;
        loop {
            let has_exited =
                self.tree.wait(next_tick.saturating_sub(watch.elapsed()), &mut streams)?;
            deadline.check()?;
            if streams[0].total > limits.output {
                return Ok(Answer::Stopped(Ending::OutputLimit));
            } else if streams[0].strip_suffix(b"\0baem+") {
                let [stdout, _] = streams;
                return Ok(Answer::Done(stdout));
            } else if streams[0].strip_suffix(b"\0baem-") {
                let [stdout, _] = streams;
                return Ok(Answer::Failed(stdout));
            } else if streams[0].strip_suffix(b"\0baem?") {
                return Ok(Answer::Declined);
            } else if has_exited {
                return Ok(Answer::Died);
            } else if watch.elapsed() >= next_tick {
                let usage = self.tree.usage();
                let queued =
                    usage.queued.saturating_sub(*queued_at_first_tick.get_or_insert(usage.queued));
                if usage.memory > limits.memory {
                    return Ok(Answer::Stopped(Ending::MemoryLimit));
                } else if watch.elapsed().saturating_sub(queued) > limits.time {
                    return Ok(Answer::Stopped(Ending::TimeLimit));
                }
                next_tick = watch.elapsed() + TICK;
            }
        }
    }
}
