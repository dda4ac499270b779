//! Small games on which the roles of a program's variables are found, and the right game by seconds.

use std::collections::BTreeSet;

use crate::engine::timeline::Timeline;
use crate::game::{Cell, Game, Heading};
use crate::mistakes::built_in_game;

use super::trace::Trace;

pub type Cells = BTreeSet<Cell>;

/// Each starts with a straight leg, which even a very wrong program follows.
const GAMES: [&str; 6] = [
    // Every heading. Its apples are on the path only if they are swapped, or moved by one.
    "8/3/4 1/2 3/2 5/7/5 D/8 L/9 D/11 D/14 D/17 L/40 L",
    // It grows between turns, and has a final run.
    "7/4/1 3/1 4/3 5/6 2/4/4 D/7 L/8 D/10 D",
    // It dies on its body.
    "7/5/1 2/1 3/1 5/1 6/4 2/4/5 D/6 D/7 D/30 L",
    // It never turns.
    "7/3/1 3/1 5/4 2/1/20 D",
    // It comes back to an eaten apple.
    "6/2/1 3/5 2/5/3 D/4 D/5 D/6 D/30 D",
    // A program that swaps L and D turns here.
    "6/1/4 2/3/3 L/5 L/6 D",
];
/// The largest board and the longest game among them.
pub const SIDE: i32 = 8;
pub const SECONDS: u64 = 21;

pub fn games() -> Vec<Game> {
    GAMES.map(built_in_game).into()
}

pub struct Probe {
    pub right: Right,
    pub trace: Trace,
}

pub struct Right {
    pub game: Game,
    pub timeline: Timeline,
    /// The head in each second, and then the fatal cell.
    pub path: Vec<Cell>,
}

impl Right {
    pub fn of(game: &Game) -> Self {
        let timeline = Timeline::of(game);
        let alive = (0..timeline.last_second).map(|second| timeline.head_at(second));
        let path = alive.chain([crate::solve(game).cell]).collect();
        Self { game: game.clone(), timeline, path }
    }

    pub fn size(&self) -> i32 {
        self.game.size()
    }

    pub fn answer(&self) -> usize {
        self.path.len() - 1
    }

    pub fn body(&self, second: usize) -> Cells {
        self.timeline.body(second as u64).collect()
    }

    pub fn apples(&self, second: usize) -> Cells {
        self.timeline
            .apples_between(second as u64, Cell::new(1, 1), Cell::new(self.size(), self.size()))
            .collect()
    }

    /// After any turn.
    pub fn heading(&self, second: usize) -> Heading {
        self.timeline.frame(second as u64).heading
    }
}

pub fn heading_between(from: Cell, to: Cell) -> Option<Heading> {
    Heading::CLOCKWISE.into_iter().find(|&heading| from.ahead(heading, 1) == to)
}

#[test]
fn the_probes_are_legal_and_within_their_stated_size() {
    assert!(games().iter().all(Game::is_legal));
    assert_eq!(games().iter().map(Game::size).max(), Some(SIDE));
    assert_eq!(games().iter().map(|game| crate::solve(game).answer).max(), Some(SECONDS));
}
