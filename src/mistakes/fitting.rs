//! What the mistakes with a bound in them share when they fit it to a program's replies.

use std::ops::RangeInclusive;

use super::form::{Boundary, Quantity};
use super::reply::Observation;
use super::rules::{Bound, Rules};

/// A constant, and the ways of writing "about N²".
pub fn shapes() -> [Bound; 9] {
    [(0, 0), (1, 0), (1, 1), (1, 2), (1, -1), (2, 0), (3, 0), (4, 0), (10, 0)]
        .map(|(scale, padding)| Bound { scale, padding, plus: 0 })
}

/// No program has a bound as low as this, the length of the shortest game.
pub const SHORTEST_GAME: u64 = 2;

/// A reply, and how far the rest of the model gets in its game.
pub struct Point<'a> {
    pub seen: &'a Observation,
    pub seconds: i64,
    /// The rest of the model accounts for the reply.
    pub is_explained: bool,
}

/// None if stopping early cannot be what `base` lacks.
pub fn points<'a>(base: &Rules, seen: &[&'a Observation]) -> Option<Vec<Point<'a>>> {
    let point = |&seen: &&'a Observation| {
        let played = base.play_as_far_as(seen);
        let is_explained = played.prediction.allows(&seen.reply);
        let needs_more_time = !seen.is_failure() && played.seconds <= seen.right.answer;
        let is_too_short = played.seconds.max(seen.game.last_turn()) <= SHORTEST_GAME;
        let could_be_cut = !needs_more_time && !is_too_short;
        (is_explained || could_be_cut).then_some(Point {
            seen,
            seconds: played.seconds as i64,
            is_explained,
        })
    };
    seen.iter().map(point).collect()
}

/// The middle of the range, so that each further game halves what is left open.
pub fn middle(quantity: Quantity, shape: Bound, plus: RangeInclusive<i64>) -> Option<Boundary> {
    let (least, most) = plus.into_inner();
    (least <= most).then(|| Boundary {
        quantity,
        bound: Bound { plus: least + (most - least) / 2, ..shape },
        is_exact: least == most,
    })
}
