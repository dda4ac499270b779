//! Chooses one small game at a time, for a person who runs the program and types its replies.
//!
//! Until a game fails, the next is the one that would show the most mistakes. After that it is one
//! on which the models that still fit disagree, and last some that the best model says will fail.
//! A dozen replies are too few for [`evidence`](super::evidence), so the result is only a hint.

use std::cmp::Reverse;

use itertools::Itertools;

use super::candidates::{Candidates, complexity};
use super::experiments::disagree;
use super::naming::Naming;
use super::scope::Scope;
use super::{Diagnosis, smallest};
use crate::cases::{LARGEST_BOARD, LAST_SECOND, lines, mixed, plain, size_order, suite_games};
use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::{Form, Model, Observation, Prediction, listed_forms};
use crate::source::Syntax;

pub const MOST_ROUNDS: usize = 12;
/// A program that has passed this many is asked no more, since it takes rounds to name a failure.
const MOST_PASSES: usize = 8;
/// A game that is longer cannot be read at a glance.
const MOST_LINES: usize = 24;
const GENERATED_GAMES: usize = 600;
/// Failures that each mistake must be needed for.
const FAILURES_NEEDED: usize = 4;
/// With so few replies, three mistakes together would fit almost any program.
const MOST_MISTAKES: usize = 2;
const RIVALS: usize = 24;

pub enum Step {
    Ask(Game),
    Passed,
    Failed(Box<Diagnosis>),
}

/// What follows these replies.
pub fn step(seen: &[Observation], syntax: Option<Syntax>) -> Step {
    let is_new = |game: &Game| seen.iter().all(|seen| seen.game != *game);
    let games = suite_games().chain(mixed(0).take(GENERATED_GAMES));
    let pool = games.filter(|game| lines(game) <= MOST_LINES && is_new(game));
    let pool = pool.sorted_by_cached_key(size_order).collect_vec();
    let failures = seen.iter().filter(|seen| seen.is_failure());
    let failures = failures.sorted_by_key(|seen| size_order(&seen.game)).collect_vec();
    let Some(&smallest) = failures.first() else {
        // A limit on the loop can be any number, and only the longest game passes them all.
        let longest = plain::lasting(LAST_SECOND, LARGEST_BOARD).filter(is_new);
        let next = most_revealing(&pool, seen, syntax).filter(|_| seen.len() + 1 < MOST_PASSES);
        return next.or(longest).map_or(Step::Passed, Step::Ask);
    };

    let mut ranked = Candidates::any(syntax).ranked(&seen.iter().collect_vec());
    ranked.retain(|model| model.forms().len() <= MOST_MISTAKES);
    let mut naming = None;
    if let Some((best, rivals)) = ranked.split_first() {
        let failed = failures.iter().map(|seen| &seen.game).collect_vec();
        let lacking = best.forms().iter().find(|form| !is_needed(form, best, &failures));
        let next = most_deciding(&pool, best, rivals)
            .or_else(|| smallest::in_model(best, &failed).filter(is_new))
            .or_else(|| showing(&pool, best, lacking?, seen));
        if let Some(game) = next.filter(|_| seen.len() < MOST_ROUNDS) {
            return Step::Ask(game);
        }
        let tied = ranked.iter().filter(|model| complexity(model) == complexity(best));
        naming = Naming::of(&tied.collect_vec(), Scope::Everything).filter(|_| lacking.is_none());
    }
    Step::Failed(Box::new(Diagnosis {
        shown: naming.as_ref().and_then(|naming| naming.shown_by(smallest)),
        smallest: smallest.clone(),
        naming,
        clue: None,
        is_cut_short: false,
        seen: seen.to_vec(),
    }))
}

/// The game that shows the most of the mistakes that have not been ruled out.
fn most_revealing(pool: &[Game], seen: &[Observation], syntax: Option<Syntax>) -> Option<Game> {
    const WHOLE: usize = 1 << 20;
    let mut suspects = Vec::new();
    for (rank, forms) in listed_forms(syntax).into_iter().enumerate() {
        // Commoner mistakes come first and count for more. Each shares its weight among its forms.
        let weight = WHOLE / (rank + 3) / forms.len().max(1);
        let models = forms.into_iter().map(|form| Model::new([form]));
        let open = models.filter(|model| !seen.iter().any(|seen| model.fails(&seen.game)));
        suspects.extend(open.map(|model| (model, weight)));
    }
    first_best(pool, |game| {
        suspects.iter().filter(|(model, _)| model.fails(game)).map(|(_, weight)| weight).sum()
    })
}

