//! From a program's replies to named mistakes and the smallest game that shows them.
//!
//! The source is never read. The program is given games, and its replies are compared with those
//! of *models*: programs of our own that each have a known mistake. Here are two games. In both,
//! the snake eats three apples, turns right three times, and runs into its own tail (T).
//!
//! ```text
//!     game A    T → ☆        game B    . T → ☆        A: 2/3/1 2/2 2/2 1/3/1 D/2 D/3 D
//!               ↑   ↓                    ↑   ↓        B: 3/3/1 3/2 3/2 2/3/2 D/3 D/4 D
//!               ☆ ← ☆                  . ☆ ← ☆
//!                                                              A    B
//!     the right answer                                         4    5
//!     start-cell-unmarked   (1,1) is not marked as body        5    5
//!     tail-moves-first      the tail leaves before the test    5    6
//!     no-self-collision     the body is never tested           5    6
//!     the student's program                                    5    5
//! ```
//!
//! Three models print 5 for A, so A names nothing. They are the [`candidates`]. B is played because
//! they disagree on it, and the reply leaves only `start-cell-unmarked`. A bug that nobody has
//! modelled might also give 5 and 5. So before it is named, the model must predict new games: some
//! where it says that the program fails, and some where it says that it passes.
//!
//! 1. `survey` plays the fixed suite and some generated games.
//! 2. [`confirm`] plays [`experiments`] until one candidate has enough [`evidence`], or none is left.
//! 3. If none is, it tries again in a [`scope`] of games in which a second, unknown bug may not show.
//! 4. [`smallest`] shrinks the failing game.
//! 5. With no name, [`clues`] tests what the failure depends on.
//!
//! Nothing here depends on how many games the program plays at once.

mod candidates;
mod clues;
mod confirm;
mod evidence;
mod experiments;
pub mod explain;
pub mod interview;
mod naming;
mod run_log;
mod scope;
mod smallest;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use clues::{Clue, Measure};
pub use naming::Naming;
pub use run_log::ReplySource;

use crate::cases::{mixed, plain, suite_games};
use crate::engine::{End, solve};
use crate::game::Game;
use crate::mistakes::{Model, Observation};
use crate::source::Syntax;
use run_log::RunLog;

#[derive(Clone)]
pub struct Diagnosis {
    /// The smallest failing game, with the reply to it under the full limits.
    pub smallest: Observation,
    pub naming: Option<Naming>,
    /// The named mistake that the smallest game shows, if it shows one.
    pub shown: Option<Model>,
    pub clue: Option<Clue>,
    /// The program was too slow for the whole search.
    pub is_cut_short: bool,
    /// Every game that was played.
    pub seen: Vec<Observation>,
}

// The program's running time by which each step must end. With the first failure and the last
// confirmation, a report then takes about 20 seconds at most.
const SURVEY_ENDS: Duration = Duration::from_secs(5);
const NAMING_ENDS: Duration = Duration::from_secs(9);
const SHRINKING_ENDS: Duration = Duration::from_secs(13);
const CLUES_END: Duration = Duration::from_secs(14);

/// `passed` are games that were played before, and `failure` is the first that went wrong.
pub async fn diagnose<S: ReplySource>(
    source: &mut S,
    passed: Vec<Observation>,
    failure: Observation,
    syntax: Option<Syntax>,
    seed: u64,
) -> Result<Diagnosis, S::Error> {
    let mut log = RunLog::new(source, passed, failure.clone());
    log.allow_until(SURVEY_ENDS);
    let mut naming = None;
    if survey(&mut log, seed).await? {
        log.allow_until(NAMING_ENDS);
        naming = confirm::naming(&mut log, syntax, seed).await?;
    }
    log.allow_until(SHRINKING_ENDS);
    let smallest = smallest::find(&mut log, naming.as_ref(), failure).await?;
    // Shrinking plays new games, and any of them may refute the name.
    let naming = naming.filter(|naming| naming.fits(log.seen()));
    log.allow_until(CLUES_END);
    let clue = if naming.is_none() { clues::find(&mut log, &smallest).await? } else { None };
    let shown = naming.as_ref().and_then(|naming| naming.shown_by(&smallest));
    Ok(Diagnosis {
        smallest,
        naming,
        shown,
        clue,
        is_cut_short: log.is_cut_short,
        seen: log.seen().to_vec(),
    })
}

/// A program that answers none of this many small games will answer none of the rest either.
const FIRST_GAMES: usize = 6;
/// Eight of each kind.
const GENERATED_GAMES: usize = 64;

/// Returns false, early, for a program that answers nothing: there is no more to learn from it.
async fn survey<S: ReplySource>(log: &mut RunLog<'_, S>, seed: u64) -> Result<bool, S::Error> {
    let mut games: Vec<Game> = suite_games().chain(mixed(seed).take(GENERATED_GAMES)).collect();
    // Cheapest first for a program that prints its board each second, in case time runs out.
    games.sort_by_cached_key(|game| solve(game).answer * (game.size() as u64).pow(2));
    // One of the first dies on its body, in case it is only walls that break the program.
    let on_body = games.iter().position(|game| solve(game).end == End::Body).unwrap_or(0);
    games.swap(FIRST_GAMES - 2, on_body);
    // And one keeps away from the last row and column, in case it is only those.
    games.splice(0..0, plain::lasting(3, 10));
    log.play(&games[..FIRST_GAMES]).await?;
    if log.seen().iter().all(|seen| seen.reply.is_abnormal()) {
        return Ok(false);
    }
    log.play(&games).await?;
    Ok(true)
}
