//! Tries one round of a branch's edits, and keeps those that bring the program further.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use itertools::Itertools;

use super::aim::Round;
use super::branch::{Branch, DOUBT};
use super::candidates::{Candidates, Step};
use super::goal::{MOST_MISSES, Nearness};
use super::search::Search;
use super::version::{Rank, Version};
use crate::machine::{Error, Execution, Machine, NotBuilt, Runnable};
use crate::mistakes::Observation;
use crate::remedies::Kind;
use crate::source::Source;
use crate::watch::{Watched, watch_edited};

/// From one round.
const MOST_BRANCHES: usize = 3;
/// Edits of one source, since watching each takes a build.
const MOST_WATCHED: usize = 4;
/// A late round is long, so it is tried in parts of about this many edits.
const PART_OF_A_ROUND: usize = 256;

impl<M: Machine> Search<'_, M> {
    pub async fn try_a_round(&mut self, index: usize) -> Result<(), Error> {
        let branch = &mut self.branches[index];
        if branch.round() > Some(Round::Likely) && !branch.changed.is_empty() {
            return self.follow_changed_replies(index).await;
        }
        let Some(mut candidates) = branch.candidates.take() else {
            return self.take_aim(index).await;
        };
        let mut gains = Vec::new();
        let mut taken = 0;
        let ends_the_round = |gain: &Version<_>| {
            gain.standing.misses.is_empty() && gain.is_convincing() && !gain.rank.is_not_in_place
        };
        // Where nearly every edit hangs too, patience would use up the time.
        let hangs = branch.version.standing.misses[0].1.is_over_limit();
        let round = candidates.round().unwrap_or(Round::Rest);
        while candidates.round() == Some(round)
            && (round <= Round::Possible || taken < PART_OF_A_ROUND)
            && !self.is_out_of_time()
            && (taken < PART_OF_A_ROUND / 2 || !gains.iter().any(ends_the_round))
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
        self.offer_an_explained_part();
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
}
