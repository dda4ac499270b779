//! Plays experiments until one model has been confirmed, or none is left.

use itertools::Itertools;

use super::candidates::{Candidates, complexity};
use super::evidence;
use super::experiments::{Experiments, Known};
use super::run_log::{ReplySource, RunLog};
use super::scope::Scope;
use crate::mistakes::{Form, Model, Observation, Syntax};

/// Runs kept back for shrinking, in case no name is found.
const RUNS_FOR_SHRINKING: usize = 60;
/// A longer list of possible causes would help nobody.
const MOST_ALTERNATIVES: usize = 3;

/// The mistakes that a program behaves as if it had.
#[derive(Debug, Clone)]
pub struct Naming {
    /// In every model that fits equally well.
    pub certain: Vec<Form>,
    /// The other mistakes of those models. No game tells them apart.
    pub alternatives: Vec<Form>,
    /// These account for every reply. Otherwise the program has another bug too.
    pub is_complete: bool,
    /// The best of those models.
    pub model: Model,
    scope: Scope,
}

impl Naming {
    /// `tied` are the equally simple models that fit, the best first.
    pub(super) fn of(tied: &[&Model], scope: Scope) -> Option<Self> {
        let is_in_all = |form: &Form| {
            form.mistake
                .is_some_and(|mistake| tied.iter().all(|model| model.mistakes().contains(&mistake)))
        };
        let forms = tied.iter().flat_map(|model| model.forms()).cloned();
        let forms = forms.unique_by(|form| form.mistake.map(|mistake| mistake.id));
        let (certain, mut alternatives): (Vec<_>, Vec<_>) = forms.partition(is_in_all);
        let is_all_named = alternatives.len() <= MOST_ALTERNATIVES
            && alternatives.iter().all(|form| form.mistake.is_some());
        let is_complete = scope == Scope::Everything && is_all_named;
        if !is_complete {
            alternatives.clear();
        }
        let model = tied[0].clone();
        (is_complete || !certain.is_empty()).then_some(Self {
            certain,
            alternatives,
            is_complete,
            model,
            scope,
        })
    }

    /// The certain ones. If there are none, those that cannot be told apart.
    pub fn named(&self) -> &[Form] {
        if self.certain.is_empty() { &self.alternatives } else { &self.certain }
    }

    pub(super) fn fits(&self, seen: &[Observation]) -> bool {
        seen.iter().filter(|seen| self.scope.has(seen)).all(|seen| self.model.fits(seen))
    }

    /// The one named mistake that gives this reply by itself.
    pub(super) fn shown_alone_by(&self, seen: &Observation) -> Option<Model> {
        let mut alone = self.named().iter().map(|form| Model::new([form.clone()]));
        alone.find(|model| model.fits(seen) && !model.passes(&seen.game))
    }

    /// That mistake, or else all the certain ones together.
    pub(super) fn shown_by(&self, seen: &Observation) -> Option<Model> {
        let together = Some(Model::new(self.certain.clone()));
        self.shown_alone_by(seen).or(together.filter(|model| model.fits(seen)))
    }
}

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
