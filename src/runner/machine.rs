//! This computer as a [`Machine`].

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::binary::Binary;
use super::build::Builder;
use super::interrupt::Deadline;
use super::job::Job;
use super::jobs::in_parallel;
use super::launch::Launch;
use super::toolchain::{self, Toolchain};
use super::{folder, system};
use crate::machine::{Built, Error, Limits, Machine, Order, Program, Ran, Run};
use crate::source::Source;

pub struct LocalMachine {
    jobs: RefCell<Vec<Job>>,
    /// None for a user's own command.
    toolchain: Option<Toolchain>,
    limits: Limits,
    started: Instant,
    deadline: Cell<Deadline>,
    /// The first build that has a worker. That worker serves all later builds too.
    with_worker: OnceLock<Arc<Binary>>,
    /// Last, so that it is removed only after the workers have ended.
    folder: TempDir,
}

impl LocalMachine {
    /// For a command, whose language is unknown: the most that any language gets.
    pub const COMMAND_LIMITS: Limits = Limits::of(5, 640);

    pub fn new(toolchain: Option<Toolchain>, limits: Limits, jobs: usize) -> Result<Self, Error> {
        let folder = folder::new()?;
        // Or else one in some folder above would decide what kind of script a `.js` file is.
        std::fs::write(folder.path().join("package.json"), "{}")?;
        let jobs = (0..jobs).map(|number| Job::new(folder.path(), number));
        Ok(Self {
            jobs: RefCell::new(jobs.collect::<Result<_, _>>()?),
            toolchain,
            limits,
            started: Instant::now(),
            deadline: Cell::default(),
            with_worker: OnceLock::new(),
            folder,
        })
    }

    /// A user's own command. It runs in their folder, so that its relative paths work.
    pub fn command(
        name: &OsString,
        arguments: &[OsString],
        limits: Limits,
        jobs: usize,
    ) -> Result<Program<Self>, super::Error> {
        let launch = Launch::new(toolchain::find_command(name)?, arguments.to_vec());
        let machine = Rc::new(Self::new(None, limits, jobs)?);
        Ok(Program::of_binary(&machine, Arc::new(Binary::of_command(launch)), limits))
    }

    /// Whatever is being built or run at that time is stopped, with [`Error::OutOfTime`].
    pub fn stop_after(&self, time: Duration) {
        self.deadline.set(Deadline(Instant::now().checked_add(time)));
    }

    /// An error if a source that failed with these words needs a newer version than this computer's.
    pub fn test_age(
        &self,
        source: &Source,
        errors: &str,
        line: Option<usize>,
    ) -> Result<(), Error> {
        self.toolchain.iter().try_for_each(|toolchain| toolchain.test_age(source, errors, line))
    }

    fn worker(&self) -> Option<&Launch> {
        self.with_worker.get()?.worker.as_ref()
    }
}

impl Machine for LocalMachine {
    type Binary = Arc<Binary>;

    fn jobs(&self) -> usize {
        self.jobs.borrow().len()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn may_go_on(&self) -> Result<(), Error> {
        self.deadline.get().check()
    }

    fn has_worker(&self) -> bool {
        self.worker().is_some()
    }

    async fn build(&self, orders: &[Order<'_>]) -> Result<Vec<Built<Self::Binary>>, Error> {
        let builder = Builder {
            toolchain: self.toolchain.as_ref().expect("a command has no source to build"),
            root: self.folder.path(),
            limits: self.limits,
            worker: self.worker(),
            deadline: self.deadline.get(),
        };
        let build = |job: &mut Job, order: &Order| builder.build(job, order);
        let all = in_parallel(&mut self.jobs.borrow_mut(), orders, build, |_, _| false)?;
        let mut binaries = all.iter().flat_map(|built| &built.binary);
        if let Some(binary) = binaries.find(|binary| binary.worker.is_some()) {
            self.with_worker.get_or_init(|| binary.clone());
        }
        Ok(all)
    }

    async fn run(
        &self,
        runs: &[Run<'_, Self::Binary>],
        is_last: impl Fn(usize, &Ran) -> bool + Sync,
    ) -> Result<Vec<Ran>, Error> {
        let (worker, deadline) = (self.worker(), self.deadline.get());
        let run = |job: &mut Job, run: &Run<Self::Binary>| match worker.filter(|_| run.is_in_worker)
        {
            Some(worker) => job.run_in_worker(worker, run, deadline),
            None => job.run_in_process(run, deadline),
        };
        in_parallel(&mut self.jobs.borrow_mut(), runs, run, is_last)
    }
}

impl Drop for LocalMachine {
    fn drop(&mut self) {
        self.jobs.get_mut().clear();
        system::end_strays();
    }
}
