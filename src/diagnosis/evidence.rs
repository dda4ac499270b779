//! When a model that fits has earned its name.

use itertools::Itertools;

use crate::game::Game;
use crate::mistakes::{Form, Model, Observation, Prediction, Reply, Vagueness};

/// Failures that each mistake of a model must be needed for. One or two could be chance.
const FAILURES_NEEDED: usize = 3;
/// A snake that always dies in two or three seconds fits many models, and gives few answers.
const DIFFERENT_ANSWERS_NEEDED: usize = 8;
/// Games in which an adjustable model must steer a live snake through two turns, and be right.
const STEERED_GAMES_NEEDED: usize = 5;

/// `seen` are the observations that the model is meant to account for, among `all`.
pub fn is_enough(model: &Model, seen: &[&Observation], all: &[Observation]) -> bool {
    model.forms().iter().all(|form| is_needed(form, model, seen, all))
        && is_exercised(model, seen)
        && !is_only_an_early_crash(model, seen)
}

/// Whether several failures need this form, and were predicted by it rather than merely allowed.
fn is_needed(form: &Form, model: &Model, seen: &[&Observation], all: &[Observation]) -> bool {
    let others = model.without(form);
    let is_predicted = |seen: &Observation| match (form.is_evidence, model.predict(&seen.game)) {
        (Some(is_evidence), _) => is_evidence(seen, all),
        (None, Prediction::OutOfBounds(_)) if form.vagueness != Vagueness::OutOfBounds => false,
        (None, prediction) => prediction.is_failure(seen.right.answer),
    };
    let needing = seen.iter().filter(|seen| seen.is_failure() && !others.fits(seen));
    needing.filter(|seen| is_predicted(seen)).take(FAILURES_NEEDED).count() == FAILURES_NEEDED
}

/// A model that was put together or adjusted to fit must be right about games that really test it.
fn is_exercised(model: &Model, seen: &[&Observation]) -> bool {
    let is_exact = model.forms().iter().all(|form| form.vagueness == Vagueness::Exact);
    if is_exact && model.forms().len() == 1 {
        return true;
    }
    let answers = seen.iter().filter_map(|seen| match model.predict(&seen.game) {
        Prediction::Exactly(Reply::Number(answer)) => Some(answer),
        _ => None,
    });
    let mut steered = seen.iter().filter(|seen| is_steered(model, &seen.game));
    answers.unique().nth(DIFFERENT_ANSWERS_NEEDED - 1).is_some()
        && (is_exact || steered.nth(STEERED_GAMES_NEEDED - 1).is_some())
}

/// Whether the model's snake lives through two turns, and its answer is predicted exactly.
pub fn is_steered(model: &Model, game: &Game) -> bool {
    let played = model.rules().play(game);
    played.turns_made >= 2 && matches!(played.prediction, Prediction::Exactly(Reply::Number(_)))
}

/// Whether every failure is a crash, and the snake never lives through two turns. Much can do that.
pub fn is_only_an_early_crash(model: &Model, seen: &[&Observation]) -> bool {
    seen.iter().all(|seen| !seen.is_failure() || seen.reply == Reply::Crash)
        && !seen.iter().any(|seen| is_steered(model, &seen.game))
}

/// A second bug may change a wrong answer, but it almost never makes one right.
const CANCELS_ONE_IN: usize = 10;

/// Wherever the model predicts a failure, the program must nearly always fail, and mostly just so.
pub fn holds_beside_another_bug(model: &Model, all: &[Observation]) -> bool {
    let predicted = all.iter().filter(|seen| model.fails(&seen.game)).collect_vec();
    let passed = predicted.iter().filter(|seen| !seen.is_failure()).count();
    let fitting = predicted.iter().filter(|seen| model.fits(seen)).count();
    passed * CANCELS_ONE_IN <= predicted.len() && 2 * fitting >= predicted.len()
}
