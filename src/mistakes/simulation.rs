//! The shared game loop: a grid and a queue, as students write it, played by the given [`Rules`].

use std::collections::VecDeque;

use super::rules::{EarlyTail, FinalRun, Marks, Outside, Rules, Skips, Stray, TailGuess, Wall};
use crate::engine::End;
use crate::game::{CORNER, Cell, Game, Heading, Turn};

/// Why the loop goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Hit(End, Cell),
    Crashes,
    /// It indexes outside an array. What follows depends on the language.
    OutOfBounds,
    /// The same, by moving its head off the board.
    ThroughWall,
    /// It has survived this second, but where it now takes its tail to be cannot be told.
    LosesTail,
    /// What it does next cannot be told.
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub struct Square {
    pub apple: bool,
    /// How many times the program has this cell as body.
    pub marks: u8,
}

/// Room around the board for walls that are too far.
const MARGIN: i32 = 2;

pub struct Simulation<'a> {
    rules: &'a Rules,
    size: i32,
    grid: Vec<Square>,
    /// Tail first. A program that guesses its tail uses only its length.
    queue: VecDeque<Cell>,
    guessed_tail: Cell,
    guessed_tail_heading: Heading,
    /// The tail has had more than one neighbour to choose from.
    tail_is_doubtful: bool,
    heading_index: i32,
    /// In the last second that was played.
    ate: bool,
    pub turns_made: usize,
    pub turns: Vec<Turn>,
    pub last_turn: u64,
    pub second: u64,
    pub head: Cell,
    pub heading: Heading,
    /// The cell that the tail left in this second, or none if the snake grew.
    pub cleared: Option<Cell>,
    pub halt: Option<Halt>,
}

impl<'a> Simulation<'a> {
    pub fn new(game: &Game, rules: &'a Rules) -> Self {
        let (turns, last_turn) = rules.turns(game);
        let start = rules.start.unwrap_or(CORNER);
        let mut simulation = Self {
            rules,
            size: game.size(),
            grid: vec![Square::default(); (game.size() + 2 * MARGIN).pow(2) as usize],
            queue: VecDeque::with_capacity(game.apples().len() + 2),
            guessed_tail: start,
            guessed_tail_heading: Heading::Right,
            tail_is_doubtful: false,
            heading_index: rules.heading_index.map_or(0, |index| index.start),
            ate: false,
            turns_made: 0,
            turns,
            last_turn,
            second: 0,
            head: start,
            heading: if rules.starts_down { Heading::Down } else { Heading::Right },
            cleared: None,
            halt: None,
        };
        if rules.early_tail != Some(EarlyTail::EmptyQueue) {
            simulation.queue.push_back(start);
        }
        simulation.square(rules.marked_as_start.unwrap_or(start)).marks =
            u8::from(!rules.start_unmarked);
        simulation.halt = simulation.lay_apples(game).and_then(|()| simulation.turn()).err();
        simulation
    }

    /// Plays a second, which must not be after a halt.
    pub fn step(&mut self) {
        self.second += 1;
        self.halt = self.advance().and_then(|()| self.turn()).err();
    }

    pub fn square(&mut self, cell: Cell) -> &mut Square {
        let row = cell.row + MARGIN - 1;
        let column = cell.column + MARGIN - 1;
        &mut self.grid[(row * (self.size + 2 * MARGIN) + column) as usize]
    }

    /// The bug of the loop after the last turn, once that loop is running.
    pub fn final_run(&self) -> Option<FinalRun> {
        self.rules.final_run.filter(|_| self.second > self.last_turn)
    }

    fn lay_apples(&mut self, game: &Game) -> Result<(), Halt> {
        for &apple in game.apples() {
            let apple = self.rules.apple(apple);
            self.test_grid_holds(apple)?;
            if self.rules.apples_fill_column && !self.square(apple).apple {
                self.set_column_of_apples(apple.column, true);
            }
            self.square(apple).apple = true;
            if apple.row.max(apple.column) > self.size {
                match self.rules.apple_outside {
                    Outside::Crashes => return Err(Halt::Crashes),
                    Outside::Corrupts => return Err(Halt::Unknown),
                    Outside::Harmless => {}
                }
            }
        }
        Ok(())
    }

