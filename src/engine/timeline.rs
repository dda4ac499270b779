//! A finished game that can be looked at in any second, without stepping there.
//!
//! Every view draws from this, whether the game was played rightly or by a mistaken program.

use std::ops::Range;

use super::End;
pub use super::runs::{Growth, NEVER, Run};
use crate::game::{Cell, Game, Heading, Problem, Side, Turn};

pub struct Timeline {
    pub problem: Problem,
    pub size: i32,
    /// Never empty. It may go on past `last_second`.
    pub runs: Vec<Run>,
    pub growth: Growth,
    /// Sorted by cell, each with the second in which it vanishes, or [`NEVER`].
    pub apples: Vec<(Cell, u64)>,
    /// The turns at the seconds in which this play makes them, left-over ones included.
    pub turns: Vec<Turn>,
    /// Empty in a right game.
    pub wrong_marks: Vec<WrongMark>,
    pub last_second: u64,
    pub finish: Finish,
    /// How rows and columns are numbered when they are shown.
    pub counts_from_zero: bool,
}

/// What happens in the last second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Hit {
        end: End,
        cell: Cell,
    },
    /// A mistaken program's game can be followed no further, though the snake has hit nothing.
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    LeavesLoop,
    Crashes,
    Hangs,
    /// Which of the two depends on the program.
    CrashesOrHangs,
    ThroughWall,
    OutOfBounds,
    Unknown,
}

/// A cell on which a mistaken program's grid disagrees with its own snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongMark {
    pub cell: Cell,
    pub seconds: Range<u64>,
    /// Marked though the snake is not there. Otherwise it is unmarked though the snake is.
    pub blocked: bool,
}

/// What two plays of one game can differ in. Of several in one second, the earlier is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Finish,
    Head,
    Heading,
    Length,
    Apples,
    Marks,
}

/// The facts of one second. That of a fatal move repeats the position before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub second: u64,
    pub head: Cell,
    /// After any turn.
    pub heading: Heading,
    pub length: u64,
    pub ate: bool,
    pub turned: Option<Side>,
    pub next_turn: Option<Turn>,
    pub finish: Option<Finish>,
}

impl Timeline {
    pub fn of(game: &Game) -> Self {
        let played = super::runs::play(game);
        Self {
            problem: game.problem(),
            size: game.size(),
            runs: played.runs,
            growth: played.growth,
            apples: game.sorted_apples().iter().copied().zip(played.eaten_at).collect(),
            turns: game.turns().to_vec(),
            wrong_marks: Vec::new(),
            last_second: played.outcome.answer,
            finish: Finish::Hit { end: played.outcome.end, cell: played.outcome.cell },
            counts_from_zero: false,
        }
    }

    /// A second past the end gives the last frame, here and in every method below.
    pub fn frame(&self, second: u64) -> Frame {
        let (second, moves) = (second.min(self.last_second), self.moves_by(second));
        let turns_made = self.turns.partition_point(|turn| turn.second <= moves);
        let turn = self.turns[..turns_made].last().filter(|turn| turn.second == second);
        Frame {
            second,
            head: self.head_at(moves),
            heading: self.runs[self.run_at(moves)].heading,
            length: self.growth.length_after(moves),
            ate: second == moves && self.meals().binary_search(&second).is_ok(),
            turned: turn.map(|turn| turn.side),
            next_turn: self.turns.get(turns_made).copied().filter(|_| second < self.last_second),
            finish: (second == self.last_second).then_some(self.finish),
        }
    }

    /// The seconds in which the snake eats.
    pub fn meals(&self) -> &[u64] {
        let Growth::At(meals) = &self.growth else { return &[] };
        &meals[..meals.partition_point(|&meal| meal <= self.moves_by(NEVER))]
    }

    /// The body as a line: the head, each bend, and the tail. A lone head is given twice.
    pub fn corners(&self, second: u64) -> impl Iterator<Item = Cell> {
        let moves = self.moves_by(second);
        let tail = self.growth.tail_after(moves);
        let bends = self.runs[self.run_at(tail) + 1..self.run_at(moves) + 1].iter().rev();
        let bends = bends.filter(move |run| run.start < moves).map(|run| run.from);
        [self.head_at(moves)].into_iter().chain(bends).chain([self.head_at(tail)])
    }

    /// Every cell of the body, head first.
    pub fn body(&self, second: u64) -> impl Iterator<Item = Cell> {
        let moves = self.moves_by(second);
        (self.growth.tail_after(moves)..=moves).rev().map(|then| self.head_at(then))
    }

