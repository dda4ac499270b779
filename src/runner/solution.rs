//! A built program with an executor for each job. This is the `Program` that a check is given.

use std::time::{Duration, Instant};
use std::{fs, io};

use super::build::{Build, write_files};
use super::executor::Executor;
use super::fresh::FreshProcess;
use super::jobs::in_parallel;
use super::launch::INPUT_FILE;
use super::sanitizer::Gap;
use super::warm::WarmWorker;
use super::{local_files, system};
use crate::cases::suite;
use crate::check::{Ending, Execution, Limits, MEGABYTE, Objection, Program, Task, Warning};
use crate::game::Game;
use crate::source::Syntax;

pub struct Solution {
    pub(super) jobs: Vec<Job>,
    warnings: Vec<Warning>,
    pub gap: Option<Gap>,
    started: Instant,
    /// Last, so that its folder is removed only after the workers have ended.
    pub(super) build: Build,
}

pub(super) struct Job {
    pub fresh: FreshProcess,
    pub warm: Option<WarmWorker>,
}

impl Job {
    fn executor_for(&mut self, task: &Task) -> &mut dyn Executor {
        match &mut self.warm {
            Some(warm) if !task.must_be_fresh => warm,
            _ => &mut self.fresh,
        }
    }
}

impl Solution {
    pub fn new(build: Build, jobs: usize) -> io::Result<Self> {
        let mut executors: Vec<_> =
            (0..jobs).map(|job| executor(&build, job)).collect::<Result<_, _>>()?;
        let mut warnings = build.warnings.clone();
        if let Some(copy) = &build.copy {
            let sample = suite()[0].game.to_string();
            let need = local_files::need(&copy.local_files, &executors[0], &sample, build.limits)?;
            warnings.extend(need.warning);
            if !need.keep_supplying {
                executors.iter_mut().for_each(|executor| executor.local_files.clear());
            }
        }
        let job = |fresh: FreshProcess| Job {
            warm: build.warm().map(|launch| WarmWorker::new(fresh.clone(), launch.clone())),
            fresh,
        };
        Ok(Self {
            jobs: executors.into_iter().map(job).collect(),
            warnings,
            gap: build.copy.as_ref().and_then(|copy| copy.gap),
            started: Instant::now(),
            build,
        })
    }
}

fn executor(build: &Build, job: usize) -> io::Result<FreshProcess> {
    let mut executor = FreshProcess {
        launch: build.launch.clone(),
        working_folder: None,
        input_file: build.folder().join(format!("{job}.in")),
        local_files: Vec::new(),
        watched_files: Vec::new(),
    };
    let Some(copy) = &build.copy else { return Ok(executor) };
    let mut folder = build.folder().join(job.to_string());
    folder.extend(["run"; local_files::DEPTH]);
    fs::create_dir_all(&folder)?;
    // A script lies in its working folder, since some look for their input beside themselves.
    write_files(&folder, &copy.script_files)?;
    let names = copy.local_files.names.iter();
    executor.local_files =
        names.filter_map(|name| Some(folder.join(local_files::place(name)?))).collect();
    executor.watched_files = executor.local_files.clone();
    executor.input_file = folder.join(INPUT_FILE);
    executor.working_folder = Some(folder);
    Ok(executor)
}

impl Program for Solution {
    type Error = io::Error;

    fn limits(&self) -> Limits {
        self.build.limits
    }

    fn syntax(&self) -> Option<Syntax> {
        self.build.copy.as_ref()?.syntax
    }

    fn jobs(&self) -> usize {
        self.jobs.len()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }

    fn in_own_terms(&self, message: &str) -> String {
        self.build.in_own_terms(message)
    }

    async fn execute(
        &mut self,
        tasks: &[Task],
        is_last: impl Fn(&Task, &Execution) -> bool + Sync,
    ) -> io::Result<Vec<Execution>> {
        let execute = |job: &mut Job, task: &Task| {
            job.executor_for(task).execute(&task.game.to_string(), task.limits)
        };
        in_parallel(&mut self.jobs, tasks, execute, is_last)
    }

    async fn sanitize(&mut self, games: &[Game]) -> io::Result<Option<Objection>> {
        let Some(copy) = &self.build.copy else { return Ok(None) };
        let Some(launch) = &copy.sanitized else { return Ok(None) };
        // Sanitizers slow a program down, and need much memory of their own.
        let limits =
            Limits { time: self.limits().time * 3, memory: 4096 * MEGABYTE, ..self.limits() };
        let sanitized = |job: &Job| FreshProcess { launch: launch.clone(), ..job.fresh.clone() };
        let mut executors: Vec<_> = self.jobs.iter().map(sanitized).collect();
        let objection = |execution: &Execution| Objection::of(execution, &copy.file_name);
        let executions = in_parallel(
            &mut executors,
            games,
            |executor, game| executor.execute(&game.to_string(), limits),
            |_, execution| {
                objection(execution).is_some() || !matches!(execution.ending, Ending::Exited(_))
            },
        )?;
        let found = executions.last().and_then(objection);
        if let (None, Some(last)) = (&found, executions.last()) {
            // A single game may be the one that the program fails anyway.
            if !matches!(last.ending, Ending::Exited(_)) {
                self.gap = Some(Gap::Hangs);
            } else if executions.len() > 1 && !executions.iter().any(Execution::succeeded) {
                self.gap = Some(Gap::CannotRun);
            }
        }
        Ok(found)
    }
}

impl Drop for Solution {
    fn drop(&mut self) {
        self.jobs.clear();
        system::end_strays();
    }
}
