//! Tries edits, and goes on from those that bring the program further in the goal's games.
//!
//! Each source that is worth going on from is a [`Branch`]. The next round is always that of the
//! branch with the least doubt, so a clear step forward is followed at once, and a lucky one late.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::aim::{Aim, Round};
use super::branch::Branch;
use super::diff::Diff;
use super::goal::{Goal, MOST_MISSES};
use super::version::{Rank, Version};
use super::{Effort, Fix, Repair};
use crate::check::{Failure, Options, Report};
use crate::machine::{Error, Machine, Objection, Program, Screening};
use crate::source::Source;

/// How often finalists are still settled after the time is up.
const LATE_TRIES: usize = 1;
/// These are tried however slow the machine is.
const ALWAYS_TRIED: usize = 48;

/// What a search has to show if it is stopped.
#[derive(Default)]
pub struct Progress {
    pub effort: Effort,
    pub partial: Option<Repair>,
}

pub struct Search<'a, M: Machine> {
    pub program: &'a Program<M>,
    pub original: &'a Source,
    pub options: &'a Options,
    /// What sanitizers said of the unedited program.
    pub objection: Option<&'a Objection>,
    pub screening: Screening<'a, M>,
    pub goal: Goal,
    /// The first is the unedited source.
    pub branches: Vec<Branch<M::Binary>>,
    /// They pass all of the goal's first games. The best is last.
    pub finalists: Vec<Version<M::Binary>>,
    pub confirmations: u64,
    /// Of each text so far, so that none is tried twice.
    pub hashes: HashSet<u64>,
    pub hasher: RandomState,
    pub progress: &'a mut Progress,
    pub on_tried: &'a mut dyn FnMut(usize),
    started: Duration,
    time: Duration,
}

pub async fn search<M: Machine>(
    program: &Program<M>,
    original: &Source,
    options: &Options,
    report: &Report,
    time: Duration,
    on_tried: &mut dyn FnMut(usize),
) -> Result<Repair, Error> {
    let mut progress = Progress::default();
    let found = async {
        let Some(failure @ Failure { diagnosis, .. }) = report.failure() else { return Ok(None) };
        let started = program.machine.now();
        let (screening, runnable) =
            Screening::new(program, original, &diagnosis.seen, &diagnosis.smallest).await?;
        let mut goal = Goal::of(failure);
        let replies =
            screening.replies_to(&runnable, &goal.staged_games(), MOST_MISSES, true).await?;
        let mut standing = goal.standing(&replies.unwrap_or_default());
        if standing.misses.is_empty() {
            let index = goal.add(diagnosis.smallest.game.clone());
            standing.misses.push((index, diagnosis.smallest.reply.clone()));
            standing.played = standing.played.max(index + 1);
        }
        let (source, rank) = (original.clone(), Rank::default());
        let version = Version { source, steps: Vec::new(), runnable, standing, rank };
        let hasher = RandomState::new();
        let search = Search {
            program,
            original,
            options,
            objection: report.objection(),
            screening,
            goal,
            branches: vec![Branch::new(version, Aim::of(original, report, failure), 0)],
            finalists: Vec::new(),
            confirmations: 0,
            hashes: HashSet::from([hasher.hash_one(&original.text)]),
            hasher,
            progress: &mut progress,
            on_tried,
            started,
            time,
        };
        search.run().await
    };
    match found.await {
        Ok(Some(fix)) => return Ok(Repair::Fixed(fix)),
        Ok(None) => {}
        Err(Error::OutOfTime) => progress.effort.ended_by = Some(time),
        Err(Error::Unable(_)) => progress.effort.not_run += 1,
        Err(error) => return Err(error),
    }
    Ok(progress.partial.unwrap_or(Repair::NotFound(progress.effort)))
}

impl<M: Machine> Search<'_, M> {
    async fn run(mut self) -> Result<Option<Fix>, Error> {
        let mut late_tries = 0..LATE_TRIES;
        loop {
            match self.next_branch() {
                Some(index) => self.try_a_round(index).await?,
                None if self.finalists.is_empty() => break,
                None if self.is_out_of_time() && late_tries.next().is_none() => break,
                None => {
                    if let Some(fix) = self.settle().await? {
                        return Ok(Some(fix));
                    }
                }
            }
        }
        let is_unfinished = self.branches.iter().any(|branch| branch.round().is_some());
        self.progress.effort.ended_by = is_unfinished.then_some(self.time);
        self.offer_an_unexplained_part().await?;
        Ok(None)
    }

    fn spent(&self) -> Duration {
        self.program.machine.now().saturating_sub(self.started)
    }

    pub fn is_out_of_time(&self) -> bool {
        let Effort { tried, not_run, .. } = self.progress.effort;
        // A compiler that has timed out once would do so for each of them.
        self.spent() >= self.time && (tried >= ALWAYS_TRIED || not_run > 0)
    }

    /// None if there is no more to try, or if the finalists should be settled first.
    fn next_branch(&self) -> Option<usize> {
        let best = self.finalists.last();
        let is_settled = |best: &Version<_>| best.is_convincing() || self.spent() >= self.time / 2;
        if self.is_out_of_time() || best.is_some_and(is_settled) {
            return None;
        }
        let order = |(index, branch): (usize, &Branch<_>)| {
            let (round, steps) = (branch.round()?, branch.version.steps.len());
            let could_be_better =
                |best: &Version<_>| round <= Round::Possible && steps + 1 < best.rank.steps.max(2);
            let order = (branch.doubt_of(round), Reverse(branch.version.standing.score()), index);
            best.is_none_or(could_be_better).then_some(order)
        };
        self.branches.iter().enumerate().filter_map(order).min().map(|(.., index)| index)
    }

    pub fn diff(&self, edited: &Source) -> Diff {
        Diff { old: self.original.text.clone(), new: edited.text.clone() }
    }
}