    /// Which cell of the body, counting the head as 1, is on `cell`.
    pub fn part_on(&self, second: u64, cell: Cell) -> Option<u64> {
        let mut part = 1;
        for (near, far) in self.corners(second).zip(self.corners(second).skip(1)) {
            if near.distance(cell) + cell.distance(far) == near.distance(far) {
                return Some(part + near.distance(cell));
            }
            part += near.distance(far);
        }
        None
    }

    /// The apples still there, from cell `first` to cell `last` in reading order.
    pub fn apples_between(
        &self,
        second: u64,
        first: Cell,
        last: Cell,
    ) -> impl Iterator<Item = Cell> {
        let moves = self.moves_by(second);
        let from = self.apples.partition_point(|&(cell, _)| cell < first);
        let listed = self.apples[from..].iter().take_while(move |&&(cell, _)| cell <= last);
        listed.filter(move |&&(_, gone)| gone > moves).map(|&(cell, _)| cell)
    }

    pub fn wrong_marks_at(&self, second: u64) -> impl Iterator<Item = &WrongMark> {
        let moves = self.moves_by(second);
        self.wrong_marks.iter().filter(move |mark| mark.seconds.contains(&moves))
    }

    /// The first second in which the two boards differ, if they ever do. It costs O(seconds + apples).
    pub fn first_difference(&self, other: &Self) -> Option<(u64, Aspect)> {
        let of_snakes = (0..=self.last_second.min(other.last_second)).find_map(|second| {
            let [ours, theirs] = [self, other].map(|timeline| timeline.frame(second));
            let aspects = [
                (Aspect::Finish, ours.finish != theirs.finish),
                (Aspect::Head, ours.head != theirs.head),
                (Aspect::Heading, ours.heading != theirs.heading),
                (Aspect::Length, ours.length != theirs.length),
            ];
            aspects.into_iter().find(|&(_, differs)| differs).map(|(aspect, _)| (second, aspect))
        });
        let of_apples = self.apples.iter().chain(&other.apples).filter_map(|&(cell, _)| {
            let [ours, theirs] = [self, other].map(|timeline| timeline.apple_gone(cell));
            (ours != theirs).then_some((ours.min(theirs), Aspect::Apples))
        });
        let shared = self.wrong_marks.iter().zip(&other.wrong_marks).take_while(|(a, b)| a == b);
        let shared = shared.count();
        let marks = self.wrong_marks[shared..].iter().chain(&other.wrong_marks[shared..]);
        let marks = marks.filter(|mark| !mark.seconds.is_empty());
        let of_marks = marks.map(|mark| (mark.seconds.start, Aspect::Marks));
        let moves = self.moves_by(NEVER).min(other.moves_by(NEVER));
        of_apples.chain(of_marks).filter(|&(second, _)| second <= moves).chain(of_snakes).min()
    }

    /// The first second without an apple on that cell.
    fn apple_gone(&self, cell: Cell) -> u64 {
        let index = self.apples.binary_search_by_key(&cell, |&(apple, _)| apple);
        index.map_or(0, |index| self.apples[index].1)
    }

    /// A cell in its problem's own terms: `[row, column]`, or `[x, y]` in 10875.
    pub fn coordinates(&self, cell: Cell) -> [i32; 2] {
        let less = i32::from(self.counts_from_zero && self.problem == Problem::Boj3190);
        coordinates(self.problem, self.size, cell).map(|number| number - less)
    }

    /// How many moves have been completed by that second: a fatal one never is.
    pub fn moves_by(&self, second: u64) -> u64 {
        second.min(self.last_second - u64::from(matches!(self.finish, Finish::Hit { .. })))
    }

    /// Where the head is after that many moves.
    pub fn head_at(&self, moves: u64) -> Cell {
        let run = &self.runs[self.run_at(moves)];
        run.from.ahead(run.heading, (moves - run.start) as i32)
    }

    /// The run that the head is on after that many moves, or is about to start.
    pub fn run_at(&self, moves: u64) -> usize {
        self.runs.partition_point(|run| run.start <= moves) - 1
    }
}

/// See [`Timeline::coordinates`].
pub fn coordinates(problem: Problem, size: i32, cell: Cell) -> [i32; 2] {
    let centre = size / 2 + 1;
    match problem {
        Problem::Boj3190 => [cell.row, cell.column],
        Problem::Boj10875 => [cell.column - centre, centre - cell.row],
    }
}
