//! Makes a list long enough for the longest game, or a grid a little larger.

use super::shared::*;
use super::sizes::{constants, larger_grids, sizes};

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let sizes = sizes(code);
    let is_in_grid = |size: &Node| {
        let others = sizes.iter().filter(|other| *other != size && other.text() == size.text());
        others.take(MOST_PLACES).any(|other| {
            let between = size.range().end.min(other.range().end)
                ..size.range().start.max(other.range().start);
            code.text.get(between).is_some_and(|text| text == "][" || text.contains(" in range("))
                && other.line() == size.line()
        })
    };
    let lengths = sizes.iter().take(4 * MOST_PLACES).filter(|size| !is_in_grid(size));
    let lengths =
        lengths.filter(|size| value_of(**size).is_none_or(|length| length < 20_000)).collect_vec();
    let longer = |size: &Node| Edit::replace(*size, ENOUGH_SECONDS);
    // Lists that go together have one length.
    let alike =
        lengths.iter().map(|size| size.text()).unique().take(MOST_PLACES).filter_map(|length| {
            Edit::together(
                &lengths
                    .iter()
                    .filter(|size| size.text() == length)
                    .map(|size| longer(size))
                    .collect_vec(),
            )
        });
    let constants = lengths.iter().take(MOST_PLACES).flat_map(|size| constants(**size));
    let constants = constants.map(|(range, _)| Edit::of_range(range, ENOUGH_SECONDS));
    chain!(constants, lengths.iter().map(|size| longer(size)), alike, larger_grids(code, |_| true))
        .collect()
}
