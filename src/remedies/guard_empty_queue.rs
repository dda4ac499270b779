//! Makes a test that reads the next turn first see that there is one.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    let and = if code.syntax == Syntax::Python { "and" } else { "&&" };
    // The count of turns is nearly always called L.
    let is_used = |count: &&str| code.with_role(Role::Name).any(|name| name.text() == *count);
    let counts = ["l", "L"].into_iter().filter(is_used).collect_vec();
    let conditions = code.nodes().filter_map(|node| node.condition()).filter(is_small);
    let guarded = conditions.flat_map(|condition| {
        let has_or = condition.text().contains(" or ") || condition.text().contains("||");
        let [open, close] = if has_or { ["(", ")"] } else { ["", ""] };
        let guards = condition.descendants().flat_map(|node| guards(node, &counts));
        guards.map(move |guard| Edit::around(condition, &format!("{guard} {and} {open}"), close))
    });
    guarded.collect()
}

fn guards(node: Node, counts: &[&str]) -> Vec<String> {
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
    if list.role() != Role::Name {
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