/// The game that sets the best model against the most rivals with other names.
fn most_deciding(pool: &[Game], best: &Model, rivals: &[Model]) -> Option<Game> {
    let others = rivals.iter().filter(|rival| rival.mistakes() != best.mistakes());
    let others = others.take(RIVALS).collect_vec();
    first_best(pool, |game| {
        let answer = solve(game).answer;
        let ours = best.predict(game);
        let theirs = others.iter().map(|rival| rival.predict(game));
        let mut differing = theirs.filter(|theirs| disagree(&ours, theirs, answer)).collect_vec();
        let count = differing.len();
        // Rivals that also differ from each other are told apart in the same round.
        differing.sort_by_cached_key(|prediction| format!("{prediction:?}"));
        differing.dedup();
        count + differing.len()
    })
}

/// The first game with the highest score, unless that is zero.
fn first_best(pool: &[Game], score: impl Fn(&Game) -> usize) -> Option<Game> {
    let scored = pool.iter().map(|game| (score(game), game)).filter(|(score, _)| *score > 0);
    scored.min_by_key(|(score, _)| Reverse(*score)).map(|(_, game)| game.clone())
}

fn is_needed(form: &Form, model: &Model, failures: &[&Observation]) -> bool {
    let others = model.without(form);
    let needing = failures.iter().filter(|seen| model.fails(&seen.game) && !others.fits(seen));
    needing.count() >= FAILURES_NEEDED
}

/// A game in which that form shows. One unlike those before is the likeliest to refute it.
fn showing(pool: &[Game], model: &Model, form: &Form, seen: &[Observation]) -> Option<Game> {
    let others = model.without(form);
    let shows = |game: &Game| model.fails(game) && model.predict(game) != others.predict(game);
    let is_unlike = |game: &Game| {
        let answer = solve(game).answer;
        seen.iter().all(|seen| seen.right.answer != answer && seen.game.size() != game.size())
    };
    let exact = |game: &Game| matches!(model.predict(game), Prediction::Exactly(_));
    let score =
        |game: &Game| (is_unlike(game), exact(game), super::evidence::is_steered(model, game));
    let small = pool.iter().filter(|game| shows(game)).min_by_key(|game| Reverse(score(game)));
    // Some mistakes show only in games too long for the pool.
    let is_new = |game: &Game| seen.iter().all(|seen| seen.game != *game);
    let longer = (0..FAILURES_NEEDED as u64)
        .filter_map(|less| plain::lasting(LAST_SECOND - less, LARGEST_BOARD));
    let mut large = suite_games().chain(longer).filter(|game| is_new(game) && shows(game));
    small.cloned().or_else(|| large.next())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::{Reply, catalogue};

    fn interview(reply: impl Fn(&Game) -> Reply) -> (Option<Box<Diagnosis>>, usize) {
        let mut seen = Vec::new();
        loop {
            match step(&seen, None) {
                Step::Ask(game) => {
                    assert!(game.is_legal() && seen.len() < MOST_ROUNDS);
                    let reply = reply(&game);
                    seen.push(Observation::new(game, reply));
                }
                Step::Passed => return (None, seen.len()),
                Step::Failed(diagnosis) => return (Some(diagnosis), seen.len()),
            }
        }
    }

    #[test]
    fn a_right_program_passes_in_a_few_rounds() {
        let (diagnosis, rounds) = interview(|game| Reply::Number(solve(game).answer as i64));
        assert!(diagnosis.is_none() && (4..=MOST_PASSES).contains(&rounds), "{rounds}");
    }

    #[test]
    fn the_common_mistakes_are_named() {
        let ids = "start-cell-unmarked time-cap turn-table no-self-collision turn-timing \
            ends-at-last-turn turn-list-exhausted apples-transposed tail-moves-first \
            apple-not-removed apple-cell-not-body x-as-duration only-first-turn always-grows";
        for id in ids.split(' ') {
            let model = Model::typical(&[catalogue::find(id).unwrap()]);
            let (diagnosis, _) = interview(|game| match model.predict(game) {
                Prediction::Exactly(reply) => reply,
                _ => Reply::Crash,
            });
            let naming = diagnosis.and_then(|diagnosis| diagnosis.naming).expect(id);
            assert_eq!(Model::new(naming.named().to_vec()).mistakes(), model.mistakes());
        }
    }

    #[test]
    fn a_bug_outside_the_catalogue_gets_no_name() {
        let (diagnosis, _) = interview(|game| Reply::Number(solve(game).answer as i64 * 2));
        assert!(diagnosis.unwrap().naming.is_none());
    }
}
