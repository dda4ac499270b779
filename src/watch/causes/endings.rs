//! Why a game ended or went on, and where its answer came from.

use std::ops::Range;

use itertools::Itertools;

use super::cells::Change;
use super::{Cause, MOST_TESTS, Test, names_any, values};
use crate::game::Cell;
use crate::source::Role;
use crate::watch::following::Following;
use crate::watch::outline::{Kind, Step};
use crate::watch::trace::Event;

impl Following<'_> {
    /// The tests of the head that left the game's loop or its function, in these events.
    pub fn fatal_tests(&self, events: Range<usize>) -> Vec<Test> {
        let is_in_game = |step: &Step| {
            let mut loops = self.roles.head.steps.iter().map(|&entry| self.step(entry).node);
            let own = step
                .node
                .ancestors()
                .find(|outer| matches!(outer.role(), Role::Loop | Role::Function));
            loops.any(|looped| Some(looped) == own)
        };
        let is_fatal = |(step, test): &(&Step, Test)| {
            step.leaves(test.outcome) && self.is_about_the_head(step) && is_in_game(step)
        };
        self.tests(events).into_iter().filter(is_fatal).map(|(_, test)| test).collect()
    }

    /// For a second in which the game should have ended on that cell.
    pub fn why_it_went_on(&self, second: usize, cell: Cell) -> Vec<Cause> {
        let events = self.events(second);
        for body in self.roles.bodies.iter().filter(|body| self.is_tested(&body.cells, second)) {
            let tests = self.trace.steps(events.clone()).filter(|&(_, step)| {
                self.step(step).kind == Kind::Test && self.is_about_the_head(self.step(step))
            });
            let looks = tests.filter(|&(_, step)| {
                names_any(self.step(step), &body.cells.places())
                    && (self.step(step).leaves(true) || self.step(step).leaves(false))
            });
            let first_look = looks.map(|(at, _)| at).next();
            let freed = self
                .changes(&body.cells, &events)
                .into_iter()
                .find(|change| change.cells.contains(&(cell, false)));
            if let Some(Change { by: Some(step), .. }) =
                freed.filter(|change| first_look.is_some_and(|look| change.at < look))
            {
                return vec![Cause::FreedEarly {
                    line: self.step(step).line(),
                    name: body.cells.places()[0].name(self.outline),
                }];
            }
        }
        let is_of_body = |step: &Step| {
            self.roles.bodies.iter().any(|body| names_any(step, &body.cells.places()))
        };
        let is_relevant = |step: &Step| match cell.is_on_board(self.right.size()) {
            true => is_of_body(step) || !step.has_inequality(),
            false => step.has_inequality() || !is_of_body(step),
        };
        // A `return` that has run in some helper has found something else, such as an apple.
        let is_in_game = |step: &Step| {
            self.roles
                .head
                .steps
                .iter()
                .any(|&entry| self.step(entry).function() == step.function())
        };
        let could_end = |(step, test): &(&Step, Test)| {
            (step.leaves(!test.outcome) || (step.leaves(test.outcome) && is_in_game(step)))
                && is_relevant(step)
                && self.is_about_the_head(step)
        };
        let tests = self.tests(events).into_iter().filter(could_end);
        let tests = tests
            .take(MOST_TESTS)
            .map(|(_, test)| test)
            .sorted_by_key(|test| test.line)
            .collect_vec();
        Vec::from_iter((!tests.is_empty()).then_some(Cause::Tested(tests)))
    }

    /// For a second in which it ended, or that it never played.
    pub fn why_it_ended(&self, second: usize) -> Vec<Cause> {
        let mut entries = self
            .trace
            .steps(0..self.trace.end())
            .filter(|(_, step)| self.roles.head.steps.contains(step));
        let Some((start, entry)) = entries.next_back().filter(|_| second > 0) else {
            return Vec::new();
        };
        let tests = self.tests(start..self.trace.end());
        let looped = self.step(entry);
        let is_inside = |step: &Step| looped.node.range().contains(&step.node.range().start);
        let leaving =
            tests.into_iter().filter(|(step, test)| is_inside(step) && step.leaves(test.outcome));
        let leaving = leaving.map(|(_, test)| test).take(MOST_TESTS).collect_vec();
        if !leaving.is_empty() {
            return vec![Cause::Tested(leaving)];
        }
        // The loops around it have ended too, unless the last step is still in one.
        let last = self
            .trace
            .steps(0..self.trace.end())
            .next_back()
            .map(|(_, step)| self.step(step).node.range().start);
        let around = [looped.node]
            .into_iter()
            .chain(looped.node.ancestors())
            .filter(|node| node.role() == Role::Loop);
        let ended =
            around.take_while(|node| last.is_none_or(|last| !node.range().contains(&last))).last();
        let step = self
            .outline
            .steps
            .iter()
            .find(|step| Some(step.node) == ended && step.kind != Kind::Entry);
        let is_while = |step: &&Step| step.node.kind() == "while_statement";
        let values = step
            .filter(is_while)
            .map(|step| values(self.outline, step, self.trace.moment(self.trace.end())));
        Vec::from_iter(
            step.map(|step| Cause::LoopEnded {
                line: step.line(),
                values: values.unwrap_or_default(),
            }),
        )
    }

    /// Where the clock gets the value that it starts the game with.
    pub fn first_time(&self) -> Option<Cause> {
        let clock = self.roles.clock.as_ref()?;
        let Cause::Wrote { line } = self.last_write(&[clock], 0)? else { return None };
        Some(Cause::FirstValue { line, value: clock.number(self.moment(0))? })
    }

    /// The step during which the last text was printed.
    pub fn printing_step(&self) -> Option<Cause> {
        let last =
            self.trace.events.iter().rposition(
                |event| matches!(event, Event::Printed(text) if !text.trim().is_empty()),
            )?;
        let Event::Done(step) = *self.trace.events.get(last + 1)? else { return None };
        let step = self.step(step);
        Some(Cause::Printed {
            line: step.line(),
            values: values(self.outline, step, self.trace.moment(last)),
        })
    }
}
