//! Finds the variables that hold the body. A program may have two, such as a queue and a grid.

use itertools::{Itertools, chain, iproduct};

use super::cells::{Axes, CellSet, Index, Marks, Sequence, Store, marks_on};
use super::head::Course;
use super::place::{Place, Places};
use super::second::Second;
use crate::watch::probes::Cells;
use crate::watch::trace::Trace;

/// Of the seconds that are followed, in hundredths.
const MOST: usize = 70;
/// How much better an unusual habit must fit. Otherwise it would be learnt from a bug.
const MARGIN: usize = 12;

/// Right programs differ in what their body holds at the step that starts a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Whole,
    /// The head is added later, or kept apart.
    Headless,
    /// The whole move is made at the start of the next second.
    Late,
    /// The tail leaves at the start of the next second.
    OldTail,
    /// It already holds the next move.
    Early,
}

#[derive(Clone, Debug)]
pub struct Body {
    pub cells: CellSet,
    pub habit: Habit,
    /// How often it is exactly the right body, in hundredths.
    pub fit: usize,
}

impl Body {
    /// The snake that it stands for in that second. None if that cannot be read.
    pub fn read(&self, trace: &Trace, course: &Course, second: usize, size: i32) -> Option<Cells> {
        let at =
            |second: usize| Some(self.cells.read(trace.moment(*course.ends.get(second)?), size));
        let head = *course.cells.get(second)?;
        let is_last = second + 1 == course.ends.len();
        // After the last second such a program has done the rest of the move, and stopped.
        let next = || {
            at(second + 1)
                .or_else(|| is_last.then(|| self.cells.read(trace.moment(trace.end()), size)))
        };
        match self.habit {
            Habit::Whole => at(second),
            Habit::Headless => Some(chain!(at(second)?, [head]).collect()),
            Habit::Late => next(),
            Habit::OldTail => Some(&at(second)? & &next()?),
            Habit::Early => second.checked_sub(1).map_or(Some([head].into()), at),
        }
    }

    pub fn is_sure(&self) -> bool {
        self.fit >= MOST
    }
}

/// The best first.
pub fn find(places: &Places, sequences: &[Sequence], seconds: &[Second]) -> Vec<Body> {
    let mut bodies = Vec::new();
    let counters = places
        .scalars
        .iter()
        .filter(|place| !seconds.iter().map(|second| place.number(second.moment)).all_equal())
        .collect_vec();
    let best_of = |stores: Vec<Store>| {
        best(iproduct!(stores, Axes::all()).map(|(store, axes)| CellSet { store, axes }), seconds)
    };
    for sequence in sequences {
        let whole = best_of(vec![Store::Whole(sequence.clone())]);
        let part = || best(windows(sequence, &counters, seconds).into_iter(), seconds);
        bodies.extend(better(whole, part));
    }
    let moments = seconds.iter().map(|second| (second.moment, second.right.size())).collect_vec();
    for place in &places.lists {
        let marks = marks_on(place, &moments);
        let Some(empty) = marks.first() else { continue };
        let marked = |marks| Store::Marked(place.clone(), marks);
        let only = marks.iter().take(6).map(|mark| Marks::Only(mark.clone()));
        let others =
            marks.iter().take(8).map(|other| Marks::AllBut(vec![empty.clone(), other.clone()]));
        let plain = best_of(chain!(only, others).map(marked).collect());
        let stamped = || {
            let bounds = iproduct!(&counters, chain!([None], counters.iter().map(Some)), -2..=1)
                .filter(|_| marks.len() > 8);
            let stores = bounds.map(|(&time, less, more)| {
                marked(Marks::Above(time.clone(), less.map(|&less| less.clone()), more))
            });
            best_of(stores.collect())
        };
        bodies.extend(better(plain, stamped));
    }
    bodies.sort_by_key(|body| {
        (
            100 - body.fit,
            body.habit != Habit::Whole,
            body.cells.inputs().len(),
            body.cells.places()[0].depth(),
        )
    });
    bodies.into_iter().unique_by(|body| body.cells.places()[0].clone()).collect()
}

