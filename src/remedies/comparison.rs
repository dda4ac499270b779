//! Swaps `<` and `<=`, or `>` and `>=`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let table = [("<", "<="), (">", ">=")];
    // The same bound is usually wrong for the row and for the column.
    let mut edits = Vec::new();
    for test in code.nodes().filter(|node| {
        node.role() == Role::Binary
            && node.parent().is_some_and(|parent| parent.role() != Role::Binary)
    }) {
        let signs = test.descendants().filter(Node::is_token).take(MOST_PLACES).collect_vec();
        let mut groups = Vec::new();
        for (old, new) in table.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            let alike = signs
                .iter()
                .filter(|sign| sign.text() == old)
                .map(|&sign| Edit::replace(sign, new))
                .collect_vec();
            groups.extend(Edit::together(&alike));
            // In `0 <= y <= n and 0 <= x <= n` every other sign belongs to the same bound.
            if alike.len() == 4 {
                edits
                    .extend([0, 1].map(|first| alike[first].clone().and(alike[first + 2].clone())));
            }
        }
        edits.extend(Edit::together(&groups));
        edits.extend(groups);
    }
    chain!(tokens(code, &table), edits).collect()
}
