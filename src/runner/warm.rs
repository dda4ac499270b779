//! Runs games in a worker that has already started, which saves most of a check's time.
//!
//! The worker gives the program new state for each game. Only a run that ends normally and well
//! within its limits is taken from it. Any other is done again in a fresh process.

use std::io;
use std::time::Instant;

use super::executor::Executor;
use super::fresh::FreshProcess;
use super::launch::{INPUT_FILE, WarmLaunch};
use super::worker::{Answer, Standby};
use crate::check::{Ending, Execution, Exit, Limits, Output};

/// A warm run may take one part in this many of the time limit.
const TIME_SHARE: u32 = 4;
/// After this many runs on which the worker was lost or wrong, it is no longer used.
const MOST_DOUBTS: usize = 2;

pub struct WarmWorker {
    /// Lays out the input, and takes over on any doubt.
    pub fresh: FreshProcess,
    pub program: String,
    standby: Standby,
    doubts: usize,
}

impl WarmWorker {
    pub fn new(fresh: FreshProcess, launch: WarmLaunch) -> Self {
        Self { fresh, program: launch.program, standby: Standby::new(launch.worker), doubts: 0 }
    }

    /// In the worker alone. It stops the program itself at the time limit, where it can.
    pub fn ask(&mut self, input: &str, limits: Limits) -> io::Result<Answer> {
        self.fresh.write_input(input)?;
        let Some(folder) = &self.fresh.working_folder else { return Ok(Answer::Lost) };
        let request =
            format!("run\t{INPUT_FILE}\t{}\t{}", limits.time.as_millis() + 1, self.program);
        self.standby.ask(folder, &request, Limits { time: limits.time * 2, ..limits })
    }
}

impl Executor for WarmWorker {
    fn execute(&mut self, input: &str, limits: Limits) -> io::Result<Execution> {
        if self.doubts >= MOST_DOUBTS {
            return self.fresh.execute(input, limits);
        }
        let started = Instant::now();
        let answer = self.ask(input, Limits { time: limits.time / TIME_SHARE / 2, ..limits })?;
        let is_lost = matches!(answer, Answer::Lost);
        // An empty output may be one that went to a file, or was never flushed.
        if let Answer::Done(stdout) = answer
            && !stdout.last_line().is_empty()
        {
            let ending = Ending::Exited(Exit::Code(0));
            let stderr = Output::keeping(0);
            return Ok(Execution {
                ending,
                elapsed: started.elapsed(),
                stdout,
                stderr,
                written: None,
                is_warm: true,
            });
        }
        let execution = self.fresh.execute(input, limits)?;
        let crashed = matches!(execution.ending, Ending::Exited(_)) && !execution.succeeded();
        let was_right = crashed || execution.ending == Ending::TimeLimit;
        self.doubts += usize::from(is_lost || !was_right);
        Ok(execution)
    }
}
