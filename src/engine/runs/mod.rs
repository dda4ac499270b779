//! An engine whose cost does not depend on how long the game lasts.
//!
//! The head's path depends on the turns alone, so it is a list of straight runs. Write on each
//! cell the second in which the head is there:
//!
//! ```text
//!     0 → 1 → 2 → 3 → 4        The head returns to cell 2 in second 8.
//!             ↑       ↓        The body is always the newest `length` cells of the path,
//!             7 ← 6 ← 5        so it dies there exactly when 8 − 2 ≤ its length.
//! ```
//!
//! That gives three steps, none of which visits a second:
//!
//! 1. [`path`] lays the runs end to end, up to the wall.
//! 2. [`meals`] finds when the path first visits each apple, which gives the length at any time.
//! 3. [`collision`] finds the first run that meets a part of the path the tail has not yet left.
//!
//! Steps 2 and 3 sort and sweep, in O((K+L) log (K+L)) time and O(K+L) memory. A game lasts at
//! most 10^7 runs of 10^9 seconds, so seconds fit a `u64` and cells an `i32`.

mod collision;
mod meals;
mod path;
mod sweep;

pub use meals::{Growth, NEVER};
pub use path::Run;

use super::{End, Outcome};
use crate::game::Game;

/// A whole game, as runs. The lists go on to the wall even if the snake hits itself before.
#[cfg_attr(not(feature = "checker"), expect(dead_code, reason = "only views need the lists"))]
pub struct Played {
    pub runs: Vec<Run>,
    /// When each of the game's sorted apples is eaten, or [`NEVER`].
    pub eaten_at: Vec<u64>,
    pub growth: Growth,
    pub outcome: Outcome,
}

pub fn play(game: &Game) -> Played {
    let runs = path::to_the_wall(game);
    let eaten_at = meals::first_visits(&runs, game.sorted_apples());
    let growth = if game.always_grows() {
        Growth::EverySecond
    } else {
        let mut seconds: Vec<u64> = eaten_at.iter().copied().filter(|&at| at != NEVER).collect();
        crate::parallel::sort(&mut seconds, |&second| second);
        Growth::At(seconds)
    };
    let last = runs[runs.len() - 1];
    let (end, answer, cell) = match collision::first(&runs, &growth) {
        Some((second, cell)) => (End::Body, second, cell),
        None => (End::Wall, last.end(), last.to()),
    };
    let outcome = Outcome { answer, end, cell, length: growth.length_after(answer - 1) };
    Played { runs, eaten_at, growth, outcome }
}
