//! What the program did in the second of a difference. Each is a fact of its trace, and no advice:
//! the line that last wrote a variable is rarely the line to fix.

mod cells;
mod crashes;
mod endings;
mod writes;

use std::ops::Range;

use itertools::Itertools;

pub use crashes::{crash, failing_step, spinning};

use super::following::Following;
use super::outline::{Kind, Outline, Step};
use super::roles::Place;
use super::trace::Moment;
use super::value::Value;
use crate::game::Cell;

/// More would not be read.
const MOST_TESTS: usize = 3;
const MOST_VALUES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Wrote {
        line: usize,
    },
    /// It put the cell there, or took it away.
    Changed {
        line: usize,
        is_added: bool,
    },
    /// It took another cell away.
    TookInstead {
        line: usize,
        cell: Cell,
    },
    NoWrite,
    /// It was changed in code that the copy does not tell of.
    Unseen,
    /// These tests kept that line from running.
    Skipped {
        tests: Vec<Test>,
        line: usize,
    },
    /// These tests ran, and decided.
    Tested(Vec<Test>),
    /// It took the fatal cell out of this variable before any test looked there.
    FreedEarly {
        line: usize,
        name: String,
    },
    LoopEnded {
        line: usize,
        values: Values,
    },
    FirstValue {
        line: usize,
        value: i64,
    },
    Printed {
        line: usize,
        values: Values,
    },
    Crashed {
        line: usize,
        values: Values,
    },
    Spins {
        line: usize,
        unchanged: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub line: usize,
    pub outcome: bool,
    pub values: Values,
}

pub type Values = Vec<(String, Shown)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Value(String),
    /// Of a list.
    Empty,
}

impl Cause {
    /// Every line that it speaks of.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::Skipped { tests, line } => {
                tests.iter().map(|test| test.line).chain([*line]).collect()
            }
            Self::Tested(tests) => tests.iter().map(|test| test.line).collect(),
            _ => Vec::from_iter(self.line()),
        }
    }

    pub fn line(&self) -> Option<usize> {
        match self {
            Self::NoWrite | Self::Unseen => None,
            Self::Skipped { tests, .. } | Self::Tested(tests) => {
                tests.first().map(|test| test.line)
            }
            Self::Wrote { line }
            | Self::Changed { line, .. }
            | Self::TookInstead { line, .. }
            | Self::FreedEarly { line, .. }
            | Self::LoopEnded { line, .. }
            | Self::FirstValue { line, .. }
            | Self::Printed { line, .. }
            | Self::Crashed { line, .. }
            | Self::Spins { line, .. } => Some(*line),
        }
    }
}

/// The numbers, texts and pairs that a step reads, and its lists that are empty.
fn values(outline: &Outline, step: &Step, moment: Moment) -> Values {
    let shown = step.reads.iter().filter_map(|&variable| {
        let shown = match moment.value(variable) {
            Value::List(items) if items.is_empty() => Shown::Empty,
            value if value.is_scalar() || value.is_pair() => Shown::Value(value.to_string()),
            _ => return None,
        };
        Some((outline.name(variable).to_owned(), shown))
    });
    shown.take(MOST_VALUES).collect()
}

impl Following<'_> {
    fn step(&self, number: usize) -> &Step<'_> {
        &self.outline.steps[number]
    }

    /// Each test of these events, as it last turned out.
    fn tests(&self, events: Range<usize>) -> Vec<(&Step<'_>, Test)> {
        let all = self.trace.steps(events).filter(|&(_, step)| self.step(step).kind == Kind::Test);
        let last = all.rev().unique_by(|&(_, step)| step).collect_vec();
        let test = |(at, step): (usize, usize)| {
            let step = self.step(step);
            let outcome = self.trace.outcome(at, step, self.outline);
            (
                step,
                Test {
                    line: step.line(),
                    outcome,
                    values: values(self.outline, step, self.trace.moment(at)),
                },
            )
        };
        last.into_iter().rev().map(test).collect()
    }

    fn is_about_the_head(&self, step: &Step) -> bool {
        let positions = self.roles.next_cells.iter().chain([&self.roles.head.position]);
        let bodies = self.roles.bodies.iter().flat_map(|body| body.cells.places());
        names_any(
            step,
            &positions.flat_map(|position| position.places()).chain(bodies).collect_vec(),
        )
    }
}

fn names_any(step: &Step, places: &[&Place]) -> bool {
    places.iter().any(|place| step.mentions.contains(&place.variable))
}
