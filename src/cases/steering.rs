//! Writes a game by steering a live snake, laying apples under its head as it goes.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{LAST_SECOND, Random};
use crate::game::{CORNER, Cell, Game, Heading, Side, Turn};

/// The most apples, and the most turns, of a legal game.
const MOST: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Free,
    /// Free since the last second: a snake one cell longer would die here.
    JustVacated,
    Tail,
    Body,
    Wall,
}

/// One of the up to three ways to go on.
#[derive(Clone, Copy)]
pub struct Move {
    pub turn: Option<Side>,
    pub heading: Heading,
    pub cell: Cell,
    pub ground: Ground,
    pub is_revisit: bool,
}

impl Move {
    pub fn is_safe(&self) -> bool {
        matches!(self.ground, Ground::Free | Ground::JustVacated)
    }
}

pub struct Steering {
    pub random: Random,
    pub size: i32,
    /// The chance, in percent, that a cell visited for the first time holds an apple.
    pub apple_percent: i32,
    pub longest: usize,
    pub second: u64,
    pub is_alive: bool,
    heading: Heading,
    /// Head first.
    body: VecDeque<Cell>,
    vacated: Option<Cell>,
    visited: FxHashSet<Cell>,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
}

impl Steering {
    pub fn new(random: Random, size: i32) -> Self {
        Self {
            random,
            size,
            apple_percent: 0,
            longest: MOST + 1,
            second: 0,
            is_alive: true,
            heading: Heading::Right,
            body: VecDeque::from([CORNER]),
            vacated: None,
            visited: FxHashSet::from_iter([CORNER]),
            apples: Vec::new(),
            turns: Vec::new(),
        }
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn turns_made(&self) -> usize {
        self.turns.len()
    }

    /// Makes the move that `rating` rates highest, straight on if there is a tie, and returns it.
    pub fn go(&mut self, mut rating: impl FnMut(Move, &mut Random) -> i32) -> Move {
        let mut chosen = self.option(None);
        if !self.is_alive {
            return chosen;
        }
        if self.second > 0 && self.turns.len() < MOST {
            let mut best = rating(chosen, &mut self.random);
            for option in [Side::Left, Side::Right].map(|side| self.option(Some(side))) {
                let rated = rating(option, &mut self.random);
                if rated > best {
                    chosen = option;
                    best = rated;
                }
            }
        }
        self.make(chosen);
        chosen
    }

    fn option(&self, turn: Option<Side>) -> Move {
        let heading = turn.map_or(self.heading, |side| self.heading.turned(side));
        let cell = self.body[0].ahead(heading, 1);
        let is_revisit = self.visited.contains(&cell);
        let ground = if !cell.is_on_board(self.size) {
            Ground::Wall
        } else if cell == self.tail() {
            Ground::Tail
        } else if is_revisit && self.body.contains(&cell) {
            Ground::Body
        } else if Some(cell) == self.vacated {
            Ground::JustVacated
        } else {
            Ground::Free
        };
        Move { turn, heading, cell, ground, is_revisit }
    }

    fn make(&mut self, chosen: Move) {
        self.turns.extend(chosen.turn.map(|side| Turn::new(self.second, side)));
        self.second += 1;
        self.heading = chosen.heading;
        self.is_alive = chosen.is_safe();
        if !self.is_alive {
            return;
        }
        let may_grow = self.body.len() < self.longest.min(MOST + 1);
        self.body.push_front(chosen.cell);
        self.vacated = None;
        if self.visited.insert(chosen.cell) && may_grow && self.random.percent(self.apple_percent) {
            self.apples.push(chosen.cell);
        } else {
            self.vacated = self.body.pop_back();
        }
    }

    /// Adds what only a wrong program notices: apples beside the path, and turns after the end.
    pub fn into_game(mut self) -> Game {
        while self.is_alive {
            self.go(|_, _| 0);
        }
        let near: Vec<Cell> = self.apples.iter().chain(&self.body).copied().collect();
        for _ in 0..self.random.pick(&[0, 0, 2, 6, 40]) {
            let cell = self.random.pick(&near);
            let beside = Cell::new(
                cell.row + self.random.between(-1, 1),
                cell.column + self.random.between(-1, 1),
            );
            let extra = self.random.pick(&[beside, beside, cell.transposed()]);
            if self.apples.len() < MOST
                && extra.is_on_board(self.size)
                && self.visited.insert(extra)
            {
                self.apples.push(extra);
            }
        }
        self.random.shuffle(&mut self.apples);

        let mut second = self.second - 1;
        for _ in 0..self.random.pick(&[0, 0, 0, 1, 2, 3]).max(i32::from(self.turns.is_empty())) {
            let gap = self.random.pick(&[1, 1, 1, 2, 5, 40, 9000]);
            second += self.random.between(1, gap) as u64;
            if second <= LAST_SECOND && self.turns.len() < MOST {
                self.turns.push(Turn::new(second, self.random.side()));
            }
        }
        super::legal(self.size, self.apples, self.turns).expect("steering keeps within the limits")
    }
}
