//! Makes a test that reads the next turn first see that there is one.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let conditions = code.nodes().filter_map(|node| node.condition()).filter(is_small);
    let tests = conditions.tail(4 * MOST_PLACES).map(guarded).collect_vec();
    let firsts = tests.iter().filter_map(|edits| edits.first().cloned()).collect_vec();
    let takings = code.statements().filter(|statement| statement.kind() == "expression_statement");
    chain!(tests.concat(), Edit::together(&firsts), takings.filter_map(guarded_taking)).collect()
}

/// One edit for each guard that the test lacks.
pub(super) fn guarded(condition: Node) -> Vec<Edit> {
    let code = condition.code;
    // The count of turns is nearly always called L.
    let is_used = |count: &&str| code.with_role(Role::Name).any(|name| name.text() == *count);
    let counts = ["l", "L"].into_iter().filter(is_used).collect_vec();
    let has_or = condition.text().contains(" or ") || condition.text().contains("||");
    let [open, close] = if has_or { ["(", ")"] } else { ["", ""] };
    // A guard that is there, and is wrong or late, is to be corrected.
    let tests = operands(condition)
        .into_iter()
        .filter(|test| !test.descendants().any(|part| !guards(part, &[]).is_empty()));
    let tested = tests.flat_map(names).collect_vec();
    let accesses =
        condition.descendants().filter(|&node| !names(node).any(|name| tested.contains(&name)));
    let guard =
        |guard| Edit::around(condition, &format!("{guard} {} {open}", logic(code).and), close);
    accesses.flat_map(|node| guards(node, &counts)).map(guard).collect()
}

/// For `time, side = turns.popleft()` in a branch.
fn guarded_taking(statement: Node) -> Option<Edit> {
    let call = statement.first_child()?.pair()?.right.call()?;
    let takes = call.method.text().starts_with("pop") && statement.code.syntax == Syntax::Python;
    let list = call.receiver.filter(|_| takes && statement.is_within(Role::If))?;
    Some(Edit::around(statement, &format!("if {}: ", list.text()), ""))
}

fn guards(node: Node, counts: &[&str]) -> Vec<String> {
    // Java's `peek` gives null for an empty queue.
    if let Some(object) = node.field("object").filter(|object| object.role() == Role::Name)
        && node
            .code
            .text
            .match_indices(&format!(" {} = ", object.text()))
            .any(|(at, _)| node.code.line_around(at).1.contains(".peek"))
    {
        return vec![format!("{} != null", object.text())];
    }
    let call = node.call().filter(|call| {
        ["front", "peek", "peekFirst", "getFirst", "top", "get", "at"].contains(&call.method.text())
    });
    let (list, index) = match (node.subscript(), call) {
        (Some((list, index)), _) => (list, Some(index.text())),
        (None, Some(call)) if let Some(list) = call.receiver => {
            (list, call.arguments.first().map(Node::text))
        }
        _ => return Vec::new(),
    };
    if list.role() != Role::Name
        || node
            .parent()
            .and_then(|outer| outer.subscript())
            .is_some_and(|(_, column)| column.role() == Role::Name && column != node)
    {
        return Vec::new();
    }
    let list = list.text();
    let size = match node.code.syntax {
        Syntax::Python => format!("len({list})"),
        Syntax::Java if node.role() == Role::Call => format!("{list}.size()"),
        Syntax::Java | Syntax::JavaScript => format!("{list}.length"),
        Syntax::C | Syntax::Cpp => format!("{list}.size()"),
    };
    match (index.filter(|&index| index != "0"), node.code.syntax) {
        (Some(index), _) => chain!([size.as_str()], counts.iter().copied())
            .map(|size| format!("{index} < {size}"))
            .collect(),
        (None, Syntax::Python) => vec![list.to_owned()],
        (None, Syntax::C | Syntax::Cpp) => vec![format!("!{list}.empty()")],
        (None, Syntax::Java) => vec![format!("!{list}.isEmpty()")],
        (None, Syntax::JavaScript) => vec![format!("{size} > 0")],
    }
}
