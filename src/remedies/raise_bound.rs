//! Raises a limit on the time.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let is_square = |node: &Node| {
        node.pair()
            .is_some_and(|pair| pair.operator == "*" && pair.left.text() == pair.right.text())
            || node.pair().is_some_and(|pair| pair.operator == "**")
    };
    // Other remedies are for the size of an array, and for the test of a `while`.
    let sizes = super::sizes::sizes(code).into_iter().filter(|size| size.role() != Role::Name);
    let loops = code
        .nodes()
        .filter(|node| node.kind() == "while_statement" && node.descendants().any(leaves));
    let tests =
        loops.filter_map(|looped| looped.condition()).filter(|&test| operands(test).len() == 1);
    let others = chain!(sizes, tests).map(|node| node.range()).take(4 * MOST_PLACES).collect_vec();
    let is_free = |at: usize| !others.iter().any(|range| range.contains(&at));
    let squares =
        code.nodes().filter(|node| is_square(node) && is_free(node.range().start)).map(|square| {
            // The whole of `n * n + 1`.
            let sums = square.ancestors().take_while(|node| {
                node.pair().is_some_and(|pair| ["+", "-", "*"].contains(&pair.operator))
            });
            Edit::replace(sums.last().unwrap_or(square), ENOUGH_SECONDS)
        });
    let is_bound = |value: u64| (SMALLEST_BOUND..20_000).contains(&value);
    let as_text = code.with_role(Role::Text).filter_map(|text| {
        let digits = text.quoted().filter(|digits| digits.parse().is_ok_and(is_bound))?;
        Some(Edit::replace(text, text.text().replace(digits, ENOUGH_SECONDS)))
    });
    let bounds = numbers(code).filter(|&(_, value)| is_bound(value)).collect_vec();
    let raised =
        |(range, _): &(std::ops::Range<usize>, u64)| Edit::of_range(range.clone(), ENOUGH_SECONDS);
    let each = bounds
        .iter()
        .filter(|(range, _)| is_free(range.start))
        .sorted_by_key(|(_, value)| std::cmp::Reverse(*value))
        .map(raised);
    // An array and the loop over it often share their bound.
    let values = bounds
        .iter()
        .filter(|(range, _)| is_free(range.start))
        .map(|&(_, value)| value)
        .unique()
        .take(MOST_PLACES);
    let together = values.filter_map(|value| {
        Edit::together(&bounds.iter().filter(|bound| bound.1 == value).map(raised).collect_vec())
    });
    chain!(squares, as_text, each, together).collect()
}
