//! Writes another of the marks, letters or named constants that a variable is given or compared with.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

const MOST_VALUES: usize = 8;

fn edits(code: &Code) -> Vec<Edit> {
    let uses =
        code.nodes().filter_map(|node| node.pair()).filter_map(|Pair { left, operator, right }| {
            let last_word = right.text().rsplit([':', '.']).next()?;
            let is_named = last_word.len() > 1
                && last_word.chars().all(|letter| letter.is_uppercase() || letter == '_');
            let is_constant = value_of(right).is_some() || right.role() == Role::Text || is_named;
            let variable = left.grid_cell().map_or(left, |(grid, ..)| grid).text();
            (is_constant && ["=", "==", "===", "!=", "!=="].contains(&operator))
                .then_some((variable, right))
        });
    let uses = uses.tail(10 * MOST_PLACES).collect_vec();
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
