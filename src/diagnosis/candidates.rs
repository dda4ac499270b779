//! The models that account for every reply so far.
//!
//! Models with one mistake are tried first, then with two, then with three. Replies only ever rule
//! models out, so each of those lists is gone through once.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::mistakes::rules::Rules;
use crate::mistakes::{
    Form, Mistake, Model, Observation, Prediction, Vagueness, catalogue, listed_forms,
};
use crate::source::Syntax;

const MOST_MISTAKES: usize = 3;
/// Three of every form would be far too many models, so each mistake keeps its commonest few.
const FORMS_IN_TRIPLES: usize = 4;
/// Seconds. Longer games are tried last, because playing them on every model takes too long.
const SHORT_GAME: u64 = 50;
/// Forms of the same mistakes are much alike, so only this many at a time are ranked.
const MOST_WITH_ONE_NAME: usize = 16;
/// Vague models keep fitting a program whose bug is not in the catalogue, so the search gives up
/// after rejecting more than this many.
const MOST_REJECTIONS: usize = 2;

#[derive(Default)]
pub struct Candidates {
    syntax: Option<Syntax>,
    only_single: bool,
    mistakes_allowed: usize,
    /// Models of listed forms that fit the short games, the simplest first.
    listed: Vec<Model>,
    /// Models that fit once a fitted form of that mistake is added.
    to_be_fitted: Vec<(Model, &'static Mistake)>,
    rejected: Vec<Vec<&'static Mistake>>,
}

impl Candidates {
    pub fn any(syntax: Option<Syntax>) -> Self {
        Self { syntax, ..Self::default() }
    }

    /// One listed form that predicts exact replies. A looser model could fit part of any bug.
    pub fn single(syntax: Option<Syntax>) -> Self {
        Self { only_single: true, ..Self::any(syntax) }
    }

    /// The believable models with the fewest mistakes, best first.
    pub fn ranked(&mut self, seen: &[&Observation]) -> Vec<Model> {
        if self.rejected.len() > MOST_REJECTIONS {
            return Vec::new();
        }
        // Short games are the cheapest way to rule a model out, and failures the surest.
        let mut seen = seen.to_vec();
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
        self.listed.retain(|other| other.mistakes() != model.mistakes());
    }

    fn still_fitting(&mut self, seen: &mut [&Observation]) -> Vec<Model> {
        let mut models: Vec<Model> = Vec::new();
        let mut counts = FxHashMap::default();
        self.listed.retain(|model| {
            let ids = model.mistakes().iter().map(|mistake| mistake.id).collect_vec();
            let count: &mut usize = counts.entry(ids).or_default();
            if *count == MOST_WITH_ONE_NAME {
                return true;
            }
            let fits = passes_out_of_bounds(model, seen).is_some()
                && fit_all(model.rules(), seen)
                && commits_itself(model, seen);
            if fits {
                *count += 1;
                models.push(model.clone());
            }
            fits
        });
        self.to_be_fitted.retain(|(base, mistake)| {
            let forms = mistake.fit_to_all(base.rules(), seen);
            models.extend(forms.iter().map(|form| base.with(form.clone())));
            !forms.is_empty()
        });
        models.retain(|model| !self.is_rejected(model));
        let scored = models.into_iter().filter_map(|model| {
            let score =
                (complexity(&model), passes_out_of_bounds(&model, seen)?, wrong_parts(&model));
            Some((score, model))
        });
        scored.sorted_by_key(|(score, _)| *score).map(|(_, model)| model).collect()
    }

    /// More mistakes beside a rejected set are no better supported.
    fn is_rejected(&self, model: &Model) -> bool {
        let mistakes = model.mistakes();
        self.rejected
            .iter()
            .any(|rejected| rejected.iter().all(|mistake| mistakes.contains(mistake)))
    }

    /// Returns false if there is nothing more to try.
    fn allow_another_mistake(&mut self, seen: &mut [&Observation]) -> bool {
        self.mistakes_allowed += 1;
        let count = self.mistakes_allowed;
        // Several mistakes together can imitate a program that always says the same.
        let is_constant = seen.iter().map(|seen| &seen.reply).all_equal();
        if count > MOST_MISTAKES || (count > 1 && (is_constant || self.only_single)) {
            return false;
        }
        let mut groups = listed_forms(self.syntax);
        if self.only_single {
            groups
                .iter_mut()
                .for_each(|forms| forms.retain(|form| form.vagueness <= Vagueness::Partial));
        }
        if count == MOST_MISTAKES {
            groups.iter_mut().for_each(|forms| forms.truncate(FORMS_IN_TRIPLES));
        }
        let short = seen.iter().take_while(|seen| seen.right.answer <= SHORT_GAME).count();
        let mut listed = models(&groups, count, &mut |rules| fit_all(rules, &mut seen[..short]));
        listed.retain(|model| !self.is_rejected(model));
        listed.sort_by_cached_key(|model| (complexity(model), wrong_parts(model)));
        self.listed = listed;
        let fitted = catalogue::ALL
            .iter()
            .copied()
            .filter(|mistake| mistake.fitting.is_some() && !self.only_single);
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

/// Two mistakes may together be lost from the first second on, and then they fit any program.
fn commits_itself(model: &Model, seen: &[&Observation]) -> bool {
    let is_lost =
        |seen: &&Observation| matches!(model.predict(&seen.game), Prediction::OutOfBounds(_));
    model.forms().len() == 1 || !seen.iter().all(is_lost)
}

/// Mistakes, then vagueness. Lower is better.
pub fn complexity(model: &Model) -> (usize, usize) {
    (model.forms().len(), model.forms().iter().map(|form| form.vagueness as usize).sum())
}

fn wrong_parts(model: &Model) -> usize {
    model.forms().iter().map(|form| form.wrong_parts).sum()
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
    if model.forms().iter().all(|form| form.vagueness != Vagueness::OutOfBounds) {
        return Some(0);
    }
    let out_of_bounds = |is_counted: fn(&Observation) -> bool| {
        let games = seen.iter().filter(|seen| is_counted(seen)).filter(|seen| {
            let prediction = model.predict(&seen.game);
            matches!(prediction, Prediction::OutOfBounds(_))
                && prediction.is_failure(seen.right.answer)
        });
        let games = games.collect_vec();
        let passes = games.iter().filter(|seen| !seen.is_failure()).count();
        let always_crashes = games.iter().all(|seen| seen.reply.is_abnormal());
        (passes * HARMLESS_ONE_IN <= games.len()).then_some((passes, always_crashes))
    };
    // It must fail nearly always, even on games too plain for most other bugs to show.
    out_of_bounds(|seen| seen.right.answer < VERY_SHORT_GAME)?;
    out_of_bounds(|seen| seen.game.apples().is_empty())?;
    let (passes, always_crashes) = out_of_bounds(|_| true)?;
    let mut exact_with_two_turns = seen.iter().filter(|seen| {
        seen.game.turns().get(1).is_some_and(|turn| turn.second + 1 < seen.right.answer)
            && matches!(model.predict(&seen.game), Prediction::Exactly(_))
    });
    (always_crashes || exact_with_two_turns.nth(EXACT_GAMES_NEEDED - 1).is_some()).then_some(passes)
}
