//! The names that a diagnosis ends with.

use itertools::Itertools;

use super::scope::Scope;
use crate::mistakes::{Form, Mistake, Model, Observation};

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

    /// Returns the mistakes that are dropped. One alternative that is left becomes certain.
    pub fn keep_only(&mut self, is_kept: impl Fn(&Form) -> bool) -> Vec<&'static Mistake> {
        let lists = [&mut self.certain, &mut self.alternatives];
        let dropped = lists
            .into_iter()
            .flat_map(|forms| forms.extract_if(.., |form| !is_kept(form)).collect_vec());
        let dropped = dropped.filter_map(|form| form.mistake).collect();
        if self.alternatives.len() == 1 {
            self.certain.append(&mut self.alternatives);
        }
        dropped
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
