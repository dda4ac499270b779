//! From a source and its failures to a tested edit.
//!
//! 1. [`remedies`](crate::remedies) make small changes to the source, in its own names and style.
//!    The named mistake and what was watched give the [`aim`]: which to try first, and where.
//! 2. Each is *screened* on the [`goal`]'s games, the simplest first. Most are gone after one run.
//! 3. An edit that brings the program further in them is kept, and the [`search`] goes on from it.
//! 4. [`settling`] prefers, of those that pass, the one whose variables are right in most seconds, and
//!    then the plainest. It is built as a judge would build it, and given the whole suite and
//!    generated games that the search has never seen. Only then is it offered.

mod aim;
mod branch;
mod candidates;
mod compiling;
mod diff;
mod findings;
mod goal;
mod lack;
mod parts;
mod rounds;
mod search;
mod settling;
#[cfg(test)]
mod tests;
mod version;

use std::time::Duration;

pub use compiling::repair_compile_error;
#[cfg(feature = "cli")]
pub use diff::unified;
pub use diff::{Change, Diff, Row};
pub use lack::Lack;

use crate::check::{Options, Report};
use crate::machine::{Error, Machine, Program};
use crate::remedies::Remedy;
use crate::source::{Excess, Risk};

#[derive(Clone)]
pub enum Repair {
    Fixed(Fix),
    /// With this edit the program still fails.
    Partial {
        diff: Diff,
        gain: Gain,
    },
    NotFound(Effort),
    /// The source is past a limit.
    NotAnalysed(Excess),
    Refused(Risk),
    /// There is no grammar for its language.
    Unsupported,
}

#[derive(Clone, Copy)]
pub enum Gain {
    /// It passes the simplest games that it failed.
    PassesMore,
    Compiles,
}

/// How far a search came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Edits that failed a game, or that the compiler refused.
    pub tried: usize,
    /// Edits that could not be built or run here.
    pub not_run: usize,
    /// The time that it had, if that ended with edits left to try.
    pub ended_by: Option<Duration>,
}

#[derive(Clone)]
pub struct Fix {
    pub diff: Diff,
    /// How many the edited program passed.
    pub games: usize,
    remedies: Vec<&'static Remedy>,
}

impl Repair {
    pub fn fix(&self) -> Option<&Fix> {
        if let Self::Fixed(fix) = self { Some(fix) } else { None }
    }
}

/// Searches for about that long. `options` and `report` are those of the program's check.
pub async fn repair<M: Machine>(
    program: &Program<M>,
    options: &Options,
    report: &Report,
    time: Duration,
    on_tried: &mut dyn FnMut(usize),
) -> Result<Repair, Error> {
    let Some(source) = program.source.clone().filter(|source| source.syntax.is_some()) else {
        return Ok(Repair::Unsupported);
    };
    match source.code().excess {
        Some(excess) => Ok(Repair::NotAnalysed(excess)),
        None => search::search(program, &source, options, report, time, on_tried).await,
    }
}
