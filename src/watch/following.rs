//! One game of a program, read by seconds through the roles of its variables.

use std::ops::Range;

use itertools::Itertools;

use super::outline::{Kind, Outline, ends_program};
use super::probes::{Cells, Right, heading_between};
use super::roles::{Body, Course, Habit, Position, Roles};
use super::trace::{Event, Moment, Trace};
use crate::game::{Cell, Heading};

pub struct Following<'a> {
    pub outline: &'a Outline<'a>,
    pub roles: &'a Roles,
    pub right: &'a Right,
    pub trace: &'a Trace,
    pub course: Course,
    /// The last second whose move it finished.
    pub moves: usize,
    /// The cell that its head was entering when it ended, if that is known.
    pub last_cell: Option<Cell>,
}

impl<'a> Following<'a> {
    /// None if the game's loop is never reached.
    pub fn new(
        outline: &'a Outline<'a>,
        roles: &'a Roles,
        right: &'a Right,
        trace: &'a Trace,
    ) -> Option<Self> {
        let course = roles.head.course(trace);
        let last = course.ends.len().checked_sub(1)?;
        let mut game = Self { outline, roles, right, trace, course, moves: last, last_cell: None };
        let is_unfinished = match game.course.ends_with_trace {
            true => !roles.head.leads && !game.has_finished_last_move(),
            false => roles.enters_fatal_cell && !trace.is_cut && game.next_cell().is_none(),
        };
        game.moves -= usize::from(is_unfinished && last > 0);
        game.last_cell =
            game.course.cells.get(game.moves + 1).copied().or_else(|| game.next_cell());
        Some(game)
    }

    /// For a head that has moved since the last second's step. A loop that ends by its own count
    /// leaves the snake whole, and a game that ends leaves it in the middle of a move.
    fn has_finished_last_move(&self) -> bool {
        let last = self.course.ends.len() - 1;
        let is_right = |body: &Body| self.body_in(body, last) == Some(self.right.body(last));
        let mut bodies = self.roles.bodies.iter().filter(|body| body.is_sure()).peekable();
        last < self.right.answer()
            && self.course.cells[last] == self.right.path[last]
            && !self.is_broken_off()
            && (bodies.peek().is_none() || bodies.any(is_right))
            && self
                .fatal_tests(self.course.ends[last.saturating_sub(1)]..self.trace.end())
                .is_empty()
    }

    /// A statement of its last second has thrown an exception.
    fn is_broken_off(&self) -> bool {
        let start = self.course.ends.iter().rev().nth(1).copied().unwrap_or(0);
        let is_done = |at: usize, step: usize| {
            self.trace.events[at..]
                .iter()
                .any(|event| matches!(*event, Event::Done(done) if done == step))
        };
        let simple = self
            .trace
            .steps(start..self.trace.end())
            .filter(|&(_, step)| self.outline.steps[step].kind == Kind::Simple);
        let last = simple.rev().find(|&(at, step)| !is_done(at, step));
        last.is_some_and(|(_, step)| !self.outline.steps[step].node.descendants().any(ends_program))
    }

    fn next_cell(&self) -> Option<Cell> {
        let last = self.moment(self.moves);
        let end = self.trace.before_return(last.at);
        let changed = self
            .roles
            .next_cells
            .iter()
            .filter(|position| position.read(last) != position.read(end));
        let cells =
            changed.filter_map(|position| position.read(end)).filter(|_| !self.trace.is_cut);
        cells.filter(|cell| cell.distance(self.head(self.moves)) == 1).all_equal_value().ok()
    }

    /// The cells that it holds during that second, in order.
    pub fn cells_in(&self, position: &Position, second: usize) -> Vec<Cell> {
        let events = self.events(second);
        let writes = position
            .places()
            .into_iter()
            .flat_map(|place| self.trace.writes_to(place.variable, &events));
        writes
            .map(|write| write.at)
            .sorted()
            .filter_map(|at| position.read(self.trace.moment(at)))
            .dedup()
            .collect()
    }

