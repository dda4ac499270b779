//! Sets of games in which one known mistake may be the whole story, though elsewhere it is not.

use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::Observation;

/// Too little of each for a small array, a long snake or a long game to matter.
const SMALL_BOARD: i32 = 12;
const FEW_APPLES_OR_TURNS: usize = 20;
const SHORT_GAME: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everything,
    /// Where the program ends normally.
    Answered,
    Small,
    NoApples,
}

impl Scope {
    pub const ALL: [Self; 4] = [Self::Everything, Self::Answered, Self::Small, Self::NoApples];

    pub fn has_game(self, game: &Game) -> bool {
        match self {
            Self::Everything | Self::Answered => true,
            Self::Small => {
                game.size() <= SMALL_BOARD
                    && game.apples().len().max(game.turns().len()) <= FEW_APPLES_OR_TURNS
                    && solve(game).answer.max(game.last_turn()) <= SHORT_GAME
            }
            Self::NoApples => game.apples().is_empty(),
        }
    }

    pub fn has(self, seen: &Observation) -> bool {
        self.has_game(&seen.game) && !(self == Self::Answered && seen.reply.is_abnormal())
    }
}
