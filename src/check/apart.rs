//! The smallest game for one broken rule, which asks no more of the other broken rules than its stage did.

use itertools::Itertools;

use super::rule::Rule;
use crate::cases::shrink::Shrinker;
use crate::cases::{Purpose, plain, size_order, suite};
use crate::diagnosis::ReplySource;
use crate::engine::timeline::Timeline;
use crate::engine::{End, solve};
use crate::game::{Game, Side};
use crate::mistakes::{Observation, Reply};

const MOST_RUNS: usize = 90;
/// For one sort of smaller game.
const TRIES: usize = 10;

pub async fn smallest_apart<S: ReplySource>(
    source: &mut S,
    mut seen: Observation,
    others: &[Rule],
) -> Result<Observation, S::Error> {
    let asked = asks(&seen.game);
    let kept_apart = |game: Game| {
        let longer = plain::with_leftover_turn(&game).filter(|_| others.contains(&Rule::FinalRun));
        let game = longer.unwrap_or(game);
        let mut both = asks(&game).into_iter().zip(asked);
        both.all(|((rule, now), (_, before))| before || !now || !others.contains(&rule))
            .then_some(game)
    };
    // The games of the common mistakes are smaller than any that shrinking would reach.
    let small = suite().iter().filter(|case| case.purpose == Purpose::Small);
    let small =
        small.filter_map(|case| kept_apart(case.game.clone())).sorted_by_cached_key(size_order);
    let mut games = small.collect_vec();
    let mut shrinker: Option<Shrinker> = None;
    let mut runs = 0..MOST_RUNS;
    loop {
        let mut failing = None;
        let size = size_order(&seen.game);
        for (game, _) in games.into_iter().filter(|game| size_order(game) < size).zip(&mut runs) {
            let reply = source.replies(std::slice::from_ref(&game)).await?.remove(0);
            let is_alike =
                matches!(reply, Reply::Number(_)) == matches!(seen.reply, Reply::Number(_));
            if is_alike && !reply.is_over_limit() && !reply.is(solve(&game).answer) {
                seen = Observation::new(game.clone(), reply);
                failing = Some(game);
                break;
            }
        }
        shrinker.iter_mut().for_each(|shrinker| shrinker.record(failing.take()));
        let shrinker = shrinker.get_or_insert_with(|| Shrinker::new(seen.game.clone()));
        match shrinker.smaller_games().filter(|_| !runs.is_empty()) {
            Some(smaller) => {
                games = smaller.into_iter().filter_map(kept_apart).take(TRIES).collect()
            }
            None => return Ok(seen),
        }
    }
}

/// Parts of the rules, and whether the game needs each.
fn asks(game: &Game) -> [(Rule, bool); 14] {
    let (outcome, timeline) = (solve(game), Timeline::of(game));
    let path = (0..outcome.answer).map(|second| timeline.head_at(second)).collect_vec();
    let made = game.turns().iter().filter(|turn| turn.second < outcome.answer).collect_vec();
    let mut rotations = made.iter().scan(0, |sum: &mut i32, turn| {
        *sum += if turn.side == Side::Right { 1 } else { -1 };
        Some(*sum)
    });
    let (cell, size) = (outcome.cell, game.size());
    [
        (Rule::Walls, cell.row < 1),
        (Rule::Walls, cell.column < 1),
        (Rule::Walls, cell.row > size),
        (Rule::Walls, cell.column > size),
        (Rule::Turns, !made.is_empty()),
        (Rule::Turns, rotations.any(|sum| sum.abs() > 2)),
        (Rule::Turns, made.iter().any(|turn| timeline.meals().contains(&turn.second))),
        (Rule::FinalRun, made.len() == game.turns().len()),
        (Rule::Body, !path.iter().all_unique()),
        (Rule::Body, outcome.end == End::Body),
        (Rule::Body, path[1..].contains(&path[0]) || cell == path[0]),
        (Rule::Apples, outcome.length > 1),
        (Rule::Apples, path.iter().duplicates().any(|cell| game.apples().contains(cell))),
        (Rule::Limits, outcome.answer.max(game.last_turn()) >= (size as u64).pow(2)),
    ]
}
