//! Changes a number or a truth value.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let numbers = signed_numbers(code).filter(|(_, value)| value.abs() < 1 << 40).collect_vec();
    let near = numbers.iter().flat_map(|&(node, value)| {
        let opposite = (value.abs() == 1).then_some(-value);
        // Another remedy takes a `+ 1` away.
        let is_term = node
            .parent()
            .and_then(|sum| sum.pair())
            .is_some_and(|sum| ["+", "-"].contains(&sum.operator));
        chain!([value + 1, value - 1], opposite)
            .filter(move |&new| !is_term || new > 0)
            .map(move |new| Edit::replace(node, new.to_string()))
    });
    // Both coordinates of a cell, or both sides of a test.
    let lines = numbers.chunk_by(|a, b| a.0.line() == b.0.line());
    let alike = lines.flat_map(|line| {
        [(0, "1"), (1, "0")].into_iter().filter_map(|(old, new)| {
            let same = line.iter().filter(|(_, value)| *value == old);
            Edit::together(&same.map(|&(node, _)| Edit::replace(node, new)).collect_vec())
        })
    });
    // A heading or a mark is one of four.
    let small = numbers.iter().filter(|(_, value)| (0..4).contains(value));
    let far = small.flat_map(|&(node, value)| {
        [2, 3].map(|more| Edit::replace(node, ((value + more) % 4).to_string()))
    });
    chain!(near, alike, tokens(code, &[("true", "false"), ("True", "False")]), far).collect()
}
