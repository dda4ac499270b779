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
mod candidates;
mod diff;
mod goal;
mod search;
mod settling;
#[cfg(test)]
mod tests;
mod version;

use std::time::Duration;

pub use diff::{Change, Diff, Row};

use crate::check::{Options, Report};
use crate::machine::{Error, Machine, Program};
use crate::mistakes::Mistake;
use crate::remedies::{Kind, Remedy};
use crate::source::{Excess, Risk};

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

impl Fix {
    /// Removes from the report the names that this fix contradicts, and returns them.
    pub fn correct_names(&self, report: &mut Report) -> Vec<&'static Mistake> {
        let Some(naming) = report.naming_mut() else { return Vec::new() };
        let is_remedied =
            |mistake: &Mistake| self.remedies.iter().any(|used| mistake.remedies.contains(used));
        let cause_is_shown = self.remedies.iter().all(|used| used.kind == Kind::Telling);
        let one_is_remedied =
            naming.alternatives.iter().filter_map(|form| form.mistake).any(is_remedied);
        let mut dropped = Vec::new();
        for (forms, is_decided) in [
            (&mut naming.certain, cause_is_shown),
            (&mut naming.alternatives, cause_is_shown || one_is_remedied),
        ] {
            let contradicted =
                forms.extract_if(.., |form| is_decided && !form.mistake.is_some_and(is_remedied));
            dropped.extend(contradicted.filter_map(|form| form.mistake));
        }
        if naming.alternatives.len() == 1 {
            naming.certain.append(&mut naming.alternatives);
        }
        dropped
    }
}
