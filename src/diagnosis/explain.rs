//! The mistakes that give one wrong answer on one game, with no program to run.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::cases::shrink::shrink;
use crate::cases::{LAST_SECOND, mixed, size_order, suite_games, tiny};
use crate::game::Game;
use crate::mistakes::{Mistake, Model, Observation, Prediction, built_in_game, catalogue};

/// If a mistake's forms end one game in more seconds than this, picking one is fitting too.
const MANY_ENDINGS: usize = 5;
/// Generated games among which to look for one that tells the explanations apart.
const GENERATED_GAMES: usize = 400;
/// Every game up to the size of this one is tried as well.
const LARGEST_TINY_GAME: &str = "2/0/3/1 D/2 D/3 D";

/// Seconds that the forms of one mistake may play in all. That is every form on a legal game.
const SECONDS_PER_MISTAKE: u64 = 2_000_000;

/// Whether the game is so long that only the commonest forms of each mistake are tried.
pub fn tries_fewer_forms(seen: &Observation) -> bool {
    seen.right.answer > LAST_SECOND
}

pub struct Explanation {
    pub mistake: &'static Mistake,
    pub model: Model,
    /// It fits because a parameter was chosen to fit, which says little.
    pub is_fitted: bool,
}

/// One form of each mistake that fits: those with no fitted number first, then the commonest.
pub fn explanations(seen: &Observation) -> Vec<Explanation> {
    if !seen.is_failure() {
        return Vec::new();
    }
    let found = catalogue::ALL.iter().filter_map(|mistake| explanation(mistake, seen));
    found.sorted_by_key(|explanation| explanation.is_fitted).collect()
}

fn explanation(mistake: &'static Mistake, seen: &Observation) -> Option<Explanation> {
    let gives_reply = |prediction: &Prediction| match prediction {
        Prediction::Exactly(reply) => reply.spelling() == seen.reply.spelling(),
        Prediction::Abnormal | Prediction::OutOfBounds(_) => seen.reply.is_abnormal(),
        Prediction::AtLeast(_) | Prediction::UnlessOutOfStack(_) => false,
    };
    let mut forms = mistake.listed_forms();
    forms.truncate((SECONDS_PER_MISTAKE / seen.right.answer).max(2) as usize);
    let played = forms.iter().map(|form| form.rules().play(&seen.game)).collect_vec();
    if let Some(index) = played.iter().position(|played| gives_reply(&played.prediction)) {
        let is_fitted = played.iter().map(|played| played.seconds).unique().count() > MANY_ENDINGS;
        return Some(Explanation { mistake, model: Model::new([forms[index].clone()]), is_fitted });
    }
    let model = Model::new([mistake.fit_to_one(seen)?]);
    gives_reply(&model.predict(&seen.game)).then_some(Explanation {
        mistake,
        model,
        is_fitted: true,
    })
}

/// A small game on which the explanations differ most from each other and from a right program.
pub fn deciding_game(explanations: &[Explanation]) -> Option<Game> {
    if explanations.is_empty() {
        return None;
    }
    let unfitted = explanations.iter().filter(|explanation| !explanation.is_fitted);
    let score = |game: &Game| {
        (distinct_replies(game, unfitted.clone()), distinct_replies(game, explanations.iter()))
    };
    let tiny = tiny::groups_up_to(&built_in_game(LARGEST_TINY_GAME)).flatten();
    let pool = tiny.chain(suite_games()).chain(mixed(0).take(GENERATED_GAMES));
    let best = pool.max_by_key(|game| (score(game), Reverse(size_order(game))))?;
    let needed = score(&best);
    Some(shrink(best, |game| score(game) >= needed))
}

fn distinct_replies<'a>(game: &Game, explanations: impl Iterator<Item = &'a Explanation>) -> usize {
    let mut distinct = vec![Model::default().predict(game)];
    for explanation in explanations {
        let prediction = match explanation.model.predict(game) {
            Prediction::AtLeast(_) | Prediction::UnlessOutOfStack(_) => continue,
            Prediction::OutOfBounds(_) | Prediction::Abnormal => Prediction::Abnormal,
            exact @ Prediction::Exactly(_) => exact,
        };
        if !distinct.contains(&prediction) {
            distinct.push(prediction);
        }
    }
    distinct.len()
}
