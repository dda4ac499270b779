//! Playing a game: second by second ([`Snake`]), and run by run ([`runs`]).

mod runs;
mod stepping;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "checker")]
pub mod timeline;

pub use stepping::{Snake, Step};

use crate::game::{Cell, Game};

/// What the head hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// It left the board.
    Wall,
    /// It entered a cell of its own body.
    Body,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second in which the game ends: the problem's answer.
    pub answer: u64,
    /// What the head hit.
    pub end: End,
    /// Where it hit, which for a wall is one cell off the board.
    pub cell: Cell,
    /// The snake's length before the fatal move.
    pub length: u64,
}

/// Plays a game to its end in O((K+L) log (K+L)) time and O(K+L) memory, however long it lasts.
///
/// ```
/// use baem::{Game, Side, Turn};
///
/// let game = Game::new(1_000_000_000, vec![], vec![Turn::new(999_999_999, Side::Right)])?;
/// assert_eq!(baem::solve(&game).answer, 1_999_999_999);
/// # Ok::<(), baem::InvalidGame>(())
/// ```
pub fn solve(game: &Game) -> Outcome {
    // A second of stepping costs about what an apple or a turn costs the run engine.
    let longest_possible = game.last_turn() + game.size() as u64;
    if longest_possible <= (game.apples().len() + game.turns().len()) as u64 + 8 {
        Snake::new(game).finish()
    } else {
        runs::play(game).outcome
    }
}
