//! Erases what C++'s `remove` has only moved.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let erase = |node: Node| {
        let call = node
            .call()
            .filter(|call| call.method.text().trim_start_matches("std::").starts_with("remove"))?;
        let [_, end, _] = call.arguments[..] else { return None };
        let list = end.call()?.receiver.filter(|_| {
            node.parent().is_some_and(|outer| outer.kind() == "expression_statement")
        })?;
        Some(Edit::around(node, &format!("{}.erase(", list.text()), &format!(", {})", end.text())))
    };
    code.nodes().filter_map(erase).collect()
}
