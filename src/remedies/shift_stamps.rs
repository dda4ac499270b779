//! Counts a grid's time stamps from 1, since a stamp of 0 also means an empty cell.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let marks = marks(code);
    let stamps = marks.iter().filter(|mark| mark.is_on_grid() && mark.value.role() == Role::Name);
    let firsts = stamps.unique_by(|stamp| (stamp.store.text(), stamp.value.text()));
    firsts.flat_map(|first| shifted(first, &marks)).collect()
}

/// Adds one to the clock where it is stored, and where it is compared with a stamp.
fn shifted(Mark { store, value: clock, node, .. }: &Mark, marks: &[Mark]) -> Vec<Edit> {
    let code = node.code;
    let is_stamp =
        |node: Node| node.grid_cell().is_some_and(|(grid, ..)| grid.text() == store.text());
    let is_comparison = |node: &Node| {
        node.pair().is_some_and(|pair| ["<", "<=", ">", ">="].contains(&pair.operator))
    };
    let tests = code
        .nodes()
        .filter(|test| is_comparison(test) && is_small(test) && test.descendants().any(is_stamp));
    let ages = tests
        .flat_map(|test| test.descendants())
        .filter(|part| part.role() == Role::Name && part.text() == clock.text());
    let ages = ages.collect_vec();
    let stamps = marks
        .iter()
        .filter(|mark| mark.store.text() == store.text() && mark.value.text() == clock.text());
    let times = chain!(stamps.map(|stamp| stamp.value), ages.iter().copied());
    let shift: Edit = times.map(|time| Edit::around(time, "", " + 1")).collect();
    let is_first_stamp =
        |pair: Pair| is_stamp(pair.left) && pair.operator == "=" && pair.right.text() == "1";
    if ages.is_empty() {
        return Vec::new();
    } else if code.nodes().filter_map(|node| node.pair()).any(is_first_stamp) {
        return vec![shift];
    }
    let outermost = node.ancestors().filter(|outer| outer.role() == Role::Loop).last();
    let creation = code.statements().find(|own| {
        own.first_child()
            .and_then(|first| first.pair())
            .is_some_and(|pair| pair.left.text() == store.text())
    });
    let start = |index| {
        let first = statement(code, &format!("{}[{index}][{index}] = 1", store.text()));
        outermost
            .map(|looped| Edit::before(looped, &first))
            .or(creation.map(|own| Edit::after(own, &first)))
    };
    [0, 1].into_iter().filter_map(start).map(|start| start.and(shift.clone())).collect()
}
