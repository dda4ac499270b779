//! A program with some forms of mistakes, and what it would reply to a game.

use super::form::{Form, Mistake};
use super::reply::{Observation, Prediction};
use super::rules::Rules;
use super::{catalogue, lookalikes, record};
use crate::engine::solve;
use crate::engine::timeline::Timeline;
use crate::game::{Game, Problem};
use crate::source::Syntax;

/// Models step over a grid, which bounds the games they can play.
pub fn can_model(game: &Game) -> bool {
    game.problem() == Problem::Boj3190 && game.size() <= 1000 && game.turns().len() <= 1000
}

/// The listed forms of each mistake that replies may show, and last those of the lookalikes.
pub fn listed_forms(syntax: Option<Syntax>) -> Vec<Vec<Form>> {
    let inferred = catalogue::ALL.iter().filter(|mistake| mistake.can_be_inferred(syntax));
    let mistakes = inferred.map(|mistake| mistake.listed_forms());
    mistakes.chain([lookalikes::forms()]).collect()
}

/// The default is the right program.
#[derive(Clone, Default, PartialEq)]
pub struct Model {
    forms: Vec<Form>,
    rules: Rules,
}

impl Model {
    pub fn new(forms: impl IntoIterator<Item = Form>) -> Self {
        let mut forms: Vec<Form> = forms.into_iter().collect();
        forms.sort_by_cached_key(|form| form.mistake.map(catalogue::position));
        let mut rules = Rules::default();
        forms.iter().for_each(|form| form.apply(&mut rules));
        Self { forms, rules }
    }

    /// A program with the commonest form of each of these mistakes.
    pub fn typical(mistakes: &[&'static Mistake]) -> Self {
        Self::new(mistakes.iter().map(|mistake| mistake.typical_form()))
    }

    pub fn with(&self, form: Form) -> Self {
        Self::new(self.forms.iter().cloned().chain([form]))
    }

    pub fn without(&self, form: &Form) -> Self {
        Self::new(self.forms.iter().filter(|&other| other != form).cloned())
    }

    /// In the catalogue's order.
    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        self.forms.iter().filter_map(|form| form.mistake).collect()
    }

    pub fn predict(&self, game: &Game) -> Prediction {
        self.rules.play(game).prediction
    }

    pub fn fits(&self, seen: &Observation) -> bool {
        self.rules.fit(seen)
    }

    pub fn fails(&self, game: &Game) -> bool {
        self.predict(game).is_failure(solve(game).answer)
    }

    /// Not the opposite of [`Self::fails`]: a model may commit to neither.
    pub fn passes(&self, game: &Game) -> bool {
        self.predict(game).is_pass(solve(game).answer)
    }

    /// The game as this program plays it, for as long as that can be told.
    pub fn timeline(&self, game: &Game) -> Timeline {
        record::timeline(&self.rules, game)
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.forms.fmt(out)
    }
}
