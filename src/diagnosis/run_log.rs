//! Plays games on the program, remembers the replies, and keeps count.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::game::Game;
use crate::mistakes::{Observation, Reply};

/// The runs that a diagnosis may spend: about as many as a right program is given.
const MOST_RUNS: usize = 320;

/// A program as the diagnosis sees it: give games, get replies.
pub trait ReplySource {
    /// Why the program cannot be run at all, which is never the program's own fault.
    type Error;

    /// Once the program has been seen to hang, it may be given less than the full time limit.
    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, Self::Error>;

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, Self::Error>;
}

pub struct RunLog<'a, S> {
    source: &'a mut S,
    seen: Vec<Observation>,
    index: FxHashMap<Game, usize>,
    runs: usize,
}

impl<'a, S: ReplySource> RunLog<'a, S> {
    pub fn new(source: &'a mut S, mut seen: Vec<Observation>, failure: Observation) -> Self {
        seen.push(failure);
        let index = seen.iter().enumerate().map(|(at, seen)| (seen.game.clone(), at)).collect();
        Self { source, seen, index, runs: 0 }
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

    /// Plays those that have not been played.
    pub async fn play(&mut self, games: &[Game]) -> Result<(), S::Error> {
        let new = games.iter().filter(|game| self.is_new(game)).unique().cloned().collect_vec();
        let replies = self.source.replies(&new).await?;
        self.runs += new.len();
        for (game, reply) in new.into_iter().zip(replies) {
            self.index.insert(game.clone(), self.seen.len());
            self.seen.push(Observation::new(game, reply));
        }
        Ok(())
    }

    pub async fn fails(&mut self, game: &Game) -> Result<bool, S::Error> {
        self.play(std::slice::from_ref(game)).await?;
        Ok(self.recall(game).is_some_and(Observation::is_failure))
    }

    /// Plays a game again, with the full limits, and leaves the log as it is.
    pub async fn play_again(&mut self, game: &Game) -> Result<Observation, S::Error> {
        self.runs += 1;
        Ok(Observation::new(game.clone(), self.source.reply_with_full_limits(game).await?))
    }
}
