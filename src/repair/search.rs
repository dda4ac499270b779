//! Tries edits until one is confirmed, going on from any that fixes a part.

use std::time::Duration;

use itertools::Itertools;

use super::diff::Diff;
use super::goal::{Goal, answered};
use super::workbench::Workbench;
use super::{Fix, Repair};
use crate::cases::suite_games;
use crate::check::{self, Failure, Objection, Options, Program, Report, Warning};
use crate::mistakes::Observation;
use crate::remedies::{self, Remedy};
use crate::source::Source;

const MOST_EDITS: usize = 3;
/// The suite, and at least a thousand generated games.
const CONFIRMING_GAMES: u64 = 1300;
/// Of the edits that suit the named mistake, these are tried however slow the machine is.
const ALWAYS_TRIED: usize = 48;

/// A source after some edits.
#[derive(Clone)]
struct Edited {
    text: String,
    remedies: Vec<&'static Remedy>,
}

enum Found {
    Whole(Fix),
    /// A step forward. It was aimed at a named mistake, or else came by chance.
    Part {
        edited: Edited,
        is_aimed: bool,
    },
    Nothing,
}

pub struct Search<'a, W> {
    workbench: &'a mut W,
    original: &'a Source,
    on_tried: &'a mut dyn FnMut(usize),
    deadline: Duration,
    tried: usize,
    confirmations: u64,
    is_cut_short: bool,
}

impl<'a, W: Workbench> Search<'a, W> {
    pub fn new(
        workbench: &'a mut W,
        original: &'a Source,
        time: Duration,
        on_tried: &'a mut dyn FnMut(usize),
    ) -> Self {
        let deadline = workbench.now() + time;
        Self {
            workbench,
            original,
            on_tried,
            deadline,
            tried: 0,
            confirmations: 0,
            is_cut_short: false,
        }
    }

    pub async fn run(mut self, first: &Report) -> Result<Repair, W::Error> {
        let mut current = Edited { text: self.original.text.clone(), remedies: Vec::new() };
        let mut later_report = None;
        let mut partial = None;
        let mut all_aimed = true;
        for edits_left in (0..MOST_EDITS).rev() {
            let report = later_report.as_ref().unwrap_or(first);
            let Some(failure) = report.failure() else { break };
            current = match self.step(&current, report, failure, edits_left > 0).await? {
                Found::Whole(fix) => return Ok(Repair::Fixed(fix)),
                Found::Part { edited, is_aimed } => {
                    all_aimed &= is_aimed;
                    edited
                }
                Found::Nothing => break,
            };
            let Some(mut program) =
                self.workbench.build(&self.original.with_text(&current.text)).await?
            else {
                break;
            };
            let report = check::check(&Options::default(), &mut program, &mut |_| {}).await?;
            let removed =
                first.mistakes().into_iter().filter(|mistake| !report.mistakes().contains(mistake));
            let removed = removed.collect_vec();
            if all_aimed
                && !first.is_ambiguous()
                && !removed.is_empty()
                && report.failure().is_some()
            {
                partial = Some(Repair::Partial { diff: self.diff(&current.text), removed });
            }
            later_report = Some(report);
        }
        Ok(partial
            .unwrap_or(Repair::NotFound { tried: self.tried, is_exhausted: !self.is_cut_short }))
    }

    /// Looks for one more edit.
    async fn step(
        &mut self,
        from: &Edited,
        report: &Report,
        failure: &Failure,
        may_go_on: bool,
    ) -> Result<Found, W::Error> {
        let source = self.original.with_text(&from.text);
        let code = source.code();
        let lines = suspect_lines(&self.original.name, report, failure);
        let edited = |remedies: &[&'static Remedy]| {
            let edits = remedies.iter().flat_map(|&remedy| {
                (remedy.edits)(code).into_iter().map(move |edit| (remedy, edit))
            });
            let all = remedies::near_first(code, edits.collect(), &lines)
                .into_iter()
                .map(|(remedy, edit)| (remedy, edit.apply(&code.text)))
                .filter(|(_, text)| *text != code.text)
                .unique_by(|(_, text)| text.clone());
            all.map(|(remedy, text)| Edited {
                text,
                remedies: [&from.remedies[..], &[remedy]].concat(),
            })
            .collect_vec()
        };
        for part in Goal::parts(failure).into_iter().filter(|_| may_go_on) {
            if let Some(edited) = self.first_to_meet(&part, edited(&part.remedies)).await? {
                return Ok(Found::Part { edited, is_aimed: true });
            }
        }
        let (mut goal, step_forward) = Goal::whole(failure);
        let others = remedies::ALL
            .iter()
            .copied()
            .filter(|remedy| !goal.remedies.contains(remedy))
            .collect_vec();
        for (remedies, is_aimed) in [(goal.remedies.clone(), true), (others, false)] {
            let step_forward = step_forward.filter(|_| may_go_on);
            match self.try_all(&mut goal, edited(&remedies), is_aimed, step_forward).await? {
                // With one mistake that explains everything, a part of a fix is only a wrong fix.
                Found::Part { is_aimed: true, .. }
                    if failure
                        .diagnosis
                        .naming
                        .as_ref()
                        .is_some_and(|naming| naming.is_complete) => {}
                Found::Nothing => {}
                found => return Ok(found),
            }
        }
        Ok(Found::Nothing)
    }

    async fn first_to_meet(
        &mut self,
        goal: &Goal,
        candidates: Vec<Edited>,
    ) -> Result<Option<Edited>, W::Error> {
        let mut rest = &candidates[..];
        while let Some(batch) = self.next_batch(&mut rest, candidates.len(), true, self.deadline) {
            let counts = self.screen(batch, &goal.wanted, true).await?;
            if let Some(index) = counts.iter().position(|&count| count == goal.wanted.len()) {
                return Ok(Some(batch[index].clone()));
            }
        }
        Ok(None)
    }

