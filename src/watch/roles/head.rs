//! Finds the head, and with it the steps that come once a second.
//!
//! The head is whatever follows the right path furthest, when it is read at those steps.

use itertools::{Itertools, iproduct};

use super::cells::{Axes, Index, Sequence};
use super::place::{Place, Places};
use crate::game::{CORNER, Cell};
use crate::watch::outline::{Kind, Outline};
use crate::watch::probes::{Probe, heading_between};
use crate::watch::trace::{Moment, Trace};

/// Fewer seconds than this, over all the probes, could be chance.
const FEWEST_SECONDS: i64 = 12;
/// A second that is followed, against a step at which the head has not moved.
const POINTS: i64 = 8;
/// The best single steps, to which others are added.
const STARTS: usize = 6;
/// A clock and a heading can pass for a head on a straight leg and its first turn. So two variables
/// must follow the right path through this many turns, or else have names such as these.
const TURNS_FOR_PROOF: usize = 3;
const AXES: [(&str, &str); 8] = [
    ("x", "y"),
    ("r", "c"),
    ("i", "j"),
    ("a", "b"),
    ("h", "w"),
    ("n", "m"),
    ("row", "col"),
    ("row", "column"),
];
/// A program that hangs would otherwise outweigh all that it has followed.
const MOST_IDLE_STEPS: i64 = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Pair {
    Numbers(Place, Place),
    Item(Sequence, Index),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub pair: Pair,
    pub axes: Axes,
}

impl Position {
    pub fn read(&self, moment: Moment) -> Option<Cell> {
        match &self.pair {
            Pair::Numbers(one, other) => self.axes.cell(one.number(moment)?, other.number(moment)?),
            Pair::Item(sequence, index) => {
                sequence.cell(moment, index.read(moment, sequence)?, self.axes)
            }
        }
    }

    pub fn places(&self) -> Vec<&Place> {
        match &self.pair {
            Pair::Numbers(one, other) => vec![one, other],
            Pair::Item(sequence, _) => sequence.places(),
        }
    }

    /// Whether the source alone suggests that it is a cell.
    pub fn looks_like_a_cell(&self, outline: &Outline) -> bool {
        match &self.pair {
            Pair::Numbers(one, other) => {
                one.depth() > 0 || are_axes(&one.name(outline), &other.name(outline))
            }
            Pair::Item(Sequence::Items(..), _) => true,
            Pair::Item(Sequence::Parallel(one, other), _) => {
                are_axes(&one.name(outline), &other.name(outline))
            }
            Pair::Item(Sequence::Packed(..), _) => false,
        }
    }
}

/// Two names that differ only as `head_x` and `head_y` do.
fn are_axes(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(str::to_lowercase);
    let turns_into = |from: &str, to: &str, (old, new): (&str, &str)| {
        from.match_indices(old)
            .any(|(at, _)| [&from[..at], new, &from[at + old.len()..]].concat() == to)
    };
    AXES.into_iter().any(|names| turns_into(&one, &other, names) || turns_into(&other, &one, names))
}

#[derive(Clone)]
pub struct Head {
    pub position: Position,
    /// At each second's step it already holds the next cell.
    pub leads: bool,
    /// The entries of the loops or the function that play a second.
    pub steps: Vec<usize>,
    /// It has followed the right path through several turns.
    pub is_proven: bool,
}

/// A game by seconds.
pub struct Course {
    /// The event at which each second is over. Those of the last may be the end of the trace.
    pub ends: Vec<usize>,
    /// The head in each second. It may be one longer, with a cell that the head was about to enter.
    pub cells: Vec<Cell>,
    /// The last of `ends` is the end of the trace, so that second may be unfinished.
    pub ends_with_trace: bool,
}

impl Head {
    pub fn course(&self, trace: &Trace) -> Course {
        let entries = trace.steps(0..trace.end()).filter(|(_, step)| self.steps.contains(step));
        let mut seconds: Vec<(usize, Cell)> = Vec::new();
        for (at, _) in entries {
            let start = (seconds.is_empty() && !self.leads).then_some(CORNER);
            let Some(cell) = self.position.read(trace.moment(at)).or(start) else { break };
            // The last step before the head moves on has any turn behind it.
            seconds.pop_if(|(_, last)| *last == cell);
            seconds.push((at, cell));
        }
        let end = seconds.last().map(|&(at, _)| trace.before_return(at)).filter(|_| !trace.is_cut);
        let last = end.and_then(|end| self.position.read(end));
        let has_moved =
            |last: &Cell| seconds.last().is_some_and(|&(_, before)| before.distance(*last) == 1);
        // A queue from which the head has just been taken shows the cell before it.
        let is_back = |last: &Cell| {
            matches!(self.position.pair, Pair::Item(..))
                && seconds.iter().rev().nth(1).is_some_and(|(_, earlier)| earlier == last)
        };
        let last = last.filter(has_moved).filter(|last| !is_back(last));
        seconds.extend(last.map(|last| (trace.end(), last)));
        let (ends, cells): (_, Vec<_>) = seconds.into_iter().unzip();
        let cells = self.leads.then_some(CORNER).into_iter().chain(cells).collect();
        Course { ends, cells, ends_with_trace: last.is_some() }
    }
}

impl Course {
    pub fn has_turn(&self) -> bool {
        turns(&self.cells) > 0
    }
}

