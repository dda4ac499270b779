//! Copies to a branch what its sibling does.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for test in code.with_role(Role::If).tail(4 * MOST_PLACES) {
        let Some(branch) = test.field("consequence").filter(is_small) else { continue };
        // The other branch may be an `else`, an `else if`, or the next `if`.
        let next_if = std::iter::successors(test.next_sibling(), Node::next_sibling)
            .find(|other| other.role() == Role::If && other.line() > test.line());
        let others = chain!(test.else_branch(), next_if)
            .map(|other| other.field("consequence").unwrap_or(other))
            .filter(is_small);
        for (from, to) in others.flat_map(|other| [(other, branch), (branch, other)]) {
            let present = statements_of(to).iter().map(Node::text).collect_vec();
            for copied in statements_of(from)
                .into_iter()
                .filter(|copied| is_simple(copied) && !present.contains(&copied.text()))
            {
                edits.extend(chain!(
                    Edit::at_end_of(to, copied.text()),
                    Edit::at_start_of(to, copied.text())
                ));
            }
        }
    }
    edits
}

fn is_simple(statement: &Node) -> bool {
    statement.kind() == "expression_statement"
}
