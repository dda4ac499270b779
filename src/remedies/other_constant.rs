//! Writes another of the marks, letters or named constants that a variable is given or compared with.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

const MOST_VALUES: usize = 8;

fn edits(code: &Code) -> Vec<Edit> {
    let uses =
        code.nodes().filter_map(|node| node.pair()).filter_map(|Pair { left, operator, right }| {
            let is_constant =
                value_of(right).is_some() || right.role() == Role::Text || is_named_constant(right);
            let variable = left.grid_cell().map_or(left, |(grid, ..)| grid).text();
            (is_constant && ["=", "==", "===", "!=", "!=="].contains(&operator))
                .then_some((variable, right))
        });
    // The entries of all tables count as values of one variable.
    let entries =
        code.nodes().filter(|node| LISTS.contains(&node.kind())).flat_map(|list| list.children());
    let entries = entries.filter(|&entry| is_named_constant(entry)).map(|entry| ("", entry));
    let uses = chain!(uses, entries).tail(10 * MOST_PLACES).collect_vec();
    let values =
        uses.iter().map(|&(variable, value)| (variable, value.text())).unique().into_group_map();
    let others = |&(variable, value): &(&str, Node)| {
        values[variable]
            .iter()
            .take(MOST_VALUES)
            .map(|&other| Edit::replace(value, other))
            .collect_vec()
    };
    uses.iter().flat_map(others).collect()
}