    async fn try_all(
        &mut self,
        goal: &mut Goal,
        candidates: Vec<Edited>,
        is_aimed: bool,
        step_forward: Option<usize>,
    ) -> Result<Found, W::Error> {
        // Once there is a step forward, the last third of the time is kept for going on from it.
        let now = self.workbench.now();
        let earlier_deadline = now + self.deadline.saturating_sub(now) * 2 / 3;
        let mut best: Option<(usize, &Edited)> = None;
        let mut rest = &candidates[..];
        while let deadline = if best.is_some() { earlier_deadline } else { self.deadline }
            && let Some(batch) = self.next_batch(&mut rest, candidates.len(), is_aimed, deadline)
        {
            let all = goal.wanted.len();
            let counts = self.screen(batch, &goal.wanted, is_aimed).await?;
            for (candidate, count) in batch.iter().zip(counts) {
                if count == all
                    && let Some(fix) = self.confirm(candidate, goal).await?
                {
                    return Ok(Found::Whole(fix));
                }
                if step_forward.is_some_and(|least| count >= least)
                    && best.is_none_or(|(most, _)| count > most)
                {
                    best = Some((count, candidate));
                }
            }
        }
        Ok(best
            .map_or(Found::Nothing, |(_, edited)| Found::Part { edited: edited.clone(), is_aimed }))
    }

    fn next_batch<'b>(
        &mut self,
        rest: &mut &'b [Edited],
        all: usize,
        is_aimed: bool,
        deadline: Duration,
    ) -> Option<&'b [Edited]> {
        let is_always_tried = is_aimed && all - rest.len() < ALWAYS_TRIED;
        if !rest.is_empty() && !is_always_tried && self.workbench.now() >= deadline {
            self.is_cut_short = true;
            return None;
        }
        rest.split_off(..rest.len().min(self.workbench.batch_size()))
            .filter(|batch| !batch.is_empty())
    }

    async fn screen(
        &mut self,
        batch: &[Edited],
        wanted: &[Observation],
        is_aimed: bool,
    ) -> Result<Vec<usize>, W::Error> {
        let sources =
            batch.iter().map(|edited| self.original.with_text(&edited.text)).collect_vec();
        let counts =
            self.workbench.screen(&sources, wanted, is_aimed && self.tried < ALWAYS_TRIED).await?;
        self.tried += batch.len();
        (self.on_tried)(self.tried);
        Ok(counts)
    }

    /// A game that the candidate fails joins the goal, so that the next like it fails sooner.
    async fn confirm(
        &mut self,
        candidate: &Edited,
        goal: &mut Goal,
    ) -> Result<Option<Fix>, W::Error> {
        if self.confirmations > 0
            && self.screen(std::slice::from_ref(candidate), &goal.wanted, true).await?
                != [goal.wanted.len()]
        {
            return Ok(None);
        }
        let text = self.without_needless_edits(candidate, goal).await?;
        let Some(mut program) = self.workbench.build(&self.original.with_text(&text)).await? else {
            return Ok(None);
        };
        // A new seed each time, since the search has now seen a game of the last one.
        self.confirmations += 1;
        let seed = CONFIRMING_SEED + self.confirmations;
        let options = Options {
            games: Some(CONFIRMING_GAMES),
            seed,
            plays_on_after_objection: true,
            ..Options::default()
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
            diff: self.diff(&text),
            games: tested.games,
            remedies: candidate.remedies.clone(),
        }))
    }

    /// An earlier step that came by chance may turn out not to be needed.
    async fn without_needless_edits(
        &mut self,
        candidate: &Edited,
        goal: &Goal,
    ) -> Result<String, W::Error> {
        if candidate.remedies.len() > 1 {
            let texts = self.diff(&candidate.text).with_each_change_undone();
            let fewer =
                texts.into_iter().map(|text| Edited { text, remedies: Vec::new() }).collect_vec();
            let counts = self.screen(&fewer, &goal.wanted, true).await?;
            if let Some(index) = counts.iter().position(|&count| count == goal.wanted.len()) {
                return Ok(fewer[index].text.clone());
            }
        }
        Ok(candidate.text.clone())
    }

    /// Whether sanitizers raise the same objection to the unedited program.
    async fn had_before(&mut self, objection: &Objection) -> Result<bool, W::Error> {
        let Some(mut original) = self.workbench.build(self.original).await? else {
            return Ok(false);
        };
        let before = original.sanitize(&suite_games().collect_vec()).await?;
        let words = |objection: &Objection| {
            objection.what.replace(|character: char| character.is_ascii_digit(), "")
        };
        Ok(before.is_some_and(|before| words(&before) == words(objection)))
    }

    fn diff(&self, text: &str) -> Diff {
        Diff { old: self.original.text.clone(), new: text.to_owned() }
    }
}

/// Far from any seed that a user would pass to the check itself.
const CONFIRMING_SEED: u64 = 0x5EED_0000_0000;

/// The lines that a crash or a sanitizer names, as `name:12` or `"name", line 12`.
fn suspect_lines(name: &str, report: &Report, failure: &Failure) -> Vec<usize> {
    let crashed = failure.errors.split(name).skip(1).filter_map(|after| {
        let after = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        after.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
    });
    let objected = report.warnings.iter().filter_map(|warning| match warning {
        Warning::UndefinedBehaviour(objection) => objection.line.map(|line| line as usize),
        _ => None,
    });
    crashed.chain(objected).unique().collect()
}
