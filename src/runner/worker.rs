//! A process that stays alive and answers one request after another.
//!
//! A request is a line on its standard input. The answer is any output, and then a NUL with `+` if
//! all went well or `-` if not.

use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::time::Duration;

use super::interrupt;
use super::launch::Launch;
use super::process::TICK;
use super::stopwatch::Stopwatch;
use super::system::Tree;
use crate::check::{Limits, Output};

/// Added to the time for the first request, which waits for the runtime to start.
const TIME_TO_START: Duration = Duration::from_secs(1);

pub struct Worker {
    requests: PipeWriter,
    /// Dropping it ends the process and all its children.
    tree: Tree,
    has_answered: bool,
}

pub enum Answer {
    Done(Output),
    /// The worker can take another request.
    Failed,
    /// It has died or passed a limit, and must be dropped.
    Lost,
}

impl Worker {
    pub fn start(launch: &Launch, folder: &Path) -> io::Result<Self> {
        let (reader, requests) = io::pipe()?;
        let tree = Tree::spawn(launch.command().current_dir(folder).stdin(reader))?;
        Ok(Self { requests, tree, has_answered: false })
    }

    /// The time limit is by the clock here, less any wait for a processor.
    pub fn ask(&mut self, request: &str, limits: Limits) -> io::Result<Answer> {
        if self.requests.write_all(format!("{request}\n").as_bytes()).is_err() {
            return Ok(Answer::Lost);
        }
        let time = limits.time + if self.has_answered { Duration::ZERO } else { TIME_TO_START };
        self.has_answered = true;
        let mut watch = Stopwatch::start();
        let mut streams = [(); 2].map(|()| Output::keeping(limits.kept_output));
        let mut next_tick = TICK;
        let mut queued_at_first_tick = None;
        loop {
            let has_exited =
                self.tree.wait(next_tick.saturating_sub(watch.elapsed()), &mut streams)?;
            interrupt::check()?;
            if streams[0].strip_suffix(b"\0+") {
                let [stdout, _] = streams;
                return Ok(Answer::Done(stdout));
            } else if streams[0].strip_suffix(b"\0-") {
                return Ok(Answer::Failed);
            } else if has_exited || streams[0].total > limits.output {
                return Ok(Answer::Lost);
            } else if watch.elapsed() >= next_tick {
                let usage = self.tree.usage();
                let queued =
                    usage.queued.saturating_sub(*queued_at_first_tick.get_or_insert(usage.queued));
                if usage.memory > limits.memory || watch.elapsed().saturating_sub(queued) > time {
                    return Ok(Answer::Lost);
                }
                next_tick = watch.elapsed() + TICK;
            }
        }
    }
}

/// A worker that is started when it is first needed, and again after it is lost.
pub struct Standby {
    launch: Launch,
    worker: Option<Worker>,
}

impl Standby {
    pub fn new(launch: Launch) -> Self {
        Self { launch, worker: None }
    }

    pub fn ask(&mut self, folder: &Path, request: &str, limits: Limits) -> io::Result<Answer> {
        let mut worker =
            self.worker.take().map_or_else(|| Worker::start(&self.launch, folder), Ok)?;
        let answer = worker.ask(request, limits)?;
        self.worker = (!matches!(answer, Answer::Lost)).then_some(worker);
        Ok(answer)
    }
}
