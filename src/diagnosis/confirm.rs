//! Plays experiments until one model has been confirmed, or none is left.

use itertools::Itertools;

use super::candidates::{Candidates, complexity};
use super::evidence;
use super::experiments::{Experiments, Known};
use super::naming::Naming;
use super::run_log::{ReplySource, RunLog};
use super::scope::Scope;
use crate::source::Syntax;

/// Runs kept back for shrinking, in case no name is found.
const RUNS_FOR_SHRINKING: usize = 60;

pub async fn naming<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    syntax: Option<Syntax>,
    seed: u64,
) -> Result<Option<Naming>, S::Error> {
    let mut experiments = Experiments::new(seed);
    for scope in Scope::ALL {
        // A narrower scope helps only if it leaves some failures out, and keeps some.
        let is_narrower = !log.failures().map(|seen| scope.has(seen)).all_equal();
        if scope == Scope::Everything || is_narrower {
            let found = confirm(log, &mut experiments, scope, syntax).await?;
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

async fn confirm<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    experiments: &mut Experiments,
    scope: Scope,
    syntax: Option<Syntax>,
) -> Result<Option<Naming>, S::Error> {
    let is_whole = scope == Scope::Everything;
    let mut candidates =
        if is_whole { Candidates::any(syntax) } else { Candidates::single(syntax) };
    loop {
        let seen = log.seen().iter().filter(|seen| scope.has(seen)).collect_vec();
        let ranked = candidates.ranked(&seen);
        let Some((best, rivals)) = ranked.split_first() else { return Ok(None) };
        if !is_whole && !evidence::holds_beside_another_bug(best, log.seen()) {
            return Ok(None);
        }
        let known =
            Known { seen: &seen, is_usable: &|game| log.is_new(game) && scope.has_game(game) };
        let games = experiments.next(&known, best, rivals);
        if games.is_empty() && evidence::is_enough(best, &seen, log.seen()) {
            // In part of the games, being simpler is too little reason to prefer a model.
            let tied = ranked.iter().filter(|model| {
                !is_whole
                    || (complexity(model) == complexity(best)
                        && evidence::is_enough(model, &seen, log.seen()))
            });
            return Ok(Naming::of(&tied.collect_vec(), scope));
        } else if games.is_empty() {
            candidates.reject(best);
        } else if log.runs_left() <= RUNS_FOR_SHRINKING || !log.play(&games).await? {
            return Ok(None);
        }
    }
}
