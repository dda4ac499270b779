//! From a program's replies to named mistakes and the smallest game that shows them.
//!
//! The source is never read. The program is given games, and its replies are compared with what
//! each model predicts. For example, a program prints 5 on a game whose answer is 4:
//!
//! ```text
//!     2 × 2 board, an apple on every other cell, three right turns:
//!     the snake fills the board, and its head comes back to (1,1), where its tail still is.
//!
//!                                   this game    the same loop, away from (1,1)
//!     a right program                   4                     5
//!     start-cell-unmarked               5                     5
//!     tail-moves-first                  5                     6
//!     no-self-collision                 5                     6
//!     the program                       5                     5
//! ```
//!
//! Three models predict 5, so the first game names nothing. They are the [`candidates`]. The second
//! game is chosen because they disagree on it, and the reply leaves only `start-cell-unmarked`.
//! A bug that nobody has modelled might also give 5 and 5. So before it is named, the model must
//! predict new games: some where it says that the program fails, and some where it says it passes.
//!
//! 1. `survey` plays the fixed suite and some generated games.
//! 2. [`confirm`] plays [`experiments`] until one candidate has been confirmed, or none is left.
//! 3. [`smallest`] shrinks the failing game.
//! 4. With no name, [`clues`] finds what the failure depends on.
//!
//! Nothing here depends on how many games the program plays at once.

mod candidates;
mod clues;
mod confirm;
mod experiments;
pub mod explain;
mod run_log;
mod smallest;
#[cfg(test)]
mod tests;

pub use clues::{Clue, Measure};
pub use run_log::ReplySource;

use crate::cases::{mixed, size_order, suite_games};
use crate::engine::{End, solve};
use crate::game::Game;
use crate::mistakes::{Model, Observation};
use run_log::RunLog;

pub struct Diagnosis {
    /// The smallest failing game, with the reply to it under the full limits.
    pub smallest: Observation,
    pub cause: Cause,
}

pub enum Cause {
    Named(Model),
    Unnamed {
        clues: Vec<Clue>,
        /// In the smallest game, the program has gone wrong by this second.
        wrong_by: Option<u64>,
    },
}

/// `passed` are games that were played before, and `failure` is the first that went wrong.
pub async fn diagnose<S: ReplySource>(
    source: &mut S,
    passed: Vec<Observation>,
    failure: Observation,
    seed: u64,
) -> Result<Diagnosis, S::Error> {
    let mut log = RunLog::new(source, passed, failure.clone());
    let mut model = None;
    if survey(&mut log, seed).await? {
        model = confirm::confirmed_model(&mut log, seed).await?;
    }
    let smallest = smallest::find(&mut log, model.as_ref(), failure).await?;
    let cause = match model.filter(|model| log.seen().iter().all(|seen| model.fits(seen))) {
        Some(model) => Cause::Named(model),
        None => Cause::Unnamed {
            clues: clues::find(&mut log, &smallest).await?,
            wrong_by: clues::wrong_by(&mut log, &smallest).await?,
        },
    };
    Ok(Diagnosis { smallest, cause })
}

/// A program that answers none of this many small games will answer none of the rest either.
const FIRST_GAMES: usize = 6;
/// Eight of each kind.
const GENERATED_GAMES: usize = 64;

/// Returns false, early, for a program that answers nothing: there is no more to learn from it.
async fn survey<S: ReplySource>(log: &mut RunLog<'_, S>, seed: u64) -> Result<bool, S::Error> {
    let mut games: Vec<Game> = suite_games().collect();
    games.sort_by_cached_key(size_order);
    // One of the first dies on its body, in case it is only walls that break the program.
    let on_body = games.iter().position(|game| solve(game).end == End::Body).unwrap_or(0);
    games.swap(FIRST_GAMES - 1, on_body);
    log.play(&games[..FIRST_GAMES]).await?;
    if log.seen().iter().all(|seen| seen.reply.is_abnormal()) {
        return Ok(false);
    }
    games.extend(mixed(seed).take(GENERATED_GAMES));
    log.play(&games).await?;
    Ok(true)
}
