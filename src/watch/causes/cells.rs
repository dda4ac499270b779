//! Why a cell is in a body or among the apples, or is not.

use std::ops::Range;

use itertools::Itertools;

use super::{Cause, names_any};
use crate::game::Cell;
use crate::source::Role;
use crate::watch::following::Following;
use crate::watch::outline::Kind;
use crate::watch::roles::{Body, CellSet, Habit, Marks, Store};
use crate::watch::trace::Write;
use crate::watch::value::Value;

/// Of a set of cells, at one event.
pub struct Change {
    pub at: usize,
    pub by: Option<usize>,
    /// Each with whether it was added.
    pub cells: Vec<(Cell, bool)>,
}

impl Following<'_> {
    /// The second in which the program changes this body for that one.
    pub fn writing_second(&self, body: &Body, second: usize) -> usize {
        match body.habit {
            Habit::Whole | Habit::Headless => second,
            Habit::Late | Habit::OldTail => second + 1,
            Habit::Early => second.saturating_sub(1),
        }
    }

    /// Each step that put a cell into the set or took one out.
    pub fn changes(&self, set: &CellSet, events: &Range<usize>) -> Vec<Change> {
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
    pub fn cell_causes(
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
    pub fn entry(&self, body: &Body, cell: Cell, second: usize) -> Option<(String, String)> {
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
    pub fn is_tested(&self, set: &CellSet, second: usize) -> bool {
        let mut steps = self.trace.steps(self.events(second)).map(|(_, step)| self.step(step));
        steps.any(|step| {
            step.kind != Kind::Simple
                && step.node.role() != Role::Function
                && names_any(step, &set.places())
        })
    }
}
