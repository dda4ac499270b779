//! Tries edits until one is confirmed, going on from any that fixes a part.

use std::slice;
use std::time::Duration;

use itertools::Itertools;

use super::candidates::{Candidates, Edited};
use super::diff::Diff;
use super::goal::{Goal, answered};
use super::{Effort, Fix, Repair};
use crate::cases::suite_games;
use crate::check::{self, Failure, Options, Report};
use crate::machine::{Error, Machine, Objection, Program, Screening, Warning};
use crate::mistakes::Observation;
use crate::remedies::{self, Remedy};
use crate::source::Source;

const MOST_EDITS: usize = 3;
/// The suite, and at least a thousand generated games.
const CONFIRMING_GAMES: u64 = 1300;
/// Of the edits that suit the named mistake, these are tried however slow the machine is.
const ALWAYS_TRIED: usize = 48;

enum Found {
    Whole(Fix),
    /// A step forward. It was aimed at a named mistake, or else came by chance.
    Part {
        edited: Edited,
        is_aimed: bool,
    },
    Nothing,
}

/// What a search has to show if it is stopped.
#[derive(Default)]
struct Progress {
    effort: Effort,
    partial: Option<Repair>,
}

struct Search<'a, M: Machine> {
    program: &'a Program<M>,
    original: &'a Source,
    options: &'a Options,
    screening: Screening<'a, M>,
    progress: &'a mut Progress,
    on_tried: &'a mut dyn FnMut(usize),
    time: Duration,
    deadline: Duration,
    confirmations: u64,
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
        let Some(Failure { diagnosis, .. }) = report.failure() else { return Ok(None) };
        let screening =
            Screening::new(program, original, &diagnosis.seen, &diagnosis.smallest).await?;
        let deadline = program.machine.now() + time;
        let progress = &mut progress;
        Search {
            program,
            original,
            options,
            screening,
            progress,
            on_tried,
            time,
            deadline,
            confirmations: 0,
        }
        .run(report)
        .await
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
    async fn run(mut self, first: &Report) -> Result<Option<Fix>, Error> {
        let mut current = Edited { source: self.original.clone(), remedies: Vec::new() };
        let mut later_report = None;
        let mut all_aimed = true;
        for edits_left in (0..MOST_EDITS).rev() {
            let report = later_report.as_ref().unwrap_or(first);
            let Some(failure) = report.failure() else { break };
            current = match self.step(&current, report, failure, edits_left > 0).await? {
                Found::Whole(fix) => return Ok(Some(fix)),
                Found::Part { edited, is_aimed } => {
                    all_aimed &= is_aimed;
                    edited
                }
                Found::Nothing => break,
            };
            let Some(mut program) = self.build(&current.source).await? else { break };
            let options =
                Options { own_games: self.options.own_games.clone(), ..Options::default() };
            let report = check::check_replies(&options, &mut program, &mut |_| {}).await?;
            let removed =
                first.mistakes().into_iter().filter(|mistake| !report.mistakes().contains(mistake));
            let removed = removed.collect_vec();
            if all_aimed
                && !first.is_ambiguous()
                && !removed.is_empty()
                && report.failure().is_some()
            {
                self.progress.partial =
                    Some(Repair::Partial { diff: self.diff(&current.source), removed });
            }
            later_report = Some(report);
        }
        Ok(None)
    }

    /// Looks for one more edit.
    async fn step(
        &mut self,
        from: &Edited,
        report: &Report,
        failure: &Failure,
        may_go_on: bool,
    ) -> Result<Found, Error> {
        let lines = suspect_lines(&self.original.name, report, failure);
        let machine = &*self.program.machine;
        let candidates =
            |remedies: &[&'static Remedy]| Candidates::new(machine, from, remedies, &lines);
        for part in Goal::parts(failure).into_iter().filter(|_| may_go_on) {
            if let Some(edited) = self.first_to_meet(&part, candidates(&part.remedies)?).await? {
                return Ok(Found::Part { edited, is_aimed: true });
            }
        }
        let (mut goal, step_forward) = Goal::whole(failure);
        let step_forward = step_forward.filter(|_| may_go_on);
        let others = remedies::ALL.iter().copied().filter(|remedy| !goal.remedies.contains(remedy));
        let is_explained =
            failure.diagnosis.naming.as_ref().is_some_and(|naming| naming.is_complete);
        for (remedies, is_aimed) in [(goal.remedies.clone(), true), (others.collect_vec(), false)] {
            match self.try_all(&mut goal, candidates(&remedies)?, is_aimed, step_forward).await? {
                // With one mistake that explains everything, a part of a fix is only a wrong fix.
                Found::Part { is_aimed: true, .. } if is_explained => {}
                Found::Nothing => {}
                found => return Ok(found),
            }
        }
        Ok(Found::Nothing)
    }

    async fn first_to_meet(
        &mut self,
        goal: &Goal,
        mut candidates: Candidates<'_>,
    ) -> Result<Option<Edited>, Error> {
        while let Some(mut batch) = self.next_batch(&mut candidates, true, self.deadline) {
            let counts = self.screen(&batch, &goal.wanted, true).await?;
            if let Some(index) = counts.iter().position(|&count| count == Some(goal.wanted.len())) {
                return Ok(Some(batch.swap_remove(index)));
            }
            counts.into_iter().for_each(|count| self.count(count.is_some()));
        }
        Ok(None)
    }

    async fn try_all(
        &mut self,
        goal: &mut Goal,
        mut candidates: Candidates<'_>,
        is_aimed: bool,
        step_forward: Option<usize>,
    ) -> Result<Found, Error> {
        // Once there is a step forward, the last third of the time is kept for going on from it.
        let now = self.program.machine.now();
        let earlier_deadline = now + self.deadline.saturating_sub(now) * 2 / 3;
        let mut best: Option<(usize, Edited)> = None;
        while let deadline = if best.is_some() { earlier_deadline } else { self.deadline }
            && let Some(batch) = self.next_batch(&mut candidates, is_aimed, deadline)
        {
            let all = goal.wanted.len();
            let counts = self.screen(&batch, &goal.wanted, is_aimed).await?;
            for (candidate, mut count) in batch.into_iter().zip(counts) {
                if count == Some(all) {
                    match self.confirm(&candidate, goal).await {
                        Ok(Some(fix)) => return Ok(Found::Whole(fix)),
                        Ok(None) => {}
                        Err(Error::Unable(_)) => count = None,
                        Err(error) => return Err(error),
                    }
                }
                self.count(count.is_some());
                if let Some(count) = count
                    && step_forward.is_some_and(|least| count >= least)
                    && best.as_ref().is_none_or(|&(most, _)| count > most)
                {
                    best = Some((count, candidate));
                }
            }
        }
        Ok(best.map_or(Found::Nothing, |(_, edited)| Found::Part { edited, is_aimed }))
    }

    fn next_batch(
        &mut self,
        candidates: &mut Candidates,
        is_aimed: bool,
        deadline: Duration,
    ) -> Option<Vec<Edited>> {
        if candidates.is_empty() {
            return None;
        }
        let effort = &mut self.progress.effort;
        // A compiler that has timed out once would do so for each of them.
        let is_always_tried = is_aimed && candidates.taken < ALWAYS_TRIED && effort.not_run == 0;
        if !is_always_tried && self.program.machine.now() >= deadline {
            effort.ended_by = Some(self.time);
            return None;
        }
        Some(candidates.take(self.screening.batch_size()))
    }

    async fn screen(
        &self,
        batch: &[Edited],
        wanted: &[Observation],
        is_aimed: bool,
    ) -> Result<Vec<Option<usize>>, Error> {
        let sources = batch.iter().map(|edited| edited.source.clone()).collect_vec();
        let is_patient = is_aimed && self.progress.effort.tried < ALWAYS_TRIED;
        self.screening.screen(self.original, &sources, wanted, is_patient).await
    }

    /// Counts an edit that is not the fix.
    fn count(&mut self, was_tried: bool) {
        let effort = &mut self.progress.effort;
        *(if was_tried { &mut effort.tried } else { &mut effort.not_run }) += 1;
        (self.on_tried)(effort.tried);
    }

    /// A game that the candidate fails joins the goal, so that the next like it fails sooner.
    async fn confirm(&mut self, candidate: &Edited, goal: &mut Goal) -> Result<Option<Fix>, Error> {
        if self.confirmations > 0 {
            let again = self.screening.screen(
                self.original,
                slice::from_ref(&candidate.source),
                &goal.wanted,
                true,
            );
            if again.await?[0].is_some_and(|count| count < goal.wanted.len()) {
                return Ok(None);
            }
        }
        let source = self.without_needless_edits(candidate, goal).await?;
        let Some(mut program) = self.build(&source).await? else { return Ok(None) };
        // A new seed each time, since the search has now seen a game of the last one.
        self.confirmations += 1;
        let options = Options {
            games: Some(CONFIRMING_GAMES),
            duration: None,
            seed: CONFIRMING_SEED + self.confirmations,
            plays_on_after_objection: true,
            own_games: self.options.own_games.clone(),
        };
        let tested = check::test(&options, &mut program).await?;
        if let Some(failure) = tested.failure {
            goal.wanted.push(answered(failure.game));
            return Ok(None);
        }
        if let Some(objection) = tested.objection
            && !self.had_before(&objection).await?
        {
            return Ok(None);
        }
        Ok(Some(Fix {
            diff: self.diff(&source),
            games: tested.games,
            remedies: candidate.remedies.clone(),
        }))
    }

    /// An earlier step that came by chance may turn out not to be needed.
    async fn without_needless_edits(
        &self,
        candidate: &Edited,
        goal: &Goal,
    ) -> Result<Source, Error> {
        if candidate.remedies.len() > 1 {
            let texts = self.diff(&candidate.source).with_each_change_undone();
            let mut fewer = texts.iter().map(|text| self.original.with_text(text)).collect_vec();
            let counts = self.screening.screen(self.original, &fewer, &goal.wanted, true).await?;
            if let Some(index) = counts.iter().position(|&count| count == Some(goal.wanted.len())) {
                return Ok(fewer.swap_remove(index));
            }
        }
        Ok(candidate.source.clone())
    }

    /// Whether sanitizers raise the same objection to the unedited program.
    async fn had_before(&self, objection: &Objection) -> Result<bool, Error> {
        let Some(mut original) = self.build(self.original).await? else { return Ok(false) };
        let before = original.sanitize(&suite_games().collect_vec()).await?;
        let words = |objection: &Objection| {
            objection.what.replace(|character: char| character.is_ascii_digit(), "")
        };
        Ok(before.is_some_and(|before| words(&before) == words(objection)))
    }

    /// None if the compiler refuses it.
    async fn build(&self, source: &Source) -> Result<Option<Program<M>>, Error> {
        Ok(Program::build(&self.program.machine, source, self.program.limits).await?.ok())
    }

    fn diff(&self, edited: &Source) -> Diff {
        Diff { old: self.original.text.clone(), new: edited.text.clone() }
    }
}

/// Far from any seed that a user would pass to the check itself.
const CONFIRMING_SEED: u64 = 0x5EED_0000_0000;

/// The lines that a crash or a sanitizer names.
fn suspect_lines(name: &str, report: &Report, failure: &Failure) -> Vec<usize> {
    let crashed = failure.execution.iter().flat_map(|execution| execution.lines_named(name));
    let objected = report.warnings.iter().filter_map(|warning| match warning {
        Warning::UndefinedBehaviour(objection) => objection.line.map(|line| line as usize),
        _ => None,
    });
    crashed.chain(objected).unique().collect()
}
