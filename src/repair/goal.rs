//! The replies that an edited program should give, and the kinds of edit to try first for that.

use itertools::{Itertools, chain};

use crate::cases::{mixed, size_order, suite_games};
use crate::check::{Extra, Failure};
use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::{Form, Model, Observation, Prediction};
use crate::remedies::{Remedy, constant, remove_statement};

/// Seconds. Longer games cost more than they find, until an edit has passed the rest.
const CHEAP_GAME: u64 = 100;
/// Games that an edit must not break in order to count as a step forward.
const PASSES_KEPT: usize = 60;
/// With fewer, almost any edit would look like a step forward.
const FEWEST_PASSES: usize = 10;
const GENERATED_GAMES: usize = 64;

pub struct Goal {
    pub wanted: Vec<Observation>,
    pub remedies: Vec<&'static Remedy>,
}

pub fn answered(game: Game) -> Observation {
    let reply = crate::mistakes::Reply::Number(solve(&game).answer as i64);
    Observation::new(game, reply)
}

impl Goal {
    /// The right answer to everything. Also the number of games after which an edit has fixed the
    /// smallest failure without breaking what passed, if enough passed for that to mean something.
    pub fn whole(failure: &Failure) -> (Self, Option<usize>) {
        let seen = failure.diagnosis.seen.iter().filter(|seen| seen.right.answer <= CHEAP_GAME);
        let seen = seen.sorted_by_cached_key(|seen| size_order(&seen.game));
        let (failed, mut passed): (Vec<_>, Vec<_>) =
            seen.partition(|seen| seen.is_failure() || !failure.extras.is_empty());
        passed =
            passed.iter().copied().step_by(passed.len().div_ceil(PASSES_KEPT).max(1)).collect();
        let step_forward = (passed.len() >= FEWEST_PASSES).then_some(1 + passed.len());

        let known =
            chain!([&failure.diagnosis.smallest], passed, failed).map(|seen| seen.game.clone());
        let more = suite_games()
            .chain(mixed(0).take(GENERATED_GAMES))
            .sorted_by_cached_key(|game| solve(game).answer);
        // No fix is offered that fails a game which the program was seen to fail.
        let failed = failure.diagnosis.seen.iter().filter(|seen| seen.is_failure());
        let all = chain!(known, more, failed.map(|seen| seen.game.clone()));
        let wanted = all.unique().map(answered).collect();
        let named = failure
            .diagnosis
            .naming
            .iter()
            .flat_map(|naming| chain!(&naming.certain, &naming.alternatives));
        let remedies = chain!(remedies_of_extras(&failure.extras), named.flat_map(remedies_of))
            .unique()
            .collect();
        (Self { wanted, remedies }, step_forward)
    }

    /// For a program with several known mistakes: the replies that it would give without each one.
    pub fn parts(failure: &Failure) -> Vec<Self> {
        let short = || failure.diagnosis.seen.iter().filter(|seen| seen.right.answer <= CHEAP_GAME);
        if !failure.extras.is_empty() && failure.logic_passed.is_none() {
            // The answers that were read from among the other text.
            let wanted = short().filter(|seen| !seen.reply.is_abnormal()).cloned().collect();
            return vec![Self { wanted, remedies: remedies_of_extras(&failure.extras).collect() }];
        }
        let naming = failure.diagnosis.naming.as_ref();
        let Some(naming) =
            naming.filter(|naming| naming.is_complete && naming.model.forms().len() > 1)
        else {
            return Vec::new();
        };
        let without = |form: &Form| {
            let rest: Model = naming.model.without(form);
            let wanted = short().filter_map(|seen| match rest.predict(&seen.game) {
                Prediction::Exactly(reply) if !reply.is_abnormal() => {
                    Some((reply == seen.reply, Observation { reply, ..seen.clone() }))
                }
                _ => None,
            });
            // Those that must change come first, and there must be one.
            let (unchanged, wanted): (Vec<bool>, _) =
                wanted.sorted_by_key(|(is_unchanged, _)| *is_unchanged).unzip();
            unchanged
                .contains(&false)
                .then(|| Self { wanted, remedies: remedies_of(form).collect() })
        };
        naming.certain.iter().filter_map(without).collect()
    }
}

fn remedies_of(form: &Form) -> impl Iterator<Item = &'static Remedy> {
    form.mistake.into_iter().flat_map(|mistake| mistake.remedies).copied()
}

fn remedies_of_extras(extras: &[Extra]) -> impl Iterator<Item = &'static Remedy> {
    static GENERAL: &[&Remedy] = &[&remove_statement::REMEDY, &constant::REMEDY];
    extras
        .iter()
        .flat_map(|extra| extra.mistake().map_or(GENERAL, |mistake| mistake.remedies))
        .copied()
        .unique()
}