    fn set_column_of_apples(&mut self, column: i32, apple: bool) {
        (1..=self.size).for_each(|row| self.square(Cell::new(row, column)).apple = apple);
    }

    fn test_grid_holds(&self, cell: Cell) -> Result<(), Halt> {
        match self.rules.small_board.filter(|board| board.lacks(cell, self.size)) {
            Some(board) => Err(if board.crashes { Halt::Crashes } else { Halt::Unknown }),
            None => Ok(()),
        }
    }

    fn advance(&mut self) -> Result<(), Halt> {
        let head = self.head.ahead(self.heading, 1);
        let eats = self.square(head).apple && self.final_run() != Some(FinalRun::IgnoresApples);
        // A shifted apple may or may not have overwritten a wall or the snake's first mark.
        if eats && (head == CORNER || !head.is_on_board(self.size)) {
            return Err(Halt::Unknown);
        }
        let is_through_wall = self.test_wall(head)?;
        self.test_grid_holds(head)?;

        let always_grows =
            self.rules.always_grows || self.final_run() == Some(FinalRun::AlwaysGrows);
        let mut tail_moves = !eats && !always_grows;
        self.cleared = None;
        if tail_moves && self.rules.early_tail == Some(EarlyTail::PopsThenTests) {
            self.move_tail(head)?;
            tail_moves = false;
        }
        self.test_body(head, eats)?;

        self.head = head;
        let marks_first = self.rules.marks == Marks::MarkThenClear;
        if tail_moves && !marks_first {
            self.move_tail(head)?;
        }
        self.occupy(head, eats);
        if tail_moves && marks_first {
            self.move_tail(head)?;
        }
        self.ate = eats;
        if is_through_wall { Err(Halt::ThroughWall) } else { Ok(()) }
    }

    /// Says whether the head has left the board where there is no wall.
    fn test_wall(&self, head: Cell) -> Result<bool, Halt> {
        let room = head.room(self.heading, self.size);
        let along_wall = if self.heading.vector().0 == 0 { head.row } else { head.column };
        let hits = match self.rules.walls[self.heading as usize] {
            Wall::Missing if room < 0 => return Ok(true),
            Wall::OpenAtEnd if room < 0 && along_wall == self.size => return Ok(true),
            Wall::InPlace | Wall::Missing | Wall::OpenAtEnd => room < 0,
            Wall::TooFar => room < -1,
            Wall::TooNear => room < 1,
        };
        // A left wall that is too near also runs under the snake's first column.
        let is_in_left_wall =
            head.column == 1 && self.rules.walls[Heading::Left as usize] == Wall::TooNear;
        if hits || is_in_left_wall { Err(Halt::Hit(End::Wall, head)) } else { Ok(false) }
    }

    fn test_body(&mut self, head: Cell, eats: bool) -> Result<(), Halt> {
        let skips_tail = self.rules.early_tail == Some(EarlyTail::SkipsTailCell)
            || (self.rules.early_tail == Some(EarlyTail::AfterEating) && self.ate);
        let is_skipped_tail = skips_tail && self.queue.front() == Some(&head);
        let is_in_marked_column = self.rules.body_fills_column
            && head.column == self.head.column
            && head.is_on_board(self.size);
        let is_untested = self.rules.passes_through
            || self.final_run() == Some(FinalRun::PassesThrough)
            || (eats && self.rules.eats_before_body_test);
        if !is_untested
            && (is_in_marked_column || self.square(head).marks > u8::from(is_skipped_tail))
        {
            return Err(Halt::Hit(End::Body, head));
        }
        Ok(())
    }

    fn occupy(&mut self, head: Cell, eats: bool) {
        let rules = self.rules;
        self.queue.push_back(head);
        if eats && rules.apples_fill_column && !rules.keeps_apples {
            self.set_column_of_apples(head.column, false);
        }
        let square = self.square(head);
        square.apple &= !eats || rules.keeps_apples || rules.tail_clears_apples;
        if !(eats && rules.eaten_cell_unmarked) {
            square.marks =
                if rules.marks == Marks::List { square.marks.saturating_add(1) } else { 1 };
        }
    }

