//! Tries edits, and goes on from those that bring the program further in the goal's games.
//!
//! Each source that is worth going on from is a [`Branch`]. The next round is always that of the
//! branch with the least doubt, so a clear step forward is followed at once, and a lucky one late.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use itertools::Itertools;

use super::aim::{Aim, Round};
use super::candidates::{Candidates, Step};
use super::diff::Diff;
use super::goal::{Goal, MOST_MISSES, Nearness};
use super::version::{Rank, Version};
use super::{Effort, Fix, Gain, Repair};
use crate::check::{Failure, Options, Report};
use crate::machine::{
    Error, Execution, Machine, NotBuilt, Objection, Program, Runnable, Screening,
};
use crate::mistakes::Observation;
use crate::remedies::{Kind, enlarge_array};
use crate::source::Source;
use crate::watch::{Watched, agreement, watch_edited};

const MOST_STEPS: usize = 5;
/// From one round.
const MOST_BRANCHES: usize = 3;
/// Edits of one source, since watching each takes a build.
const MOST_WATCHED: usize = 4;
/// What each reason to doubt a step adds: it is not the best of its round, it is no clean gain,
/// nothing explains it, or it is a wide edit.
const DOUBT: usize = 2;
/// A late round is long, so it is tried in parts of about this many edits.
const PART_OF_A_ROUND: usize = 256;
/// How often finalists are still settled after the time is up.
const LATE_TRIES: usize = 1;
/// These are tried however slow the machine is.
const ALWAYS_TRIED: usize = 48;

pub(super) struct Branch<B> {
    pub version: Version<B>,
    pub aim: Aim,
    /// None until it is first gone on from.
    candidates: Option<Candidates>,
    /// Classic edits after which it gives another wrong number to its first failed game.
    changed: Vec<Version<B>>,
    doubt: usize,
}

impl<B> Branch<B> {
    pub fn new(version: Version<B>, aim: Aim, doubt: usize) -> Self {
        Self { version, aim, candidates: None, changed: Vec::new(), doubt }
    }

    /// Whether something else than the games speaks for the last step of that edited form of it.
    fn explains(&self, edited: &Version<B>) -> bool {
        let gave_no_number = Nearness::of(&self.version.standing.misses[0].1) < Nearness::Number;
        edited.steps.last().is_some_and(|&Step { remedy, .. }| match remedy.kind {
            Kind::Telling => true,
            // More room ends a crash whatever its cause.
            Kind::Classic if remedy == &enlarge_array::REMEDY => self.aim.named.contains(&remedy),
            Kind::Classic => gave_no_number || self.aim.named.contains(&remedy),
            Kind::General | Kind::Wide => false,
        })
    }

    /// None if all its edits have been tried.
    fn round(&self) -> Option<Round> {
        let first = (self.version.steps.len() < MOST_STEPS).then_some(Round::Named);
        self.candidates.as_ref().map_or(first, Candidates::round)
    }
}

/// What a search has to show if it is stopped.
#[derive(Default)]
struct Progress {
    effort: Effort,
    partial: Option<Repair>,
}

