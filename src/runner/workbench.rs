//! Runs edited copies of a source for the search for a fix.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::build::{Build, adapted};
use super::executor::Executor;
use super::fresh::FreshProcess;
use super::jobs::in_parallel;
use super::quick::{self, QuickBuild, Runnable, Scratch};
use super::solution::{Job, Solution};
use super::toolchain::Toolchain;
use super::worker::{Answer, Standby};
use crate::check::{Failure, Limits, Program};
use crate::mistakes::{Observation, Reply};
use crate::repair::{Workbench, screening_time};
use crate::source::Source;

pub struct LocalWorkbench {
    compile_workers: Vec<Option<Standby>>,
    /// The unedited program. Its jobs run the edited ones.
    solution: Solution,
    toolchain: Toolchain,
    /// None if the unedited program does not behave the same when built that way.
    quick: Option<QuickBuild>,
    started: Instant,
}

impl LocalWorkbench {
    pub fn new(
        toolchain: Toolchain,
        solution: Solution,
        source: &Source,
        failure: &Failure,
    ) -> io::Result<Self> {
        let workers =
            solution.jobs.iter().map(|_| quick::compile_worker(solution.build.warm())).collect();
        let quick = toolchain.language.quick_build;
        let mut workbench =
            Self { compile_workers: workers, solution, toolchain, quick, started: Instant::now() };
        if !workbench.quick_build_is_faithful(source, failure)? {
            workbench.quick = None;
        }
        Ok(workbench)
    }

    /// It must give a reply that the program gave, and must not pass the game that it failed.
    fn quick_build_is_faithful(&mut self, source: &Source, failure: &Failure) -> io::Result<bool> {
        let smallest = &failure.diagnosis.smallest;
        let is_plain = |seen: &&Observation| {
            failure.extras.is_empty() && matches!(seen.reply, Reply::Number(_))
        };
        let given = failure
            .diagnosis
            .seen
            .iter()
            .filter(is_plain)
            .min_by_key(|seen| (seen.is_failure(), seen.right.answer));
        let failed =
            Observation { reply: Reply::Number(smallest.right.answer as i64), ..smallest.clone() };
        let wanted: Vec<Observation> = given.cloned().into_iter().chain([failed]).collect();
        Ok(self.screen_now(std::slice::from_ref(source), &wanted, true)? == [wanted.len() - 1])
    }

    fn screen_now(
        &mut self,
        sources: &[Source],
        wanted: &[Observation],
        is_patient: bool,
    ) -> io::Result<Vec<usize>> {
        let Solution { jobs, build, .. } = &mut self.solution;
        let screening =
            Screening { toolchain: &self.toolchain, build, quick: self.quick, wanted, is_patient };
        let at_once = self
            .quick
            .map_or(1, |quick| quick.at_once)
            .min(sources.len().div_ceil(jobs.len()))
            .max(1);
        let chunks: Vec<&[Source]> = sources.chunks(at_once).collect();
        let mut jobs: Vec<_> = jobs.iter_mut().zip(&mut self.compile_workers).collect();
        let counts = in_parallel(
            &mut jobs,
            &chunks,
            |(job, worker), chunk| screening.chunk(job, worker.as_mut(), chunk),
            |_, _| false,
        )?;
        Ok(counts.concat())
    }
}

impl Workbench for LocalWorkbench {
    type Error = io::Error;
    type Program = Solution;

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn batch_size(&self) -> usize {
        self.solution.jobs() * self.quick.map_or(1, |quick| quick.at_once)
    }

    async fn screen(
        &mut self,
        sources: &[Source],
        wanted: &[Observation],
        is_patient: bool,
    ) -> io::Result<Vec<usize>> {
        self.screen_now(sources, wanted, is_patient)
    }

    async fn build(&mut self, source: &Source) -> io::Result<Option<Solution>> {
        let built = Build::of_source(&self.toolchain, source, self.solution.limits())?;
        built.ok().map(|build| Solution::new(build, self.solution.jobs())).transpose()
    }
}

struct Screening<'a> {
    toolchain: &'a Toolchain,
    build: &'a Build,
    quick: Option<QuickBuild>,
    wanted: &'a [Observation],
    is_patient: bool,
}

impl Screening<'_> {
    fn chunk(
        &self,
        job: &mut Job,
        compile_worker: Option<&mut Standby>,
        sources: &[Source],
    ) -> io::Result<Vec<usize>> {
        let Some(quick) = self.quick else {
            return sources.iter().map(|source| self.in_fresh_processes(source)).collect();
        };
        let working_folder: PathBuf = job.fresh.working_folder.clone().unwrap_or_default();
        // A worker remembers what it has loaded by name, so no name is used twice.
        let folder =
            tempfile::Builder::new().prefix("edits").rand_bytes(12).tempdir_in(&working_folder)?;
        let name = folder.path().file_name().unwrap_or_default().to_string_lossy();
        let mut scratch = Scratch {
            folder: folder.path(),
            name: &name,
            working_folder: &working_folder,
            compiler: &self.toolchain.compiler,
            compile_worker,
        };
        let runnables = (quick.build)(&mut scratch, &Vec::from_iter(sources.iter().map(adapted)))?;
        runnables.into_iter().map(|runnable| self.count(job, runnable)).collect()
    }

    fn count(&self, job: &mut Job, runnable: Option<Runnable>) -> io::Result<usize> {
        match (runnable, &mut job.warm) {
            (Some(Runnable::Process(launch)), _) => {
                let mut process = FreshProcess { launch, ..job.fresh.clone() };
                self.count_replies(|input, limits| Ok(process.execute(input, limits)?.reply()))
            }
            (Some(Runnable::InWorker(program)), Some(worker)) => {
                worker.program = program;
                self.count_replies(|input, limits| {
                    let Answer::Done(stdout) = worker.ask(input, limits)? else {
                        return Ok(Reply::Crash);
                    };
                    Ok(Reply::printed(&stdout.last_line()))
                })
            }
            (Some(Runnable::InWorker(_)), None) | (None, _) => Ok(0),
        }
    }

    fn in_fresh_processes(&self, source: &Source) -> io::Result<usize> {
        let Ok(build) = Build::of_source(self.toolchain, source, self.build.limits)? else {
            return Ok(0);
        };
        let mut solution = Solution::new(build, 1)?;
        // A new process needs time to start.
        let time = self.build.limits.time / 5;
        self.count_replies(|input, limits| {
            Ok(solution.jobs[0]
                .fresh
                .execute(input, Limits { time: limits.time + time, ..limits })?
                .reply())
        })
    }

    fn count_replies(
        &self,
        mut reply: impl FnMut(&str, Limits) -> io::Result<Reply>,
    ) -> io::Result<usize> {
        for (count, seen) in self.wanted.iter().enumerate() {
            let time = screening_time(seen, count, self.is_patient);
            let limits = Limits { time: time.min(self.build.limits.time), ..self.build.limits };
            if reply(&seen.game.to_string(), limits)? != seen.reply {
                return Ok(count);
            }
        }
        Ok(self.wanted.len())
    }
}