    fn move_tail(&mut self, head: Cell) -> Result<(), Halt> {
        let queued = if self.rules.clears_behind_head {
            self.queue.pop_back()
        } else {
            self.queue.pop_front()
        };
        let queued = queued.ok_or(Halt::Crashes)?;
        let Some(guess) = self.rules.tail_guess else {
            self.clear(queued);
            return Ok(());
        };
        let tail = match guess {
            TailGuess::AnyNeighbour => queued,
            TailGuess::Straight => head.ahead(self.heading, -1 - self.queue.len() as i32),
            TailGuess::Heading { .. }
            | TailGuess::Neighbour { .. }
            | TailGuess::EveryNeighbour { .. } => self.guessed_tail,
        };
        self.test_guessed_tail(guess, tail)?;
        self.clear(tail);
        self.guess_next_tail(guess, tail, head)
    }

    fn clear(&mut self, tail: Cell) {
        let clears_apple = self.rules.tail_clears_apples;
        let square = self.square(tail);
        square.marks = square.marks.saturating_sub(1);
        square.apple &= !clears_apple;
        self.cleared = Some(tail);
    }

    fn test_guessed_tail(&mut self, guess: TailGuess, tail: Cell) -> Result<(), Halt> {
        let stray =
            if let TailGuess::Heading { stray, .. } = guess { stray } else { Stray::Harmless };
        if !tail.is_on_board(self.size) {
            let hits_wall = stray == Stray::HitsWall;
            return Err(if hits_wall { Halt::Hit(End::Wall, tail) } else { Halt::LosesTail });
        }
        // A stray tail wipes out an apple, but only in a program that keeps both on one grid.
        let Square { apple, marks } = *self.square(tail);
        if self.tail_is_doubtful || (apple && marks == 0) {
            return Err(Halt::LosesTail);
        }
        if stray == Stray::Crashes && marks == 0 { Err(Halt::Crashes) } else { Ok(()) }
    }

    fn guess_next_tail(&mut self, guess: TailGuess, tail: Cell, head: Cell) -> Result<(), Halt> {
        let way = match guess {
            TailGuess::Straight => return Ok(()),
            TailGuess::AnyNeighbour => {
                let touched = Heading::CLOCKWISE.into_iter().filter(|&way| self.is_body(tail, way));
                self.tail_is_doubtful = touched.count() > 1;
                return Ok(());
            }
            TailGuess::EveryNeighbour { order } => {
                for way in order {
                    if self.is_body(self.guessed_tail, way) {
                        self.guessed_tail = self.guessed_tail.ahead(way, 1);
                    }
                }
                return Ok(());
            }
            TailGuess::Heading { after_turn, .. } => match self.turn_due() {
                Some(turn) if after_turn => self.heading.turned(turn.side),
                Some(_) | None => self.heading,
            },
            TailGuess::Neighbour { order, straight_first } => {
                let straight = straight_first.then_some(self.guessed_tail_heading);
                match straight.into_iter().chain(order).find(|&way| self.is_body(tail, way)) {
                    Some(way) => way,
                    None if tail.ahead(self.heading, 1) == head => self.heading,
                    None => return Err(Halt::LosesTail),
                }
            }
        };
        self.guessed_tail = tail.ahead(way, 1);
        self.guessed_tail_heading = way;
        Ok(())
    }

    fn is_body(&mut self, beside: Cell, way: Heading) -> bool {
        self.square(beside.ahead(way, 1)).marks > 0
    }

    fn turn_due(&self) -> Option<Turn> {
        self.turns.get(self.turns_made).copied().filter(|turn| turn.second == self.second)
    }

    fn turn(&mut self) -> Result<(), Halt> {
        let Some(Turn { side, .. }) = self.turn_due() else { return Ok(()) };
        if let Some(skips) = self.rules.eating_skips.filter(|_| self.ate) {
            let end = if skips == Skips::ThatTurn { self.turns_made + 1 } else { self.turns.len() };
            self.turns.drain(self.turns_made..end);
            return Ok(());
        }
        self.turns_made += 1;
        if let Some(index) = self.rules.heading_index {
            self.heading_index = index.turned(self.heading_index, side).ok_or(Halt::OutOfBounds)?;
        }
        self.heading = match self.rules.turn_table {
            Some(table) => table.turned(self.heading, side),
            None => self.heading.turned(side),
        };
        Ok(())
    }
}
