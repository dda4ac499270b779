//! What a front supplies to the search: two ways of running an edited source, and a clock.

use std::time::Duration;

use crate::check::Program;
use crate::mistakes::Observation;
use crate::source::Source;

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
