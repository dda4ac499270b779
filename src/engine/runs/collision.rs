//! The first second in which the head meets the body.
//!
//! While the head makes one run, the earlier runs are of three sorts:
//!
//! ```text
//!     vacated …  │  being vacated  │  whole throughout  │  this run
//! ```
//!
//! A run is being vacated only briefly, so all such pairs together are O(L), and each is tested
//! directly. Against a whole run any touch is fatal, whatever the time. That is plain geometry:
//! done directly while the body has few runs, and by [`sweep`] when it has many.

use super::{Growth, Run, sweep};
use crate::game::Cell;

/// Up to this many whole runs, testing each is faster than sweeping.
const FEW: usize = 16;

pub fn first(runs: &[Run], growth: &Growth) -> Option<(u64, Cell)> {
    let mut tail_after = growth.rising_tails();
    // Run 0 is never counted as whole: no other run shares its first cell, so a sweep, which
    // sees only crossings, would miss a head that comes to that cell along the same row.
    let (mut oldest, mut whole) = (0, 1);
    let mut first_whole = Vec::with_capacity(runs.len());
    let mut fatal = None;
    for (index, run) in runs.iter().enumerate() {
        let (first_tail, last_tail) = (tail_after(run.start), tail_after(run.end() - 1));
        oldest += runs[oldest..index].iter().take_while(|old| old.end() < first_tail).count();
        whole += runs[whole..].iter().take_while(|old| old.start < last_tail).count();
        first_whole.push(whole as u32);

        let tested_end = if index > whole + FEW { whole } else { index.saturating_sub(1) };
        // On a run with no meal the tail keeps pace with the head, which saves looking it up.
        let is_steady = last_tail - first_tail == run.end() - 1 - run.start;
        let tail = |second| {
            if is_steady { first_tail + (second - run.start) } else { growth.tail_after(second) }
        };
        if earliest_hit(run, &runs[oldest.min(tested_end)..tested_end], tail).is_some() {
            fatal = Some(index);
            break;
        }
    }
    let index = first_by_sweeping(runs, &first_whole).or(fatal)?;
    earliest_hit(&runs[index], &runs[..index - 1], |second| growth.tail_after(second))
}

/// Cuts time into epochs so short that the tail does not enter an epoch's own runs during it.
/// An epoch is swept with the body it starts with, so each run is swept at most twice.
fn first_by_sweeping(runs: &[Run], first_whole: &[u32]) -> Option<usize> {
    let mut epochs = Vec::new();
    let mut start = 0;
    while start < first_whole.len() {
        if start > first_whole[start] as usize + FEW {
            let length = first_whole[start..].iter().take_while(|&&w| w as usize <= start).count();
            epochs.push(start..start + length);
            start += length;
        } else {
            start += 1;
        }
    }
    let every_other = |skip| {
        let mut share = epochs.iter().skip(skip).step_by(2);
        share.find_map(|epoch| sweep::first_fatal(runs, first_whole, epoch.clone()))
    };
    let swept = epochs.iter().map(|epoch| epoch.len()).sum();
    let (even, odd) = crate::parallel::join(swept, || every_other(0), || every_other(1));
    even.into_iter().chain(odd).min()
}

fn earliest_hit(
    run: &Run,
    earlier: &[Run],
    tail_after: impl Fn(u64) -> u64,
) -> Option<(u64, Cell)> {
    let next = run.from.ahead(run.heading, 1);
    let (low, high) = Run { from: next, length: run.length - 1, ..*run }.bounds();
    let hit = |old: &Run| {
        let (old_low, old_high) = old.bounds();
        let (top, bottom) = (low.row.max(old_low.row), high.row.min(old_high.row));
        let (left, right) = (low.column.max(old_low.column), high.column.min(old_high.column));
        if top > bottom || left > right {
            return None;
        }
        // Of several shared cells only the first can be fatal: they hold no apples any more,
        // and the gap in time between the two visits never narrows.
        let cell = Cell::new(next.row.clamp(top, bottom), next.column.clamp(left, right));
        let second = run.second_at(cell);
        (old.second_at(cell) >= tail_after(second - 1)).then_some((second, cell))
    };
    earlier.iter().filter_map(hit).min()
}
