//! Making games: the fixed suite, generators, and smaller forms of a game. All are legal.

mod generate;
pub mod plain;
mod random;
mod route;
pub mod shrink;
mod stages;
mod steering;
mod suite;
#[cfg(test)]
mod tests;
pub mod tiny;

pub use generate::{Kind, generate, mixed};
pub use random::Random;
pub use stages::{Stage, stages};
pub use suite::{Edge, Purpose, for_export, suite, suite_games};

use crate::game::{Cell, Field, Game, Turn};

/// The largest X, and the length of the longest legal game.
pub const LAST_SECOND: u64 = *Field::Second.legal().end();
pub const LARGEST_BOARD: i32 = *Field::Size.legal().end() as i32;

/// The game, if these parts make a legal one.
pub fn legal(size: i32, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Game> {
    Game::new(size, apples, turns).ok().filter(Game::is_legal)
}

/// The game with these apples instead, if that is legal.
pub fn with_apples(game: &Game, apples: Vec<Cell>) -> Option<Game> {
    legal(game.size(), apples, game.turns().to_vec())
}

/// The game with these turns instead, if that is legal.
pub fn with_turns(game: &Game, turns: Vec<Turn>) -> Option<Game> {
    legal(game.size(), game.apples().to_vec(), turns)
}

pub fn lines(game: &Game) -> usize {
    3 + game.apples().len() + game.turns().len()
}

/// Orders games: fewest lines, then smallest board, then shortest. The last X settles ties.
pub fn size_order(game: &Game) -> (usize, i32, u64, u64) {
    (lines(game), game.size(), crate::engine::solve(game).answer, game.last_turn())
}
