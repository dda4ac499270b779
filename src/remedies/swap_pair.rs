//! Swaps a row and a column, two arguments, two entries of a table, or two things that are read.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let lists = [&LISTS[..], &["pattern_list", "expression_list", "array_pattern"]].concat();
    let cells =
        code.nodes().filter_map(|node| node.grid_cell()).map(|(_, row, column)| (row, column));
    let listed = code.nodes().filter(|node| lists.contains(&node.kind())).flat_map(|list| {
        let items =
            list.children().into_iter().filter(|item| item.role() != Role::Text).collect_vec();
        let is_short = items.len() <= 4;
        items
            .into_iter()
            .array_combinations()
            .filter(move |_| is_short)
            .map(|[one, other]| (one, other))
    });
    let read = code.nodes().filter_map(|node| {
        let outer = node.pair().filter(|pair| pair.operator == ">>")?;
        Some((outer.left.pair()?.right, outer.right))
    });
    chain!(cells, read, listed)
        .filter(|(one, other)| is_small(one) && is_small(other))
        .map(|(one, other)| Edit::swap(one, other))
        .collect()
}
