//! Finds the smallest game that the program fails.

use itertools::Itertools;

use super::naming::Naming;
use super::run_log::{ReplySource, RunLog};
use crate::cases::shrink::{Shrinker, shrink};
use crate::cases::{size_order, tiny};
use crate::game::Game;
use crate::mistakes::{Model, Observation, Reply};

/// Games played at once. It is fixed, so that the result is the same with any number of jobs.
const BATCH: usize = 2;
/// Tries for one sort of edit before the next sort is tried.
const TRIES: usize = 24;
/// Shrinking can end in different games from different starts, so a few are compared.
const STARTS: usize = 3;

/// The smallest game that the model says will fail. No program is run.
pub fn in_model(model: &Model, starts: &[&Game]) -> Option<Game> {
    let fails = |game: &Game| model.fails(game);
    let starts = starts.iter().filter(|game| fails(game)).take(STARTS);
    let best = starts.map(|&game| shrink(game.clone(), fails)).min_by_key(size_order)?;
    let mut groups = tiny::groups_up_to(&best);
    let tiny = groups.find_map(|group| group.filter(fails).min_by_key(size_order));
    tiny.into_iter().chain([best]).min_by_key(size_order)
}

pub async fn find<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    naming: Option<&Naming>,
    first: Observation,
) -> Result<Observation, S::Error> {
    let shows_one = |seen| naming.is_some_and(|naming| naming.shown_alone_by(seen).is_some());
    let goal = Goal { naming, must_show_one: log.failures().any(shows_one), first: &first };
    let mut shrinker = Shrinker::new(goal.smallest_seen(log));
    while let Some(games) = shrinker.smaller_games().filter(|_| log.runs_left() > 0) {
        shrinker.record(goal.first_failing(log, games).await?);
    }
    // Edits cannot reach every tiny game, so the very smallest are tried directly.
    let shrunk = shrinker.game;
    let tiny = tiny::groups_up_to(&shrunk).flat_map(|group| {
        group.filter(|game| goal.may_fail(game)).take(TRIES).sorted_by_cached_key(size_order)
    });
    let tiny = tiny.filter(|game| log.is_new(game)).take(TRIES);
    let tiny = tiny.filter(|game| size_order(game) < size_order(&shrunk)).collect();
    goal.first_failing(log, tiny).await?;

    let game = goal.smallest_seen(log);
    if game == first.game && first.reply.is_over_limit() {
        return Ok(first);
    }
    let confirmed = log.play_again(&game).await?;
    Ok(if goal.is_met(&confirmed) { confirmed } else { first })
}

/// Which failures may be shown in place of the first.
struct Goal<'a> {
    naming: Option<&'a Naming>,
    /// A game that shows one mistake by itself teaches more than one that mixes them.
    must_show_one: bool,
    first: &'a Observation,
}

impl Goal<'_> {
    /// With no name the failure must stay of the first one's kind, or it might be another bug's.
    fn is_met(&self, seen: &Observation) -> bool {
        let kind = |reply: &Reply| (reply.is_abnormal(), reply.is_over_limit());
        seen.is_failure()
            && match self.naming {
                Some(naming) => !self.must_show_one || naming.shown_alone_by(seen).is_some(),
                None => kind(&seen.reply) == kind(&self.first.reply),
            }
    }

    /// With a name, most tries need no run.
    fn may_fail(&self, game: &Game) -> bool {
        self.naming.is_none_or(|naming| !naming.model.passes(game))
    }

    fn smallest_seen<S: ReplySource>(&self, log: &RunLog<S>) -> Game {
        let failing = log.seen().iter().filter(|seen| self.is_met(seen)).map(|seen| &seen.game);
        failing.min_by_key(|game| size_order(game)).unwrap_or(&self.first.game).clone()
    }

    async fn first_failing<S: ReplySource>(
        &self,
        log: &mut RunLog<'_, S>,
        games: Vec<Game>,
    ) -> Result<Option<Game>, S::Error> {
        let untried = games.into_iter().filter(|game| log.is_new(game) && self.may_fail(game));
        for batch in untried.take(TRIES).collect_vec().chunks(BATCH) {
            if log.runs_left() == 0 || !log.play(batch).await? {
                break;
            }
            let is_met = |game: &&Game| log.recall(game).is_some_and(|seen| self.is_met(seen));
            if let Some(game) = batch.iter().find(is_met) {
                return Ok(Some(game.clone()));
            }
        }
        Ok(None)
    }
}
