//! Plays experiments until one model has been confirmed, or none is left.

use super::candidates::{Candidates, complexity};
use super::experiments::Experiments;
use super::run_log::{ReplySource, RunLog};
use crate::mistakes::{Form, Model, Observation, Prediction, Vagueness};

/// Runs kept back for shrinking, in case no name is found.
const RUNS_FOR_SHRINKING: usize = 60;
/// Failures that each mistake of a model must be needed for. One or two could be chance.
pub const FAILURES_NEEDED: usize = 3;

/// The model that accounts for every reply and predicts new games, if it has a name.
pub async fn confirmed_model<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    seed: u64,
) -> Result<Option<Model>, S::Error> {
    let mut experiments = Experiments::new(seed);
    let mut candidates = Candidates::default();
    while log.runs_left() > RUNS_FOR_SHRINKING {
        let ranked = candidates.ranked(log.seen());
        let Some((best, rivals)) = ranked.split_first() else { break };
        let mut games = experiments.next(log, best, rivals);
        if !games.is_empty() {
            games.truncate(log.runs_left());
            log.play(&games).await?;
        } else if best.forms().iter().all(|form| has_evidence(log.seen(), best, form)) {
            let is_tied = rivals.iter().any(|rival| {
                complexity(rival) == complexity(best) && rival.mistakes() != best.mistakes()
            });
            let has_name = best.forms().iter().all(|form| form.mistake.is_some());
            return Ok((has_name && !is_tied).then(|| best.clone()));
        } else {
            candidates.reject(best);
        }
    }
    Ok(None)
}

/// Whether several failures need this form, and were predicted by it rather than merely allowed.
fn has_evidence(all: &[Observation], model: &Model, form: &Form) -> bool {
    let others = model.without(form);
    let is_predicted = |seen: &Observation| match (form.is_evidence, model.predict(&seen.game)) {
        (Some(is_evidence), _) => is_evidence(seen, all),
        (None, Prediction::OutOfBounds(_)) if form.vagueness != Vagueness::OutOfBounds => false,
        (None, prediction) => prediction.is_failure(seen.right.answer),
    };
    let failures = all.iter().filter(|seen| seen.is_failure());
    failures.filter(|seen| !others.fits(seen) && is_predicted(seen)).count() >= FAILURES_NEEDED
}
