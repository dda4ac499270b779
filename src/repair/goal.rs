//! The games that an edited program is to pass, and how far it comes in them.

use itertools::{Itertools, chain};

use crate::cases::{Stage, mixed, size_order, stages, suite_games};
use crate::check::Failure;
use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::{Observation, Reply};

/// Seconds. Longer games cost more than they find, until an edit has passed the rest.
const CHEAP_GAME: u64 = 100;
/// Of the other games that the program was seen to fail.
const FAILURES_KEPT: usize = 4;
const GENERATED_GAMES: usize = 64;
/// A source plays on until it has failed this many.
pub const MOST_MISSES: usize = 3;

pub struct Goal {
    /// The simplest first, so that the first one that a program fails shows only one of its slips.
    games: Vec<(Option<Stage>, Observation)>,
    /// These are played only by a source that passes all of those.
    rest: Vec<Observation>,
}

/// How a source did in the first games of a goal.
#[derive(Clone, Default)]
pub struct Standing {
    pub played: usize,
    /// The index of each game that it failed, with its reply.
    pub misses: Vec<(usize, Reply)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    NoAnswer,
    Text,
    Number,
}

impl Nearness {
    pub fn of(reply: &Reply) -> Self {
        match reply {
            Reply::Number(_) => Self::Number,
            Reply::Text(_) => Self::Text,
            _ => Self::NoAnswer,
        }
    }
}

impl Standing {
    pub fn score(&self) -> usize {
        let near = self.misses.iter().map(|(_, reply)| Nearness::of(reply) as usize);
        3 * (self.played - self.misses.len()) + near.sum::<usize>()
    }

    pub fn passes(&self, index: usize) -> bool {
        index < self.played && self.misses.iter().all(|&(missed, _)| missed != index)
    }
}

fn answered(game: Game) -> Observation {
    let reply = Reply::Number(solve(&game).answer as i64);
    Observation::new(game, reply)
}

impl Goal {
    pub fn of(failure: &Failure) -> Self {
        let failed = failure.diagnosis.seen.iter().filter(|seen| seen.is_failure());
        let failed =
            failed.map(|seen| seen.game.clone()).sorted_by_cached_key(size_order).collect_vec();
        let cheap = failed.iter().filter(|game| solve(game).answer <= CHEAP_GAME).collect_vec();
        let some = cheap.iter().step_by(cheap.len().div_ceil(FAILURES_KEPT).max(1));
        let known = chain!([&failure.diagnosis.smallest.game], some.copied());
        let staged = stages().iter().filter(|(stage, _)| *stage < Stage::Large);
        let games = chain!(
            staged.map(|(stage, game)| (Some(*stage), game)),
            known.map(|game| (None, game))
        );
        let games =
            games.unique_by(|&(_, game)| game).map(|(stage, game)| (stage, answered(game.clone())));
        // No fix is offered that fails a game which the program was seen to fail.
        let rest = chain!(suite_games(), mixed(0).take(GENERATED_GAMES), failed.clone());
        let rest = rest.unique().map(answered).sorted_by_key(|seen| seen.right.answer);
        Self { games: games.collect(), rest: rest.collect() }
    }

    pub fn games(&self) -> Vec<&Observation> {
        self.games.iter().map(|(_, seen)| seen).collect()
    }

    /// Those that come before the program's own failures.
    pub fn staged_games(&self) -> Vec<&Observation> {
        self.games.iter().filter(|(stage, _)| stage.is_some()).map(|(_, seen)| seen).collect()
    }

    pub fn game(&self, index: usize) -> &Observation {
        &self.games[index].1
    }

    pub fn rest(&self) -> Vec<&Observation> {
        self.rest.iter().collect()
    }

    /// A game that a promising edit has failed, so that the next like it fails sooner. Its index.
    pub fn add(&mut self, game: Game) -> usize {
        let known = self.games.iter().position(|(_, seen)| seen.game == game);
        known.unwrap_or_else(|| {
            self.games.push((None, answered(game)));
            self.games.len() - 1
        })
    }

    pub fn standing(&self, replies: &[Reply]) -> Standing {
        let wrong =
            replies.iter().enumerate().filter(|&(index, reply)| *reply != self.game(index).reply);
        let misses = wrong.map(|(index, reply)| (index, reply.clone()));
        Standing { played: replies.len(), misses: misses.collect() }
    }

    /// Whether an edit has cleared the first stage that was failed, and has broken nothing.
    pub fn is_clean_gain(&self, before: &Standing, after: &Standing) -> bool {
        let stage = |standing: &Standing| {
            standing.misses.first().map(|&(index, _)| (self.games[index].0, index))
        };
        let is_cleared = match (stage(before), stage(after)) {
            (Some((Some(old), _)), Some((Some(new), _))) => new > old,
            (Some((_, old)), Some((_, new))) => new > old,
            (_, None) | (None, _) => true,
        };
        is_cleared && after.misses.iter().all(|&(index, _)| !before.passes(index))
    }
}
