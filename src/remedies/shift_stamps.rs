//! Counts a grid's time stamps from 1, since a stamp of 0 also means an empty cell.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let clocks = counters(code);
    let stamps = marks(code)
        .into_iter()
        .filter(|mark| mark.is_on_grid() && clocks.contains(&mark.value.text()))
        .collect_vec();
    let Some(Mark { store, value: clock, node, .. }) = stamps.first() else { return Vec::new() };
    let is_stamp =
        |node: Node| node.grid_cell().is_some_and(|(grid, ..)| grid.text() == store.text());
    let ages = code.nodes().filter_map(|node| node.pair());
    let ages = ages.filter(|pair| {
        pair.operator == "-" && pair.left.text() == clock.text() && is_stamp(pair.right)
    });
    let times = chain!(stamps.iter().map(|stamp| stamp.value), ages.map(|age| age.left));
    let shift: Edit = times.map(|time| Edit::around(time, "", " + 1")).collect();
    let first = |index| statement(code, &format!("{}[{index}][{index}] = 1", store.text()));
    let is_first_stamp =
        |pair: Pair| is_stamp(pair.left) && pair.operator == "=" && pair.right.text() == "1";
    if code.nodes().filter_map(|node| node.pair()).any(is_first_stamp) {
        return vec![shift];
    }
    let outermost = node.ancestors().filter(|outer| outer.role() == Role::Loop).last();
    let starts = outermost
        .into_iter()
        .flat_map(|looped| [0, 1].map(|index| Edit::before(looped, &first(index))));
    starts.map(|start| start.and(shift.clone())).collect()
}
