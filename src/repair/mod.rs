//! From a source and its failures to a tested edit.
//!
//! 1. [`remedies`](crate::remedies) make small changes to the source, in its own names and style. Those that suit the
//!    named mistake come first, and those near the line of a crash.
//! 2. Each is *screened*: built in the quickest way, and run until it first fails. The smallest
//!    failing game comes first, so most are gone after one run.
//! 3. One that survives is *confirmed*: built as a judge would build it, and given the whole suite
//!    and generated games that the search has never seen. Only then is it offered.
//! 4. An edit that removes one mistake and leaves another is kept, and the search goes on from it.

pub mod batch;
mod diff;
mod goal;
mod search;
mod workbench;

use std::path::PathBuf;
use std::time::Duration;

pub use diff::{Diff, Mark, Row};
pub use workbench::{Workbench, screening_time};

use crate::check::Report;
use crate::mistakes::Mistake;
use crate::remedies::Remedy;
use crate::source::{Risk, Source};
use search::Search;

pub enum Repair {
    Fixed(Fix),
    /// The edit removes these mistakes, and the program still fails.
    Partial {
        diff: Diff,
        removed: Vec<&'static Mistake>,
    },
    NotFound {
        tried: usize,
        is_exhausted: bool,
    },
    Refused(Risk),
    /// There is no grammar for its language.
    Unsupported,
}

pub struct Fix {
    pub diff: Diff,
    /// How many the edited program passed.
    pub games: usize,
    remedies: Vec<&'static Remedy>,
}

impl Repair {
    /// Why no search may be made in this source, if that is so.
    pub fn refusal(source: &Source) -> Option<Self> {
        if source.syntax.is_none() {
            return Some(Self::Unsupported);
        }
        let in_sibling = |(name, bytes): &(PathBuf, Vec<u8>)| {
            let risk = Source::new(String::new(), bytes.clone(), source.syntax).code().risk()?;
            Some(Risk { sibling: Some(name.display().to_string()), ..risk })
        };
        let risk = source.portable().code().risk();
        risk.or_else(|| source.siblings.iter().find_map(in_sibling)).map(Self::Refused)
    }

    pub fn fix(&self) -> Option<&Fix> {
        if let Self::Fixed(fix) = self { Some(fix) } else { None }
    }
}

/// Searches for about that long. `report` is the source's, and the source has no [`Repair::refusal`].
pub async fn repair<W: Workbench>(
    workbench: &mut W,
    source: &Source,
    report: &Report,
    time: Duration,
    on_tried: &mut dyn FnMut(usize),
) -> Result<Repair, W::Error> {
    Search::new(workbench, source, time, on_tried).run(report).await
}

impl Fix {
    /// Removes from the report the names that this fix contradicts, and returns them.
    pub fn correct_names(&self, report: &mut Report) -> Vec<&'static Mistake> {
        let Some(naming) = report.naming_mut() else { return Vec::new() };
        let is_remedied =
            |mistake: &Mistake| self.remedies.iter().any(|used| mistake.remedies.contains(used));
        let cause_is_shown = self.remedies.iter().all(|used| used.shows_the_cause);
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
