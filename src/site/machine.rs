//! The browser as a [`Machine`].

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;

use super::host::{self, Ended, Host};
use crate::engine::solve;
use crate::machine::{
    Built, Ending, Error, Execution, Exit, Machine, NotBuilt, Order, Output, Ran, Run, Style,
    Unable, WrittenFile,
};
use crate::source::Syntax;

/// In a game within both of these, only a recursion that never ends fills the browser's stack.
const FEW_SECONDS: u64 = 100;
const FEW_ROWS: i32 = 12;

pub struct Browser<'a, H> {
    host: &'a H,
    language: Syntax,
    /// The programs that have been seen to recurse without end.
    endless: RefCell<HashSet<u32>>,
}

impl<'a, H: Host> Browser<'a, H> {
    pub fn new(host: &'a H, language: Syntax) -> Self {
        Self { host, language, endless: RefCell::default() }
    }

    async fn build_one(
        &self,
        &Order { source, style }: &Order<'_>,
    ) -> Result<Result<(u32, String), NotBuilt>, Error> {
        // Its sanitized build needs nothing that could be missing, so there is no lesser one.
        if style == Style::Asserting {
            return Ok(Err(NotBuilt::Unable(Unable::Lacking(String::new()))));
        }
        let layout = source.java_layout();
        let classes = layout.as_ref().map(|layout| (layout.file_stem(), layout.class_to_run()));
        let order = host::Order::Build {
            language: self.language,
            source: &source.text,
            style,
            needs_newer: source.needs_newer,
            classes,
        };
        Ok(match order.give(self.host).await? {
            host::Built::Program(program, said) => Ok((program, said)),
            host::Built::Refused(message) => Err(NotBuilt::Refused(message)),
            host::Built::TooSlow => Err(NotBuilt::Unable(Unable::CompilerTooSlow)),
            host::Built::Lacking(name) => Err(NotBuilt::Unable(Unable::Lacking(name))),
            host::Built::Crashed(message) => Err(NotBuilt::Unable(Unable::CompilerFails(message))),
        })
    }

    async fn run_one(&self, run: &Run<'_, u32>) -> Result<Ran, Error> {
        let order = host::Order::Run {
            program: *run.binary,
            argument: run.argument,
            input: &run.form.text(run.game),
            supplies_files: run.supplies_files,
            milliseconds: run.limits.time.as_millis() as u64,
            memory: run.limits.memory,
            output: run.limits.output,
        };
        let ran: host::Ran = order.give(self.host).await?;
        let ending = match ran.ending {
            Ended::Lacking(name) => return Ok(Err(Unable::Lacking(name))),
            Ended::OutOfStack if !self.is_endless(run) => return Ok(Err(Unable::DeepRecursion)),
            Ended::OutOfStack => Ending::Exited(Exit::Code(1)),
            Ended::Code(code) => Ending::Exited(Exit::Code(code)),
            Ended::Signal(signal) => Ending::Exited(Exit::Signal(signal)),
            Ended::TimeLimit => Ending::TimeLimit,
            Ended::MemoryLimit => Ending::MemoryLimit,
            Ended::OutputLimit => Ending::OutputLimit,
        };
        let mut stdout = Output::keeping(run.limits.kept_output);
        stdout.push(ran.stdout.as_bytes());
        let elapsed = Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default();
        let written = ran.written.filter(|_| ran.stdout.trim().is_empty());
        let written = written.map(|(name, text)| WrittenFile { name, text });
        Ok(Ok(Execution { written, ..Execution::new(ending, elapsed, stdout, ran.stderr) }))
    }

    /// For a run that has filled the stack.
    fn is_endless(&self, run: &Run<'_, u32>) -> bool {
        let is_small = solve(run.game).answer <= FEW_SECONDS && run.game.size() <= FEW_ROWS;
        self.endless.borrow_mut().extend(is_small.then_some(*run.binary));
        self.endless.borrow().contains(run.binary)
    }
}

impl<H: Host> Machine for Browser<'_, H> {
    type Binary = u32;

    fn jobs(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.host.now()
    }

    /// The page cancels a check by refusing its next order.
    fn may_go_on(&self) -> Result<(), Error> {
        Ok(())
    }

    fn has_worker(&self) -> bool {
        false
    }

    fn has_precompiled_headers(&self) -> bool {
        true
    }

    async fn build(&self, orders: &[Order<'_>]) -> Result<Vec<Built<u32>>, Error> {
        let mut all = Vec::new();
        for order in orders {
            let built = self.build_one(order).await?;
            let said = built.as_ref().map(|(_, said)| said.clone()).unwrap_or_default();
            all.push(Built {
                binary: built.map(|(program, _)| program),
                warnings: Vec::new(),
                said,
            });
        }
        Ok(all)
    }

    async fn run(
        &self,
        runs: &[Run<'_, u32>],
        is_last: impl Fn(usize, &Ran) -> bool + Sync,
    ) -> Result<Vec<Ran>, Error> {
        let mut all = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            if is_last(index, all.push_mut(self.run_one(run).await?)) {
                break;
            }
        }
        Ok(all)
    }
}
