//! What a front supplies to the search: two ways of running an edited source, and a clock.

use std::time::Duration;

use crate::check::Program;
use crate::mistakes::Observation;
use crate::source::Source;

/// A screened run that takes longer than these together has hung. Real ones take far less.
const TIME_FOR_A_RUN: Duration = Duration::from_millis(25);
const TIME_FOR_A_SECOND: Duration = Duration::from_micros(20);
/// How much longer the likeliest edits are given, so that a busy machine does not lose them.
const PATIENCE: u32 = 8;
/// An edit that has given this many right replies is likely too.
const LIKELY_AFTER: usize = 5;

/// How long to screen on this game, after `count` right replies.
pub fn screening_time(seen: &Observation, count: usize, is_patient: bool) -> Duration {
    let usual = TIME_FOR_A_RUN + TIME_FOR_A_SECOND * seen.right.answer as u32;
    if is_patient || count >= LIKELY_AFTER { usual * PATIENCE } else { usual }
}

pub trait Workbench {
    type Error;
    type Program: Program<Error = Self::Error>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// How many sources it is efficient to screen at once.
    fn batch_size(&self) -> usize;

    /// For each source, how many of these replies it gives before the first that it does not.
    /// It may take any shortcut, since nothing is offered on its word. Unless `is_patient`, a run
    /// that is much slower than the unedited program's counts as a hang.
    async fn screen(
        &mut self,
        sources: &[Source],
        wanted: &[Observation],
        is_patient: bool,
    ) -> Result<Vec<usize>, Self::Error>;

    /// As a judge would build it. None if it does not compile.
    async fn build(&mut self, source: &Source) -> Result<Option<Self::Program>, Self::Error>;
}
