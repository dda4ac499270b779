//! Removes at once all that is printed while the game goes on.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    quiet(code).into_iter().collect()
}

/// None if nothing is printed in a loop, apart from where the program leaves it.
pub fn quiet(code: &Code) -> Option<Edit> {
    let printers = code
        .with_role(Role::Function)
        .filter(|function| function.field("body").is_some_and(|body| only_prints(body, &[])));
    let printers = printers
        .filter_map(|function| function.text().split('(').next()?.split_whitespace().last())
        .collect_vec();
    let is_removed = |statement: &Node| {
        let later = || std::iter::successors(statement.next_sibling(), Node::next_sibling);
        let is_last_word = statement.role() != Role::Loop
            && later().take(3).any(|next| {
                leaves(next)
                    || next.first_child().is_some_and(leaves)
                    || next.text().contains("exit(")
            });
        let is_in_printer = statement
            .ancestors()
            .any(|outer| outer.role() != Role::Block && only_prints(outer, &printers))
            || statement
                .ancestors()
                .filter(|outer| outer.role() == Role::Function)
                .any(|function| function.field("body").is_some_and(|body| only_prints(body, &[])));
        let repeats = statement.is_within(Role::Loop)
            || statement.descendants().any(|part| part.role() == Role::Loop);
        (repeats || calls(*statement, &printers))
            && only_prints(*statement, &printers)
            && !is_last_word
            && !is_in_printer
            && !statement.is_only_child()
    };
    let removed = code
        .statements()
        .filter(|statement| is_small(statement) && is_removed(statement))
        .map(Edit::remove)
        .collect_vec();
    (!removed.is_empty()).then(|| removed.into_iter().collect())
}

fn calls(statement: Node, functions: &[&str]) -> bool {
    statement
        .first_child()
        .and_then(|first| first.call())
        .is_some_and(|call| functions.contains(&call.method.text()))
}

fn only_prints(node: Node, printers: &[&str]) -> bool {
    let all = |parts: Vec<Node>| {
        !parts.is_empty() && parts.into_iter().all(|part| only_prints(part, printers))
    };
    match node.role() {
        Role::Block => all(node.children()),
        Role::Loop => all(node.field("body").into_iter().collect()),
        Role::If => all(chain!(node.field("consequence"), node.else_branch()).collect()),
        _ => {
            let is_printing = || node.descendants().any(prints) && !reads_input(node);
            node.kind() == "expression_statement" && (calls(node, printers) || is_printing())
        }
    }
}
