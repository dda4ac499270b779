//! Adds or removes a `+ 1` or `- 1` on an index, an argument or one side of a comparison.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    let shifts = |operand: Node| match operand.pair() {
        Some(pair) if pair.right.text() == "1" && ["+", "-"].contains(&pair.operator) => {
            [Some(Edit::replace(operand, pair.left.text())), None]
        }
        _ if matches!(operand.role(), Role::Name | Role::Subscript | Role::Call)
            || operand.kind().contains("field") =>
        {
            ["+", "-"]
                .map(|sign| Some(Edit::replace(operand, format!("{} {sign} 1", operand.text()))))
        }
        _ => [None, None],
    };
    let mut ranked = Vec::new();
    for node in code.nodes() {
        let (rank, operands) = if let Some((_, row, column)) = node.grid_cell() {
            (1, vec![row, column])
        } else if let Some(pair) = node
            .pair()
            .filter(|pair| ["==", "===", "<", "<=", ">", ">=", "in"].contains(&pair.operator))
        {
            (2, vec![pair.left, pair.right])
        } else if let Some(pair) = node.pair().filter(|pair| pair.operator == "<<") {
            (0, vec![pair.right])
        } else if node.kind() == "return_statement"
            || node.call().is_some_and(|call| {
                call.method.text().starts_with("print") || call.method.text() == "log"
            })
        {
            (0, node.call().map_or_else(|| node.children(), |call| call.arguments))
        } else if LISTS.contains(&node.kind()) {
            (3, node.children())
        } else {
            (4, node.subscript().map(|(_, index)| index).into_iter().collect())
        };
        let shifted = operands.into_iter().map(shifts).collect_vec();
        // A row and its column move together.
        if let [one, other] = &shifted[..]
            && rank != 2
        {
            ranked.extend(
                one.iter()
                    .zip(other)
                    .filter_map(|(one, other)| Some((rank, one.clone()?.and(other.clone()?)))),
            );
        }
        ranked.extend(
            shifted
                .into_iter()
                .flatten()
                .flatten()
                .map(|edit| (rank + usize::from(rank % 2 == 1) * 4, edit)),
        );
    }
    ranked.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, edit)| edit).collect()
}
