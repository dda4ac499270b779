//! Removes one test from an `and` or an `or`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let neighbours = chains(code).flat_map(|operands| operands.into_iter().tuple_windows());
    let removals = neighbours.flat_map(|(one, next): (Node, Node)| {
        [one.range().start..next.range().start, one.range().end..next.range().end]
    });
    removals.map(|range| Edit::of_range(range, "")).collect()
}
