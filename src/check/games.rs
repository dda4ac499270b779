//! The games that a check plays: the user's own, the fixed suite, then generated ones.

use std::time::Duration;

use itertools::Itertools;

use crate::cases::{LARGEST_BOARD, Purpose, mixed, suite, suite_games};
use crate::game::Game;

/// Every known mistake fails far sooner, and a slow interpreter still plays them in seconds.
const DEFAULT_COUNT: u64 = 300;

#[derive(Default)]
pub struct Options {
    /// How many games to play after the user's own.
    pub games: Option<u64>,
    /// How long to go on playing.
    pub duration: Option<Duration>,
    pub seed: u64,
    /// Whether thousands more are played if a sanitizer objects to a program that has passed.
    pub plays_on_after_objection: bool,
    /// Each must be legal.
    pub own_games: Vec<OwnGame>,
}

#[derive(Clone)]
pub struct OwnGame {
    pub name: String,
    pub game: Game,
}

/// Where a game came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Own(String),
    Suite(Purpose),
    Generated,
}

impl Options {
    /// How many games there will be, unless only the clock ends them.
    pub(super) fn count(&self) -> Option<u64> {
        let count = self.games.or(self.duration.is_none().then_some(DEFAULT_COUNT))?;
        Some(count.saturating_add(self.own_games.len() as u64))
    }

    pub(super) fn games(&self) -> impl Iterator<Item = Game> {
        let own = self.own_games.iter().map(|own| own.game.clone());
        let count = self.count().and_then(|count| count.try_into().ok());
        own.chain(suite_games()).chain(mixed(self.seed)).take(count.unwrap_or(usize::MAX))
    }

    /// However short the time, the fixed games are played.
    pub(super) fn is_time_up(&self, played: usize, elapsed: Duration) -> bool {
        played >= self.own_games.len() + suite().len()
            && self.duration.is_some_and(|duration| elapsed >= duration)
    }

    pub(super) fn origin(&self, index: usize) -> Origin {
        if let Some(own) = self.own_games.get(index) {
            return Origin::Own(own.name.clone());
        }
        let case = suite().get(index - self.own_games.len());
        case.map_or(Origin::Generated, |case| Origin::Suite(case.purpose))
    }
}

/// Undefined behaviour may spoil one answer in thousands, and C runs that many in seconds.
const GAMES_FOR_UNDEFINED_BEHAVIOUR: usize = 5000;
pub const TIME_FOR_UNDEFINED_BEHAVIOUR: Duration = Duration::from_secs(10);
/// Stale memory is read only once a queue has been used this much.
const MANY_TURNS: usize = 30;

/// Further games, of which half are of the sorts that reach the ends of arrays and queues.
pub fn for_undefined_behaviour(seed: u64) -> impl Iterator<Item = Game> {
    let usual = mixed(seed).skip(DEFAULT_COUNT as usize);
    let large = mixed(!seed)
        .filter(|game| game.turns().len() >= MANY_TURNS || game.size() == LARGEST_BOARD);
    large.interleave(usual).take(GAMES_FOR_UNDEFINED_BEHAVIOUR)
}
