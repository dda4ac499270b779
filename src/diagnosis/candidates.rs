//! The models that account for every reply so far.
//!
//! Models with one mistake are tried first, then with two, then with three. Replies only ever rule
//! models out, so each of those lists is gone through once.

use itertools::Itertools;

use crate::mistakes::rules::Rules;
use crate::mistakes::{Form, Mistake, Model, Observation, Prediction, catalogue, listed_forms};

const MOST_MISTAKES: usize = 3;
/// Three of every form would be far too many models, so each mistake keeps its commonest few.
const FORMS_IN_TRIPLES: usize = 4;
/// Seconds. Longer games are tried last, because playing them on every model takes too long.
const SHORT_GAME: u64 = 50;
/// Vague models keep fitting a program whose bug is not in the catalogue, so the search gives up
/// after rejecting more than this many.
const MOST_REJECTIONS: usize = 2;

#[derive(Default)]
pub struct Candidates {
    mistakes_allowed: usize,
    /// Models of listed forms that fit.
    listed: Vec<Model>,
    /// Models that fit once a fitted form of that mistake is added.
    to_be_fitted: Vec<(Model, &'static Mistake)>,
    rejected: Vec<Vec<&'static Mistake>>,
}

impl Candidates {
    /// The believable models with the fewest mistakes, best first.
    pub fn ranked(&mut self, seen: &[Observation]) -> Vec<Model> {
        if self.rejected.len() > MOST_REJECTIONS {
            return Vec::new();
        }
        // Short games are the cheapest way to rule a model out, and failures the surest.
        let mut seen = seen.iter().collect_vec();
        seen.sort_by_key(|seen| {
            (seen.right.answer > SHORT_GAME, !seen.is_failure(), seen.right.answer)
        });
        loop {
            let models = self.still_fitting(&mut seen);
            if !models.is_empty() || !self.allow_another_mistake(&mut seen) {
                return models;
            }
        }
    }

    /// For a model that fits, but that no experiment could support. Its other forms go with it.
    pub fn reject(&mut self, model: &Model) {
        self.rejected.push(model.mistakes());
    }

    fn still_fitting(&mut self, seen: &mut [&Observation]) -> Vec<Model> {
        self.listed.retain(|model| fit_all(model.rules(), seen));
        let mut models = self.listed.clone();
        self.to_be_fitted.retain(|(base, mistake)| {
            let forms = mistake.fit_to_all(base.rules(), seen);
            models.extend(forms.iter().map(|form| base.with(form.clone())));
            !forms.is_empty()
        });
        models.retain(|model| !self.rejected.contains(&model.mistakes()));
        let scored = models.into_iter().filter_map(|model| {
            let wrong_parts: usize = model.forms().iter().map(|form| form.wrong_parts).sum();
            let score = (complexity(&model), passes_out_of_bounds(&model, seen)?, wrong_parts);
            Some((score, model))
        });
        scored.sorted_by_key(|(score, _)| *score).map(|(_, model)| model).collect()
    }

    /// Returns false if there is nothing more to try.
    fn allow_another_mistake(&mut self, seen: &mut [&Observation]) -> bool {
        self.mistakes_allowed += 1;
        let count = self.mistakes_allowed;
        // Several mistakes together can imitate a program that always says the same.
        let is_constant = seen.iter().map(|seen| &seen.reply).all_equal();
        if count > MOST_MISTAKES || (count > 1 && is_constant) {
            return false;
        }
        let mut groups = listed_forms(None);
        if count == MOST_MISTAKES {
            groups.iter_mut().for_each(|forms| forms.truncate(FORMS_IN_TRIPLES));
        }
        self.listed = models(&groups, count, &mut |rules| fit_all(rules, seen));
        let fitted = catalogue::ALL.iter().copied().filter(|mistake| mistake.fitting.is_some());
        let bases = models(&groups, count - 1, &mut |_| true).into_iter();
        self.to_be_fitted = bases
            .cartesian_product(fitted)
            .filter(|(base, mistake)| !base.mistakes().contains(mistake))
            .collect();
        true
    }
}

/// Every model of `count` forms from different groups whose rules are wanted.
fn models(
    groups: &[Vec<Form>],
    count: usize,
    is_wanted: &mut dyn FnMut(&Rules) -> bool,
) -> Vec<Model> {
    let mut models = Vec::new();
    let chosen_groups = groups.iter().combinations(count);
    for forms in chosen_groups.flat_map(|groups| groups.into_iter().multi_cartesian_product()) {
        let mut rules = Rules::default();
        forms.iter().for_each(|form| form.apply(&mut rules));
        if is_wanted(&rules) {
            models.push(Model::new(forms.into_iter().cloned()));
        }
    }
    models
}

/// Moves a short game that rules the model out to the front, since it will rule out similar ones.
fn fit_all(rules: &Rules, seen: &mut [&Observation]) -> bool {
    let Some(misfit) = seen.iter().position(|seen| !rules.fit(seen)) else { return true };
    if seen[misfit].right.answer <= SHORT_GAME {
        seen[..=misfit].rotate_right(1);
    }
    false
}

/// Mistakes, then vagueness. Lower is better.
pub fn complexity(model: &Model) -> (usize, usize) {
    (model.forms().len(), model.forms().iter().map(|form| form.vagueness as usize).sum())
}

/// An index out of bounds is harmless in at most one of this many games.
const HARMLESS_ONE_IN: usize = 5;
/// Seconds. Few other bugs can show in a game this short.
const VERY_SHORT_GAME: u64 = 10;
/// Games with two turns that a model must predict exactly, to show that the rest of it is right.
const EXACT_GAMES_NEEDED: usize = 10;

/// How often the program passed where the model has it index out of bounds, or `None` if the model
/// is not to be believed. Such a prediction allows almost any reply, so it could hide another bug.
fn passes_out_of_bounds(model: &Model, seen: &[&Observation]) -> Option<usize> {
    let mut out_of_bounds = Vec::new();
    let mut exact_with_two_turns = 0;
    for &seen in seen {
        let prediction = model.predict(&seen.game);
        let second_turn = seen.game.turns().get(1);
        let turns_twice = second_turn.is_some_and(|turn| turn.second + 1 < seen.right.answer);
        match prediction {
            Prediction::OutOfBounds(_) if prediction.is_failure(seen.right.answer) => {
                out_of_bounds.push(seen);
            }
            Prediction::Exactly(_) => exact_with_two_turns += usize::from(turns_twice),
            Prediction::OutOfBounds(_)
            | Prediction::Abnormal
            | Prediction::AtLeast(_)
            | Prediction::UnlessOutOfStack(_) => {}
        }
    }
    let passes_among = |is_counted: fn(&Observation) -> bool| {
        let games = out_of_bounds.iter().filter(|seen| is_counted(seen));
        let passes = games.clone().filter(|seen| !seen.is_failure()).count();
        (passes * HARMLESS_ONE_IN <= games.count()).then_some(passes)
    };
    // It must fail nearly always, even on games too plain for most other bugs to show.
    passes_among(|seen| seen.game.apples().is_empty())?;
    passes_among(|seen| seen.right.answer < VERY_SHORT_GAME)?;
    let always_crashes = out_of_bounds.iter().all(|seen| seen.reply.is_abnormal());
    passes_among(|_| true).filter(|_| always_crashes || exact_with_two_turns >= EXACT_GAMES_NEEDED)
}
