//! Plays games on the program, remembers the replies, and keeps count.

use std::time::Duration;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::game::Game;
use crate::mistakes::{Observation, Reply};

/// The runs that a diagnosis may spend: about as many as a right program is given.
const MOST_RUNS: usize = 330;

/// A program as the diagnosis sees it: give games, get replies.
pub trait ReplySource {
    /// Why the program cannot be run at all, which is never the program's own fault.
    type Error;

    /// How long its runs have taken so far.
    fn time_spent(&self) -> Duration;

    /// The replies to the first few of these games, at least one.
    /// Once the program has been seen to hang, it may be given less than the full time limit.
    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, Self::Error>;

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, Self::Error>;
}

pub struct RunLog<'a, S> {
    source: &'a mut S,
    seen: Vec<Observation>,
    index: FxHashMap<Game, usize>,
    runs: usize,
    /// Both are readings of [`ReplySource::time_spent`].
    started: Duration,
    deadline: Duration,
    pub is_cut_short: bool,
}

impl<'a, S: ReplySource> RunLog<'a, S> {
    pub fn new(source: &'a mut S, mut seen: Vec<Observation>, failure: Observation) -> Self {
        seen.push(failure);
        let index = seen.iter().enumerate().map(|(at, seen)| (seen.game.clone(), at)).collect();
        let started = source.time_spent();
        Self { source, seen, index, runs: 0, started, deadline: started, is_cut_short: false }
    }

    /// Games are played until they have taken this long in all.
    pub fn allow_until(&mut self, time: Duration) {
        self.deadline = self.started + time;
    }

    pub fn seen(&self) -> &[Observation] {
        &self.seen
    }

    pub fn failures(&self) -> impl Iterator<Item = &Observation> {
        self.seen.iter().filter(|seen| seen.is_failure())
    }

    pub fn recall(&self, game: &Game) -> Option<&Observation> {
        self.index.get(game).map(|&at| &self.seen[at])
    }

    pub fn is_new(&self, game: &Game) -> bool {
        !self.index.contains_key(game)
    }

    pub fn runs_left(&self) -> usize {
        MOST_RUNS.saturating_sub(self.runs)
    }

    /// Plays those that have not been played, and says whether there was time for them all.
    pub async fn play(&mut self, games: &[Game]) -> Result<bool, S::Error> {
        let mut new = games.iter().filter(|game| self.is_new(game)).unique().cloned().collect_vec();
        while !new.is_empty() {
            if self.source.time_spent() >= self.deadline {
                self.is_cut_short = true;
                return Ok(false);
            }
            let replies = self.source.replies(&new).await?;
            self.runs += replies.len();
            for (game, reply) in new.drain(..replies.len()).zip(replies) {
                self.index.insert(game.clone(), self.seen.len());
                self.seen.push(Observation::new(game, reply));
            }
        }
        Ok(true)
    }

    /// Plays a game again, with the full limits, and leaves the log as it is.
    pub async fn play_again(&mut self, game: &Game) -> Result<Observation, S::Error> {
        self.runs += 1;
        Ok(Observation::new(game.clone(), self.source.reply_with_full_limits(game).await?))
    }
}