/// A reading with more parameters must be nearly exact.
fn better(plain: Option<Body>, other: impl FnOnce() -> Option<Body>) -> Option<Body> {
    let fit = plain.as_ref().map_or(0, |plain| plain.fit);
    if fit + MARGIN > 100 {
        return plain;
    }
    other().filter(|other| other.is_sure() && other.fit >= fit + MARGIN).or(plain)
}

fn best(sets: impl Iterator<Item = CellSet>, seconds: &[Second]) -> Option<Body> {
    let late = seconds.iter().filter(|second| second.number >= 3).step_by(5).collect_vec();
    let is_on_path = |set: &CellSet| {
        let near = late.iter().filter(|second| {
            let cells = set.read(second.moment, second.right.size());
            cells.len() <= (second.right.size() as usize).pow(2) / 2
                && second.right.path[..=second.number].iter().any(|cell| cells.contains(cell))
        });
        near.count() * 4 >= late.len()
    };
    let scored = sets.filter(is_on_path).filter_map(|cells| with_habit(cells, seconds));
    scored
        .collect_vec()
        .into_iter()
        .rev()
        .max_by_key(|body| body.fit + if body.habit == Habit::Whole { MARGIN } else { 0 })
}

fn with_habit(cells: CellSet, seconds: &[Second]) -> Option<Body> {
    let share = |test: &dyn Fn(&Second) -> bool| {
        100 * seconds.iter().filter(|second| test(second)).count() / seconds.len().max(1)
    };
    let has_head =
        share(&|second| cells.read(second.moment, second.right.size()).contains(&second.head()));
    let fitted = |habit| {
        let mut body = Body { cells: cells.clone(), habit, fit: 0 };
        body.fit = share(&|second| {
            body.read(second.moment.trace, second.course, second.number, second.right.size())
                == Some(second.right.body(second.number))
        });
        body
    };
    let habits =
        if has_head > 50 { [Habit::OldTail, Habit::Early] } else { [Habit::Late, Habit::Headless] };
    let whole = fitted(Habit::Whole);
    let unusual = habits.into_iter().map(fitted).rev().max_by_key(|body| body.fit);
    // A wrong program's body may seldom be right. It is still where each new head is put.
    let is_given_heads =
        || share(&|second| second.number == 0 || second.is_put_into(&cells)) >= MOST;
    let unusual = unusual.filter(|body| body.fit >= (whole.fit + MARGIN).max(100 - MARGIN));
    unusual.or_else(|| (whole.is_sure() || is_given_heads()).then_some(whole))
}

/// The parts of a sequence that begin at its head, if it holds the heads of earlier seconds too.
fn windows(sequence: &Sequence, counters: &[&Place], seconds: &[Second]) -> Vec<CellSet> {
    let at = iproduct!(counters, [0, -1, 1]).map(|(&place, more)| Index::At(place.clone(), more));
    let indexes = chain!([Index::First, Index::Last], at).collect_vec();
    let mut sets = Vec::new();
    for (head, axes) in iproduct!(&indexes, Axes::all()) {
        let is_head = |second: &&Second| {
            let cell = head
                .read(second.moment, sequence)
                .and_then(|index| sequence.cell(second.moment, index, axes));
            second.right.path[second.number.saturating_sub(1)..=second.number]
                .iter()
                .any(|&near| Some(near) == cell)
        };
        if 100 * seconds.iter().filter(is_head).count() < MOST * seconds.len() {
            continue;
        }
        let between = indexes.iter().flat_map(|tail| [(tail, head), (head, tail)]);
        let between = between
            .map(|(first, last)| Store::Between(sequence.clone(), first.clone(), last.clone()));
        let counted = iproduct!(counters, [0, 1, -1], [false, true]);
        let counted = counted.map(|(&length, more, is_forward)| {
            Store::Counted(sequence.clone(), head.clone(), length.clone(), more, is_forward)
        });
        // The count of cells is quick to test, and rules out nearly all.
        let has_length = |set: &CellSet| {
            let sampled = seconds.iter().step_by(4).map(|second| {
                set.read(second.moment, second.right.size())
                    .len()
                    .abs_diff(second.right.body(second.number).len())
                    <= 1
            });
            sampled.filter(|fits| !fits).nth(seconds.len() / 16).is_none()
        };
        sets.extend(
            chain!(counted, between).map(|store| CellSet { store, axes }).filter(has_length),
        );
    }
    sets
}
