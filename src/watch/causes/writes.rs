//! Which line changed a variable, or why none did.

use itertools::Itertools;

use super::{Cause, MOST_TESTS, Test};
use crate::watch::following::Following;
use crate::watch::outline::{Kind, Step};
use crate::watch::roles::Place;

impl Following<'_> {
    /// The last step of that second that changed one of them.
    pub fn last_write(&self, places: &[&Place], second: usize) -> Option<Cause> {
        let events = self.events(second);
        let changes = places.iter().flat_map(|place| {
            let is_change = |at: usize| {
                place.read(self.trace.moment(at)) != place.read(self.trace.moment(at - 1))
            };
            self.trace
                .writes_to(place.variable, &events)
                .iter()
                .filter(move |write| is_change(write.at))
        });
        let last = changes.max_by_key(|write| write.at)?;
        Some(last.by.map_or(Cause::Unseen, |step| Cause::Wrote { line: self.step(step).line() }))
    }

    /// The outermost test of that second around a write.
    pub fn guards_of(&self, write: &Cause, second: usize) -> Option<Cause> {
        let line = write.line().filter(|_| second > 0)?;
        let is_around = |(step, test): &(&Step, Test)| {
            let branch = step.branch(test.outcome);
            let lines = [branch.start, branch.end].map(|place| self.outline.code.line_at(place));
            test.outcome
                && !step.leaves(false)
                && (lines[0]..=lines[1]).contains(&line)
                && !self.is_about_the_head(step)
        };
        let tests =
            self.tests(self.events(second)).into_iter().filter(is_around).map(|(_, test)| test);
        Some(tests.take(2).collect_vec()).filter(|tests| !tests.is_empty()).map(Cause::Tested)
    }

    /// The steps that assign to one of them, apart from those that come before the game.
    pub fn assigning(&self, places: &[&Place]) -> Vec<usize> {
        let early = self.trace.steps(self.events(0)).map(|(_, step)| step).collect_vec();
        let assigns = |step: &Step| {
            step.kind == Kind::Simple
                && places.iter().any(|place| step.assigns.contains(&place.variable))
        };
        (0..self.outline.steps.len())
            .filter(|number| assigns(self.step(*number)) && !early.contains(number))
            .collect()
    }

    /// The tests of that second that kept these steps from running.
    pub fn missing_write(&self, second: usize, writers: &[usize]) -> Vec<Cause> {
        let ran = self.trace.steps(self.events(second)).map(|(_, step)| step).collect_vec();
        let skipped = |(step, test): (&Step, Test)| {
            let other = step.branch(!test.outcome);
            let is_skipped = |&&writer: &&usize| {
                other.contains(&self.step(writer).node.range().start) && !ran.contains(&writer)
            };
            Some((
                test,
                self.step(*writers.iter().find(is_skipped)?).line(),
                self.is_about_the_head(step),
            ))
        };
        let all = self.tests(self.events(second)).into_iter().filter_map(skipped).collect_vec();
        // A program may have a turn in each branch of its test for an apple.
        let is_aside =
            |is_about_the_head: bool| is_about_the_head && all.iter().any(|(.., other)| !other);
        let kept = all
            .iter()
            .filter(|(.., is_about_the_head)| !is_aside(*is_about_the_head))
            .take(MOST_TESTS);
        let (tests, lines): (Vec<_>, Vec<_>) =
            kept.map(|(test, line, _)| (test.clone(), *line)).unzip();
        match (second, &lines[..]) {
            (0, _) | (_, []) => vec![Cause::NoWrite],
            (_, &[line]) => vec![Cause::Skipped { tests, line }],
            _ => vec![Cause::Tested(tests), Cause::NoWrite],
        }
    }
}
