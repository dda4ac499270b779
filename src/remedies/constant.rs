//! Changes a number or a truth value.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let numbers = signed_numbers(code).filter(|(_, value)| value.abs() < 1 << 40).collect_vec();
    let near = numbers.iter().flat_map(|&(node, value)| {
        let opposite = (value.abs() == 1).then_some(-value);
        chain!([value + 1, value - 1], opposite).filter_map(move |new| written(node, new))
    });
    // Both coordinates of a cell, or both sides of a test.
    let lines = numbers.chunk_by(|a, b| a.0.line() == b.0.line());
    let alike = lines.flat_map(|line| {
        [(0, 1), (1, 0)].into_iter().filter_map(|(old, new)| {
            let same = line.iter().filter(|(_, value)| *value == old);
            Edit::together(&same.filter_map(|&(node, _)| written(node, new)).collect_vec())
        })
    });
    // A heading or a mark is one of four.
    let small = numbers.iter().filter(|(_, value)| (0..4).contains(value));
    let far = small.flat_map(|&(node, value)| [2, 3].map(|more| written(node, (value + more) % 4)));
    let truths = tokens(code, &[("true", "false"), ("True", "False")]);
    chain!(near, alike, truths, far.flatten()).collect()
}

/// None for `x + 0` or `cells[0:]`, since another remedy takes the whole of such a part away.
fn written(number: Node, new: i64) -> Option<Edit> {
    let outer = number.parent()?;
    let is_term = outer.pair().is_some_and(|sum| ["+", "-"].contains(&sum.operator));
    (new > 0 || !(is_term || outer.kind() == "slice"))
        .then(|| Edit::replace(number, new.to_string()))
}
