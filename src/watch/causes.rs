//! What the program did in the second of a difference. Each is a fact of its trace, and no advice:
//! the line that last wrote a variable is rarely the line to fix.

use std::ops::Range;

use itertools::Itertools;

use super::following::Following;
use super::outline::{Kind, Outline, Step};
use super::roles::{Body, CellSet, Habit, Marks, Place, Roles, Store};
use super::trace::{Event, Moment, Trace, Write};
use super::value::Value;
use crate::game::Cell;
use crate::source::Role;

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

/// Of a set of cells, at one event.
struct Change {
    at: usize,
    by: Option<usize>,
    /// Each with whether it was added.
    cells: Vec<(Cell, bool)>,
}

impl Cause {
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

/// The step in which the program crashed, if that is sure.
pub fn failing_step(outline: &Outline, trace: &Trace, crash_lines: &[usize]) -> Option<usize> {
    let mut steps = trace
        .steps(0..trace.end())
        .rev()
        .filter(|&(_, step)| outline.steps[step].kind != Kind::Entry);
    if !crash_lines.is_empty() {
        let is_named =
            |step: usize| crash_lines.iter().any(|&line| outline.steps[step].has_line(line));
        return steps.next().map(|(_, step)| step).filter(|&step| is_named(step));
    }
    let (at, step) = steps.next()?;
    let is_last = trace.events[at + 1..].iter().all(|event| matches!(event, Event::Printed(_)));
    (is_last && outline.steps[step].kind != Kind::Other).then_some(step)
}

pub fn crash(outline: &Outline, trace: &Trace, step: usize) -> Cause {
    let step = &outline.steps[step];
    let values = values(outline, step, trace.moment(trace.end()));
    Cause::Crashed { line: step.line(), values }
}

/// The outermost loop that was still repeating when the recorder gave up, if the head stood still.
pub fn spinning(outline: &Outline, trace: &Trace, roles: Option<&Roles>) -> Option<Cause> {
    let late = trace.end() / 2..trace.end();
    let is_unchanged = |variable: &usize| trace.writes_to(*variable, &late).is_empty();
    let head = roles.map(|roles| &roles.head.position);
    let stands = head.is_none_or(|head| {
        trace
            .steps(late.clone())
            .map(|(at, _)| at)
            .filter(|&at| is_entry(outline, trace, at))
            .map(|at| head.read(trace.moment(at)))
            .all_equal()
    });
    let entries = trace.steps(late.clone()).map(|(_, step)| step).filter(|&step| {
        outline.steps[step].kind == Kind::Entry && outline.steps[step].node.role() == Role::Loop
    });
    let (&step, _) = entries
        .counts()
        .iter()
        .filter(|&(_, &count)| count > 2)
        .min_by_key(|&(&step, &count)| (count, step))?;
    let looped = &outline.steps[step];
    let of_head = head.into_iter().flat_map(|head| head.places()).map(|place| place.variable);
    let unchanged = looped.mentions.iter().copied().chain(of_head).unique().filter(is_unchanged);
    let unchanged =
        unchanged.map(|variable| outline.name(variable).to_owned()).take(MOST_VALUES).collect();
    (trace.is_cut && stands).then(|| Cause::Spins { line: looped.line(), unchanged })
}

fn is_entry(outline: &Outline, trace: &Trace, at: usize) -> bool {
    matches!(trace.events[at], Event::Step(step) if outline.steps[step].kind == Kind::Entry)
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

    /// The last step of that second that changed one of them.
    pub(super) fn last_write(&self, places: &[&Place], second: usize) -> Option<Cause> {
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
    pub(super) fn guards_of(&self, write: &Cause, second: usize) -> Option<Cause> {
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
    pub(super) fn assigning(&self, places: &[&Place]) -> Vec<usize> {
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
    pub(super) fn missing_write(&self, second: usize, writers: &[usize]) -> Vec<Cause> {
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

    /// The second in which the program changes this body for that one.
    pub(super) fn writing_second(&self, body: &Body, second: usize) -> usize {
        match body.habit {
            Habit::Whole | Habit::Headless => second,
            Habit::Late | Habit::OldTail => second + 1,
            Habit::Early => second.saturating_sub(1),
        }
    }

    /// Each step that put a cell into the set or took one out.
    fn changes(&self, set: &CellSet, events: &Range<usize>) -> Vec<Change> {
        // A time stamp expires by itself.
        let is_stamped = matches!(set.store, Store::Marked(_, Marks::Above(..)));
        let places = if is_stamped { set.places() } else { set.inputs() };
        let variables = places.into_iter().map(|place| place.variable).unique();
        let writes = variables
            .flat_map(|variable| self.trace.writes_to(variable, events))
            .sorted_by_key(|write| write.at);
        let change = |write: &Write| {
            let [before, after] = [write.at - 1, write.at]
                .map(|at| set.read(self.trace.moment(at), self.right.size()));
            let cells =
                before.symmetric_difference(&after).map(|&cell| (cell, after.contains(&cell)));
            Change { at: write.at, by: write.by, cells: cells.collect() }
        };
        writes.map(change).collect()
    }

    /// Why a cell is wrongly in the set after that second, or wrongly not.
    pub(super) fn cell_causes(
        &self,
        set: &CellSet,
        cell: Cell,
        second: usize,
        is_extra: bool,
    ) -> Vec<Cause> {
        let changes = self.changes(set, &self.events(second));
        if let Some(Change { by, .. }) =
            changes.iter().rev().find(|change| change.cells.contains(&(cell, is_extra)))
        {
            let changed =
                by.map(|step| Cause::Changed { line: self.step(step).line(), is_added: is_extra });
            return changed.into_iter().collect();
        }
        let taken = |change: &Change| match change.cells[..] {
            [(cell, false)] if is_extra && self.right.body(second).contains(&cell) => {
                Some((change.by?, cell))
            }
            _ => None,
        };
        if let Some((step, cell)) =
            changes.iter().rev().find_map(taken).filter(|&(_, cell)| {
                !set.read(self.moment(second), self.right.size()).contains(&cell)
            })
        {
            return vec![Cause::TookInstead { line: self.step(step).line(), cell }];
        }
        if let Some(line) = self.entry_writer(set, cell, second) {
            return vec![Cause::Wrote { line }];
        }
        // The steps that make such a change in other seconds.
        let game = self.moment(0).at..self.trace.end().min(self.moment(second + 20).at);
        let others = self
            .changes(set, &game)
            .into_iter()
            .filter(|change| change.cells.iter().any(|&(_, is_added)| is_added != is_extra));
        self.missing_write(
            second,
            &others.filter_map(|change| change.by).sorted().dedup().collect_vec(),
        )
    }

    /// The line that gave a grid's entry another value in that second, which is no mark either.
    fn entry_writer(&self, set: &CellSet, cell: Cell, second: usize) -> Option<usize> {
        let Store::Marked(place, _) = &set.store else { return None };
        let [first, other] = set.axes.numbers(cell).map(|number| number as usize);
        let entry = |at| {
            place.read(self.trace.moment(at)).items()?.get(first)?.items()?.get(other).cloned()
        };
        let writes = self.trace.writes_to(place.variable, &self.events(second));
        let last =
            writes.iter().rfind(|write| second > 0 && entry(write.at) != entry(write.at - 1))?;
        Some(self.step(last.by?).line())
    }

    /// A grid's entry for that cell, as the source would write it, and its value.
    pub(super) fn entry(&self, body: &Body, cell: Cell, second: usize) -> Option<(String, String)> {
        let Store::Marked(place, Marks::Only(_) | Marks::AllBut(_)) = &body.cells.store else {
            return None;
        };
        let [first, other] = body.cells.axes.numbers(cell).map(|number| number as usize);
        let grid = place.read(self.moment(self.writing_second(body, second)));
        let row = grid.items()?.get(first)?.items().filter(|row| {
            row.iter().all(Value::is_scalar) && row.len() >= self.right.size() as usize
        })?;
        Some((
            format!("{}[{first}][{other}]", place.name(self.outline)),
            row.get(other)?.to_string(),
        ))
    }

    /// Whether a test or a result in that second names it, or a loop goes through it.
    pub(super) fn is_tested(&self, set: &CellSet, second: usize) -> bool {
        let mut steps = self.trace.steps(self.events(second)).map(|(_, step)| self.step(step));
        steps.any(|step| {
            step.kind != Kind::Simple
                && step.node.role() != Role::Function
                && names_any(step, &set.places())
        })
    }

    fn is_about_the_head(&self, step: &Step) -> bool {
        let positions = self.roles.next_cells.iter().chain([&self.roles.head.position]);
        let bodies = self.roles.bodies.iter().flat_map(|body| body.cells.places());
        names_any(
            step,
            &positions.flat_map(|position| position.places()).chain(bodies).collect_vec(),
        )
    }

    /// The tests of the head that left the game's loop or its function, in these events.
    pub(super) fn fatal_tests(&self, events: Range<usize>) -> Vec<Test> {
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
    pub(super) fn why_it_went_on(&self, second: usize, cell: Cell) -> Vec<Cause> {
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
    pub(super) fn why_it_ended(&self, second: usize) -> Vec<Cause> {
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
    pub(super) fn first_time(&self) -> Option<Cause> {
        let clock = self.roles.clock.as_ref()?;
        let Cause::Wrote { line } = self.last_write(&[clock], 0)? else { return None };
        Some(Cause::FirstValue { line, value: clock.number(self.moment(0))? })
    }

    /// The step during which the last text was printed.
    pub(super) fn printing_step(&self) -> Option<Cause> {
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

fn names_any(step: &Step, places: &[&Place]) -> bool {
    places.iter().any(|place| step.mentions.contains(&place.variable))
}
