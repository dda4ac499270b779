//! What a watched copy did in one game.
//!
//! Its recorder writes into standard output, so that the program's own text keeps its place in
//! time. A record is U+001E, then `S7` before step 7 or `D7` after it, then `|3=VALUE` for each
//! variable that has changed, and a line end. `X` says that the recorder has given up.

use std::collections::HashSet;
use std::ops::Range;

use super::outline::{Kind, Outline, Step};
use super::value::{Reader, Value};

pub enum Event {
    Step(usize),
    /// That step is over.
    Done(usize),
    Printed(String),
}

pub struct Write {
    /// The event with which the new value was seen.
    pub at: usize,
    pub value: Value,
    /// None if no step is known to have made it.
    pub by: Option<usize>,
}

pub struct Trace {
    /// Of the game's board.
    pub size: i32,
    pub events: Vec<Event>,
    /// For each variable.
    pub writes: Vec<Vec<Write>>,
    /// The program went on after the last event.
    pub is_cut: bool,
}

/// The variables as they were at one event.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub trace: &'a Trace,
    pub at: usize,
}

impl Trace {
    /// None if it is not what a recorder writes.
    pub fn read(output: &str, outline: &Outline, size: i32) -> Option<Self> {
        let writes = outline.variables.0.iter().map(|_| Vec::new()).collect();
        let mut trace = Self { size, events: Vec::new(), writes, is_cut: false };
        let mut reader = Reader::default();
        let mut pieces = output.split('\u{1E}');
        trace.print(pieces.next()?);
        for piece in pieces {
            // A program that is stopped may leave half a record.
            let Some((record, printed)) = piece.split_once('\n') else {
                trace.is_cut = true;
                break;
            };
            let mut parts = record.trim_end().split('|');
            let (kind, step) = parts.next()?.split_at_checked(1)?;
            if kind == "X" {
                trace.is_cut = true;
            } else {
                let step = step.parse().ok().filter(|&step| step < outline.steps.len())?;
                let by = (kind == "D").then_some(step);
                for part in parts {
                    let (variable, value) = part.split_once('=')?;
                    let write = Write { at: trace.events.len(), value: reader.read(value)?, by };
                    trace.writes.get_mut(variable.parse::<usize>().ok()?)?.push(write);
                }
                trace.events.push(by.map_or(Event::Step(step), Event::Done));
            }
            trace.print(printed);
        }
        Some(trace)
    }

    fn print(&mut self, text: &str) {
        self.events.extend((!text.is_empty()).then(|| Event::Printed(text.to_owned())));
    }

    /// The program's own text among these events.
    pub fn printed(&self, events: Range<usize>) -> String {
        let text = |event: &'_ Event| {
            if let Event::Printed(text) = event { Some(text.clone()) } else { None }
        };
        self.events[events].iter().filter_map(text).collect()
    }

    pub fn end(&self) -> usize {
        self.events.len()
    }

    pub fn moment(&self, at: usize) -> Moment<'_> {
        Moment { trace: self, at }
    }

    /// The last moment before a call that began earlier than that event returns. In a recursion, the
    /// variables then show their earlier values again.
    pub fn before_return(&self, from: usize) -> Moment<'_> {
        let mut begun = HashSet::new();
        let returns = |event: &Event| match *event {
            Event::Step(step) => {
                begun.insert(step);
                false
            }
            Event::Done(step) => !begun.contains(&step),
            Event::Printed(_) => false,
        };
        let count = self.events[from.min(self.end())..].iter().position(returns);
        self.moment(count.map_or(self.end(), |count| from + count - 1))
    }

    /// Each event with its step.
    pub fn steps(
        &self,
        events: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
        events.filter_map(|at| {
            if let Event::Step(step) = *self.events.get(at)? { Some((at, step)) } else { None }
        })
    }

    /// Those after the first of these events, and up to the last and with it.
    pub fn writes_to(&self, variable: usize, events: &Range<usize>) -> &[Write] {
        let writes = &self.writes[variable];
        let until = |end: usize| writes.partition_point(|write| write.at <= end);
        &writes[until(events.start)..until(events.end).max(until(events.start))]
    }

    /// Whether the test at that event was true. The next step of the same function tells.
    pub fn outcome(&self, at: usize, test: &Step, outline: &Outline) -> bool {
        let later = self.steps(at + 1..self.end()).map(|(_, step)| &outline.steps[step]);
        let mut own = later.filter(|step| step.function() == test.function());
        own.next().is_some_and(|next| {
            next.kind != Kind::Entry && test.branch(true).contains(&next.node.range().start)
        })
    }
}

impl Moment<'_> {
    pub fn value(&self, variable: usize) -> Value {
        let writes = &self.trace.writes[variable];
        writes[..writes.partition_point(|write| write.at <= self.at)]
            .last()
            .map(|write| write.value.clone())
            .unwrap_or_default()
    }
}
