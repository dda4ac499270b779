//! The second of a crash, or of the heading that caused it.

use super::{Difference, Fact};
use crate::watch::causes::{self};
use crate::watch::following::Following;
use crate::watch::outline::Step;
use crate::watch::roles::{Compass, Place};

impl Following<'_> {
    pub fn crash(&self, crash_lines: &[usize]) -> Difference {
        // It may have made its move, and crashed in the rest of that second.
        let is_in_last_move =
            self.course.ends_with_trace && self.course.ends.len() == self.moves + 1;
        let second = self.moves + usize::from(!is_in_last_move);
        let failing = causes::failing_step(self.outline, self.trace, crash_lines);
        let names = |place: &Place| {
            failing.is_some_and(|step| self.outline.steps[step].mentions.contains(&place.variable))
        };
        let causes =
            Vec::from_iter(failing.map(|step| causes::crash(self.outline, self.trace, step)));
        // A heading that no move was ever made with, in the statement that fails.
        let is_strange = |compass: &&Compass| {
            compass.places.iter().any(names)
                && self.last_cell.is_none()
                && self
                    .last_write(&Vec::from_iter(&compass.places), self.turning_second(self.moves))
                    .is_some()
        };
        match self.roles.compass.as_ref().filter(is_strange).filter(|_| self.is_outside_headings())
        {
            Some(_) => {
                let mut earlier = self.wrong_heading_value();
                earlier.causes.extend(causes);
                earlier
            }
            None if second == self.right.answer() && self.has_left_the_game(failing) => {
                self.plain(second, Fact::Answer, causes)
            }
            None => self.plain(second, Fact::Crash, causes),
        }
    }

    fn has_left_the_game(&self, failing: Option<usize>) -> bool {
        let is_later = |step: &Step| {
            let mut loops = self.roles.head.steps.iter().map(|&entry| &self.outline.steps[entry]);
            loops.all(|looped| {
                looped.function() == step.function()
                    && looped.node.range().end <= step.node.range().start
            })
        };
        failing.is_some_and(|step| is_later(&self.outline.steps[step]))
            || !self.fatal_tests(self.events(self.moves + 1)).is_empty()
    }

    fn is_outside_headings(&self) -> bool {
        let values = self
            .roles
            .compass
            .iter()
            .flat_map(|compass| compass.values(self.after_turn(self.moves)));
        matches!(values.map(|value| value.number()).collect::<Vec<_>>()[..], [Some(number)] if !(0..4).contains(&number))
    }

    fn wrong_heading_value(&self) -> Difference {
        let (second, compass) = (self.moves, self.roles.compass.as_ref());
        let places = Vec::from_iter(compass.iter().flat_map(|compass| &compass.places));
        let value = places.first().map(|place| place.read(self.after_turn(second)).to_string());
        let fact = Fact::Heading {
            right: self.right.heading(second),
            own: None,
            value,
            is_unchanged: false,
        };
        let causes = Vec::from_iter(self.last_write(&places, self.turning_second(second)));
        Difference { variable: self.variable(&places), ..self.plain(second, fact, causes) }
    }
}