    /// Whether two right moves fall into one of its seconds, up to that one. It then moves in code
    /// that was not found to start a second, and all its seconds are in doubt.
    pub fn skips_a_second(&self, last: usize) -> bool {
        (1..=last.min(self.moves + 1)).any(|second| {
            let first = second + usize::from(self.roles.head.leads);
            let cells = self.cells_in(&self.roles.head.position, second);
            let Some(moves @ &[_, later]) = self.right.path.get(first..first + 2) else {
                return false;
            };
            let holds_later = |body: &Body, then| {
                body.cells.read(self.moment(then), self.right.size()).contains(&later)
            };
            let mut bodies = self
                .roles
                .bodies
                .iter()
                .filter(|body| body.is_sure() && body.habit == Habit::Whole);
            cells.windows(2).any(|pair| pair == moves)
                || (self.target(second) == Some(self.right.path[second])
                    && bodies
                        .any(|body| holds_later(body, second) && !holds_later(body, second - 1)))
        })
    }

    /// The seconds in which its head, each body, its apples and its clock are right, added up.
    pub fn agreement(&self) -> usize {
        let in_second = |second: usize| {
            let body = Some(self.right.body(second));
            let bodies = self.roles.bodies.iter().filter(|own| self.body_in(own, second) == body);
            let time =
                self.roles.clock.as_ref().and_then(|clock| clock.number(self.moment(second)));
            let others = [
                self.head(second) == self.right.path[second],
                self.apples(second) == Some(self.right.apples(second)),
                time.is_some_and(|time| (0..=1).contains(&time.wrapping_sub(second as i64))),
            ];
            bodies.count() + others.into_iter().filter(|&is_right| is_right).count()
        };
        (0..self.right.answer().min(self.moves + 1)).map(in_second).sum()
    }

    /// When that second is over.
    pub fn moment(&self, second: usize) -> Moment<'a> {
        self.trace.moment(
            self.course
                .ends
                .get(second)
                .copied()
                .filter(|_| second <= self.moves)
                .unwrap_or(self.trace.end()),
        )
    }

    /// Those of second 0 are all that come before the game.
    pub fn events(&self, second: usize) -> Range<usize> {
        second.checked_sub(1).map_or(0, |before| self.moment(before).at)..self.moment(second).at
    }

    pub fn head(&self, second: usize) -> Cell {
        self.course.cells[second]
    }

    /// The cell that it entered, or tried to enter, in that second.
    pub fn target(&self, second: usize) -> Option<Cell> {
        if second <= self.moves {
            Some(self.head(second))
        } else {
            self.last_cell.filter(|_| second == self.moves + 1)
        }
    }

    /// After any turn. The next move tells, or else its variable.
    pub fn heading(&self, second: usize) -> Option<Heading> {
        match self.target(second + 1) {
            Some(next) => heading_between(self.head(second), next),
            None => self.roles.compass.as_ref()?.meaning(self.after_turn(second)),
        }
    }

    /// The second in which the program makes the turn that follows this one's move.
    pub fn turning_second(&self, second: usize) -> usize {
        second + usize::from(self.roles.compass.as_ref().is_some_and(|compass| compass.is_late))
    }

    pub fn after_turn(&self, second: usize) -> Moment<'a> {
        self.moment(self.turning_second(second))
    }

    pub fn body_in(&self, body: &Body, second: usize) -> Option<Cells> {
        body.read(self.trace, &self.course, second, self.right.size())
    }

    pub fn body(&self, second: usize) -> Option<Cells> {
        self.body_in(self.roles.bodies.first()?, second)
    }

    pub fn apples(&self, second: usize) -> Option<Cells> {
        let apples = self.roles.apples.as_ref()?;
        let moment = self.moment(second + usize::from(apples.is_late && second > 0));
        Some(apples.cells.read(moment, self.right.size()))
    }
}