pub(super) struct Search<'a, M: Machine> {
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
    hashes: HashSet<u64>,
    hasher: RandomState,
    progress: &'a mut Progress,
    on_tried: &'a mut dyn FnMut(usize),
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

    fn is_out_of_time(&self) -> bool {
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
            let more = match round {
                Round::Named => 0,
                Round::Likely => 1,
                Round::Possible => 2,
                Round::Unlikely => 4,
                Round::Rest => 8,
            };
            let order = (branch.doubt + more, Reverse(branch.version.standing.score()), index);
            best.is_none_or(could_be_better).then_some(order)
        };
        self.branches.iter().enumerate().filter_map(order).min().map(|(.., index)| index)
    }

    async fn try_a_round(&mut self, index: usize) -> Result<(), Error> {
        let branch = &mut self.branches[index];
        if branch.round() > Some(Round::Likely) && !branch.changed.is_empty() {
            return self.follow_changed_replies(index).await;
        }
        let Some(mut candidates) = branch.candidates.take() else {
            return self.take_aim(index).await;
        };
        let mut gains = Vec::new();
        let mut taken = 0;
        // Where nearly every edit hangs too, patience would use up the time.
        let hangs = branch.version.standing.misses[0].1.is_over_limit();
        let round = candidates.round().unwrap_or(Round::Rest);
        while candidates.round() == Some(round)
            && (round <= Round::Possible || taken < PART_OF_A_ROUND)
            && !self.is_out_of_time()
            && !gains.iter().any(|gain: &Version<_>| {
                gain.standing.misses.is_empty()
                    && gain.is_convincing()
                    && !gain.rank.is_not_in_place
            })
        {
            let batch = self.next_batch(index, &mut candidates, round);
            taken += batch.len();
            gains.extend(self.screen(index, batch, round == Round::Named && !hangs).await?);
        }
        self.branches[index].candidates = Some(candidates);

        gains.sort_by_key(|version| (Reverse(version.standing.score()), version.rank));
        let (finalists, others): (Vec<_>, Vec<_>) =
            gains.into_iter().partition(|version| version.standing.misses.is_empty());
        self.finalists.extend(finalists);
        self.finalists.reverse();
        self.finalists.sort_by_key(|version| Reverse(version.rank));
        for (place, version) in others.into_iter().take(MOST_BRANCHES).enumerate() {
            let parent = &self.branches[index];
            let is_clean = self.goal.is_clean_gain(&parent.version.standing, &version.standing);
            let is_wide = round > Round::Possible;
            let reasons = [!is_clean, !parent.explains(&version), is_wide];
            let doubt =
                parent.doubt + DOUBT * (place + reasons.into_iter().filter(|&holds| holds).count());
            self.branches.push(Branch::new(version, parent.aim.without_lines(), doubt));
        }
        self.progress.partial = self.best_part(0).map(|part| self.partial(part));
        Ok(())
    }

    /// An edited source is watched anew, in the first game that it fails.
    async fn take_aim(&mut self, index: usize) -> Result<(), Error> {
        let version = &self.branches[index].version;
        let run = if index == 0 {
            None
        } else {
            self.watch(version, version.standing.misses[0].0).await?
        };
        let Branch { version, aim, candidates, .. } = &mut self.branches[index];
        if let Some((execution, watched)) = run {
            aim.add_run(&version.source, Some(&execution), watched.as_ref());
        }
        *candidates = Some(Candidates::new(&*self.program.machine, &version.source, aim)?);
        Ok(())
    }

    /// In the goal's game with that index.
    async fn watch(
        &self,
        version: &Version<M::Binary>,
        game: usize,
    ) -> Result<Option<(Execution, Option<Watched>)>, Error> {
        let (Version { source, runnable, .. }, game) = (version, self.goal.game(game));
        let Ok(mut execution) = self.screening.execution(runnable, game).await? else {
            return Ok(None);
        };
        // The lines of a batch are not the source's.
        if runnable.argument.is_some() {
            execution.stderr = execution.stderr.replace(&source.name, "");
        }
        let seen = Observation { reply: execution.reply(), ..game.clone() };
        let watched = watch_edited(self.program, source, &seen, &execution).await?;
        Ok(Some((execution, watched)))
    }

    /// One game may show two slips, and then no reply tells that one of them is mended. But the
    /// program's first difference comes later.
    async fn follow_changed_replies(&mut self, index: usize) -> Result<(), Error> {
        let game = self.branches[index].version.standing.misses[0].0;
        let second = |run: Option<(_, Option<Watched>)>| Some(run?.1?.difference?.second);
        let changed = std::mem::take(&mut self.branches[index].changed);
        let Some(before) = second(self.watch(&self.branches[index].version, game).await?) else {
            return Ok(());
        };
        for version in changed {
            if !self.is_out_of_time() && second(self.watch(&version, game).await?) > Some(before) {
                let parent = &self.branches[index];
                self.branches.push(Branch::new(
                    version,
                    parent.aim.without_lines(),
                    parent.doubt + DOUBT + 1,
                ));
            }
        }
        Ok(())
    }

    fn next_batch(
        &mut self,
        index: usize,
        candidates: &mut Candidates,
        round: Round,
    ) -> Vec<(Step, Source)> {
        let base = &self.branches[index].version.source;
        let edited = std::iter::from_fn(|| candidates.next_in(round)).map(|step| {
            let source = base.edited(&step.edit);
            (step, source)
        });
        let new =
            edited.filter(|(_, source)| self.hashes.insert(self.hasher.hash_one(&source.text)));
        new.take(self.screening.batch_size()).collect()
    }

    /// Those that come further than the branch that they are edits of.
    async fn screen(
        &mut self,
        index: usize,
        batch: Vec<(Step, Source)>,
        is_patient: bool,
    ) -> Result<Vec<Version<M::Binary>>, Error> {
        let parent = &self.branches[index].version;
        let sources = batch.iter().map(|(_, source)| source.clone()).collect_vec();
        let mut waiting: Vec<(Step, Source, Runnable<M::Binary>)> = Vec::new();
        let (count, mut not_run) = (batch.len(), 0);
        for ((step, source), built) in
            batch.into_iter().zip(self.screening.build(&parent.source, &sources).await?)
        {
            match built {
                Ok(runnable) => waiting.push((step, source, runnable)),
                Err(reason) => not_run += usize::from(matches!(reason, NotBuilt::Unable(_))),
            }
        }
        let (mut gains, mut changed) = (Vec::new(), Vec::new());
        // Most are gone after the first game that the branch fails. Classic ones get the others too.
        for (place, (missed, before)) in parent.standing.misses.iter().enumerate() {
            let game = self.goal.game(*missed);
            let runnables = waiting.iter().map(|(.., runnable)| runnable).collect_vec();
            let replies = self.screening.replies_of(&runnables, game, is_patient).await?;
            for ((step, source, runnable), reply) in
                std::mem::take(&mut waiting).into_iter().zip(replies)
            {
                let is_classic = step.remedy.kind <= Kind::Classic;
                let is_nearer = is_classic
                    && reply
                        .as_ref()
                        .is_some_and(|reply| Nearness::of(reply) > Nearness::of(before));
                if reply.is_none() {
                    not_run += 1;
                } else if is_nearer || reply.as_ref() == Some(&game.reply) {
                    let steps = [&parent.steps[..], &[step]].concat();
                    let version = self.version(source, steps, runnable).await?;
                    not_run += usize::from(version.is_none());
                    gains.extend(version.filter(|version| {
                        version.standing.misses.is_empty()
                            || version.standing.score() > parent.standing.score()
                    }));
                } else if is_classic
                    && place == 0
                    && changed.len() < MOST_WATCHED
                    && reply.as_ref().is_some_and(|reply| {
                        Nearness::of(reply) == Nearness::Number && reply != before
                    })
                {
                    let steps = [&parent.steps[..], &[step]].concat();
                    let version = self.version(source, steps, runnable).await?;
                    let is_gain = version
                        .as_ref()
                        .is_some_and(|version| version.standing.score() > parent.standing.score());
                    if is_gain { &mut gains } else { &mut changed }.extend(version);
                } else if is_classic && reply.is_some_and(|reply| !reply.is_over_limit()) {
                    waiting.push((step, source, runnable));
                }
            }
        }
        let kept = &mut self.branches[index].changed;
        kept.extend(changed.into_iter().filter(|version| !version.standing.misses.is_empty()));
        kept.truncate(MOST_WATCHED);
        self.progress.effort.tried += count - not_run;
        self.progress.effort.not_run += not_run;
        (self.on_tried)(self.progress.effort.tried);
        Ok(gains)
    }

    /// Plays the goal's first games. None if it cannot be run.
    pub async fn version(
        &self,
        source: Source,
        steps: Vec<Step>,
        runnable: Runnable<M::Binary>,
    ) -> Result<Option<Version<M::Binary>>, Error> {
        let is_patient = steps.last().is_some_and(|step| step.remedy.kind == Kind::Telling);
        let replies = self
            .screening
            .replies_to(&runnable, &self.goal.games(), MOST_MISSES, is_patient)
            .await?;
        let rank = Rank::of(&self.diff(&source), &steps);
        Ok(replies.map(|replies| Version {
            standing: self.goal.standing(&replies),
            source,
            steps,
            runnable,
            rank,
        }))
    }

    /// The furthest source with no more doubt than that.
    fn best_part(&self, most_doubt: usize) -> Option<&Version<M::Binary>> {
        let first = &self.branches[0].version.standing;
        let branches = self.branches[1..].iter().filter(|branch| branch.doubt <= most_doubt);
        let versions = branches.map(|branch| &branch.version);
        let versions = versions.filter(|version| self.goal.is_clean_gain(first, &version.standing));
        versions.min_by_key(|version| (Reverse(version.standing.score()), version.rank))
    }

    /// An edit that nothing explains may pass games by chance, so the watched state must be better too.
    async fn offer_an_unexplained_part(&mut self) -> Result<(), Error> {
        let explained = self.best_part(0).map_or(self.original, |part| &part.source);
        let is_further =
            |part: &&Version<_>| part.source.text != explained.text && !part.rank.is_not_in_place;
        let Some(part) = self.best_part(DOUBT).filter(is_further) else { return Ok(()) };
        if agreement(self.program, &part.source).await? > agreement(self.program, explained).await?
        {
            self.progress.partial = Some(self.partial(part));
        }
        Ok(())
    }

    fn partial(&self, part: &Version<M::Binary>) -> Repair {
        Repair::Partial { diff: self.diff(&part.source), gain: Gain::PassesMore }
    }

    pub fn diff(&self, edited: &Source) -> Diff {
        Diff { old: self.original.text.clone(), new: edited.text.clone() }
    }
}