/// Every position that a program might keep.
pub fn positions(places: &Places, sequences: &[Sequence], probes: &[Probe]) -> Vec<Position> {
    let values = |place: &Place| {
        let moments = probes.iter().flat_map(|probe| {
            probe.trace.writes[place.variable]
                .iter()
                .take(60)
                .map(|write| probe.trace.moment(write.at))
        });
        moments.filter_map(|moment| place.number(moment)).unique().take(4).count()
    };
    let numbers = places
        .scalars
        .iter()
        .map(|place| (place, values(place)))
        .filter(|&(_, count)| count > 0)
        .collect_vec();
    let pairs = numbers
        .iter()
        .array_combinations()
        .filter(|[one, other]| one.0.is_beside(other.0) && one.1.max(other.1) > 3);
    let pairs = pairs.map(|[one, other]| Pair::Numbers(one.0.clone(), other.0.clone()));
    let counters = numbers.iter().filter(|(_, count)| *count > 3);
    let counted =
        iproduct!(counters, [0, -1]).map(|((place, _), more)| Index::At((*place).clone(), more));
    let items = |indexes: Vec<Index>| {
        iproduct!(indexes, sequences).map(|(index, sequence)| Pair::Item(sequence.clone(), index))
    };
    let all = pairs.chain(items(vec![Index::Last, Index::First])).chain(items(counted.collect()));
    iproduct!(all.collect_vec(), Axes::all()).map(|(pair, axes)| Position { pair, axes }).collect()
}

pub fn find(outline: &Outline, positions: &[Position], probes: &[Probe]) -> Option<Head> {
    let is_entry = |&(_, step): &(usize, usize)| outline.steps[step].kind == Kind::Entry;
    let entries = probes
        .iter()
        .map(|probe| probe.trace.steps(0..probe.trace.end()).filter(is_entry).collect_vec())
        .collect_vec();
    let steps = entries.iter().flatten().map(|&(_, step)| step).sorted().dedup().collect_vec();
    // Only what is ever on the first cells of the path is worth scoring. Two probes are enough to tell.
    let is_likely = |position: &&Position| {
        probes.iter().zip(&entries).skip(1).step_by(4).any(|(Probe { right, trace }, entries)| {
            let cells =
                entries.iter().filter_map(|&(at, _)| position.read(trace.moment(at))).collect_vec();
            right.path[1..3].iter().all(|cell| cells.contains(cell))
        })
    };
    let likely = positions
        .iter()
        .filter(is_likely)
        .map(|position| (position, position.looks_like_a_cell(outline)));
    let candidates = iproduct!([false, true], likely.collect_vec()).collect_vec();
    let best_at = |steps: &[usize]| {
        let ticks = entries
            .iter()
            .map(|all| {
                all.iter().filter(|(_, step)| steps.contains(step)).map(|&(at, _)| at).collect_vec()
            })
            .collect_vec();
        let scored = candidates.iter().filter_map(|&(leads, (position, looks_like_a_cell))| {
            let scores = probes
                .iter()
                .zip(&ticks)
                .map(|(probe, ticks)| score(position, leads, probe, ticks));
            let (points, turns) = scores
                .fold((0, 0), |(points, turns), one| (points + one.points, turns.max(one.turns)));
            let head = Head {
                position: position.clone(),
                leads,
                steps: steps.to_vec(),
                is_proven: turns >= TURNS_FOR_PROOF,
            };
            (head.is_proven || looks_like_a_cell)
                .then_some((points + i64::from(looks_like_a_cell), head))
        });
        scored.rev().max_by_key(|(score, _)| *score)
    };
    // A loop comes before a function that it calls, since its variables are in view.
    let is_function =
        |head: &Head| outline.steps[head.steps[0]].node.role() == crate::source::Role::Function;
    let singles = steps
        .iter()
        .filter_map(|&step| best_at(&[step]))
        .sorted_by_key(|(score, head)| (-score, is_function(head)));
    let extended = singles.take(STARTS).map(|mut best| {
        loop {
            let others = steps.iter().filter(|step| !best.1.steps.contains(step));
            let more = others.filter_map(|&step| best_at(&[&best.1.steps[..], &[step]].concat()));
            match more
                .rev()
                .max_by_key(|(score, _)| *score)
                .filter(|(score, _)| *score > best.0 + POINTS / 2)
            {
                Some(better) => best = better,
                None => return best,
            }
        }
    });
    let (score, head) = extended
        .collect_vec()
        .into_iter()
        .rev()
        .max_by_key(|(score, head)| *score - 2 * i64::from(is_function(head)))?;
    (score >= FEWEST_SECONDS * POINTS).then_some(head)
}

struct Score {
    points: i64,
    turns: usize,
}

/// For the seconds in which it follows the right path, up to the one before the end.
fn score(position: &Position, leads: bool, probe: &Probe, ticks: &[usize]) -> Score {
    let path = &probe.right.path[usize::from(leads)..probe.right.answer()];
    let mut followed = 0;
    let mut idle = i64::from(leads);
    for &at in ticks {
        let cell = position.read(probe.trace.moment(at));
        if followed > 0 && cell == Some(path[followed - 1]) {
            idle += 1;
        } else if followed < path.len() && cell == Some(path[followed]) {
            followed += 1;
        } else if followed == 0 && cell.is_none() && !leads {
            // A variable of the loop has no value before the first move.
            followed = 1;
            idle += 1;
        } else {
            break;
        }
    }
    Score {
        points: POINTS * followed as i64 - idle.min(MOST_IDLE_STEPS),
        turns: turns(&path[..followed]),
    }
}

fn turns(cells: &[Cell]) -> usize {
    let moves = cells.iter().tuple_windows().map_while(|(&from, &to)| heading_between(from, to));
    moves.dedup().count().saturating_sub(1)
}
