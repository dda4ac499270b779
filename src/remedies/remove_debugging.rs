//! Removes at once all that is printed while the game goes on.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    quiet(code).into_iter().collect()
}

/// None if nothing is printed in a loop, apart from where the program leaves it.
pub fn quiet(code: &Code) -> Option<Edit> {
    let only_printing = code
        .with_role(Role::Function)
        .filter(|function| function.field("body").is_some_and(|body| only_prints(body, &[])));
    let functions = only_printing.take(MOST_PLACES).collect_vec();
    let printers = functions
        .iter()
        .filter_map(|function| function.text().split('(').next()?.split_whitespace().last())
        .collect_vec();
    let mut removed: Vec<Node> = Vec::new();
    for statement in
        code.statements().filter(|statement| is_small(statement) && !statement.is_only_child())
    {
        let repeats = statement.is_within(Role::Loop)
            || statement.descendants().any(|part| part.role() == Role::Loop);
        let is_covered = statement
            .ancestors()
            .any(|outer| functions.contains(&outer) || removed.last() == Some(&outer));
        if (repeats || calls(statement, &printers))
            && !is_covered
            && only_prints(statement, &printers)
            && !is_answer(statement)
        {
            removed.push(statement);
        }
    }
    (!removed.is_empty()).then(|| removed.into_iter().map(Edit::remove).collect())
}

/// It is printed just before the loop or the program is left.
fn is_answer(statement: Node) -> bool {
    let mut later = std::iter::successors(statement.next_sibling(), Node::next_sibling).take(3);
    statement.role() != Role::Loop
        && later.any(|next| leaves(next) || next.first_child().is_some_and(leaves))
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
