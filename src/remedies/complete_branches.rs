//! Adds an `else` that does what every branch of the `if` does.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for first in code.with_role(Role::If).filter(Node::is_statement).tail(4 * MOST_PLACES) {
        let links =
            std::iter::successors(Some(first), Node::else_branch).take(MOST_PLACES).collect_vec();
        let branches: Option<Vec<_>> =
            links.iter().map(|link| link.field("consequence").filter(is_small)).collect();
        let Some([one, others @ ..]) = branches.as_deref().filter(|branches| branches.len() > 1)
        else {
            continue;
        };
        let is_common = |own: &Node| {
            others
                .iter()
                .all(|&other| statements_of(other).iter().any(|its| its.text() == own.text()))
        };
        let common = statements_of(*one)
            .into_iter()
            .filter(|own| own.kind() == "expression_statement")
            .filter(is_common);
        edits.extend(
            common.filter_map(|common| Edit::in_else_of(links[links.len() - 1], common.text())),
        );
    }
    edits
}
