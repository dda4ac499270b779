//! Runs edited copies of a source in the browser, for the search for a fix.

use std::time::Duration;

use itertools::Itertools;

use super::host::{Built, Host, Order, Style};
use super::program::{BrowserProgram, Runnable, Stop};
use crate::check::{Limits, Program};
use crate::mistakes::Observation;
use crate::repair::{Workbench, batch, screening_time};
use crate::source::{Source, Syntax};

/// How much slower a program may be in the browser than in a process.
const SLOWDOWN: u32 = 2;
const CPP_SOURCES_AT_ONCE: usize = 24;

/// It holds the unedited program.
pub struct BrowserWorkbench<'a, H>(pub BrowserProgram<'a, H>);

impl<H: Host> BrowserWorkbench<'_, H> {
    async fn build_quickly(&self, source: &str) -> Result<Built, String> {
        Order::Build { language: self.0.syntax, source, style: Style::Quick }
            .give(self.0.host)
            .await
    }

    /// One for each source, or None where it does not compile.
    async fn build_all(&self, sources: &[Source]) -> Result<Vec<Option<Runnable>>, String> {
        let sources = &sources.iter().map(Source::portable).collect_vec();
        let mut runnables = vec![None; sources.len()];
        if self.0.syntax != Syntax::Cpp {
            for (runnable, source) in runnables.iter_mut().zip(sources) {
                if let Built::Program(program) = self.build_quickly(&source.text).await? {
                    *runnable = Some(Runnable { program, ..self.0.runnable });
                }
            }
            return Ok(runnables);
        }
        let mut included = (0..sources.len()).collect_vec();
        for _ in 0..batch::MOST_TRIES {
            match self.build_quickly(&batch::program(sources, &included)).await? {
                Built::Refused(errors) if batch::leave_out_refused(&mut included, &errors) => {
                    continue;
                }
                Built::Refused(_) => {}
                Built::Program(program) => included.iter().for_each(|&index| {
                    runnables[index] =
                        Some(Runnable { program, argument: Some(index), ..self.0.runnable });
                }),
            }
            break;
        }
        Ok(runnables)
    }

    async fn count_replies(
        &self,
        runnable: Option<Runnable>,
        wanted: &[Observation],
        is_patient: bool,
    ) -> Result<usize, String> {
        let Some(runnable) = runnable else { return Ok(0) };
        let full = self.0.limits();
        for (count, seen) in wanted.iter().enumerate() {
            let time = full.time.min(screening_time(seen, count, is_patient) * SLOWDOWN);
            let ran = runnable.run(self.0.host, &seen.game, Limits { time, ..full }).await?;
            if ran.execution(full).reply() != seen.reply {
                return Ok(count);
            }
        }
        Ok(wanted.len())
    }
}

impl<'a, H: Host> Workbench for BrowserWorkbench<'a, H> {
    type Error = Stop;
    type Program = BrowserProgram<'a, H>;

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn batch_size(&self) -> usize {
        if self.0.syntax == Syntax::Cpp { CPP_SOURCES_AT_ONCE } else { 1 }
    }

    async fn screen(
        &mut self,
        sources: &[Source],
        wanted: &[Observation],
        is_patient: bool,
    ) -> Result<Vec<usize>, Stop> {
        let mut counts = Vec::new();
        for runnable in self.build_all(sources).await? {
            counts.push(self.count_replies(runnable, wanted, is_patient).await?);
        }
        Ok(counts)
    }

    async fn build(&mut self, source: &Source) -> Result<Option<Self::Program>, Stop> {
        Ok(BrowserProgram::build(self.0.host, self.0.syntax, source.clone()).await?.ok())
    }
}
