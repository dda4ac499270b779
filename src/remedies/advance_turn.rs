//! Moves on to the next turn where one has been made.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for test in code.with_role(Role::If).tail(4 * MOST_PLACES) {
        let (Some(condition), Some(branch)) =
            (test.condition().filter(is_small), test.field("consequence"))
        else {
            continue;
        };
        let turns = branch
            .descendants()
            .any(|node| matches!(node.quoted(), Some("L" | "D")) || node.role() == Role::Call);
        let advances = condition.descendants().filter(|_| turns).flat_map(advances);
        let missing = advances.filter(|advance| !branch.text().contains(advance.as_str()));
        edits.extend(
            missing
                .unique()
                .filter_map(|advance| Edit::at_end_of(branch, &statement(code, &advance))),
        );
    }
    edits
}

fn advances(node: Node) -> Vec<String> {
    let code = node.code;
    let (list, index) = match (node.subscript(), node.call()) {
        (Some((list, index)), _) => (list, Some(index)),
        (None, Some(Call { receiver: Some(list), method, arguments }))
            if ["front", "peek", "peekFirst", "getFirst", "get"].contains(&method.text()) =>
        {
            (list, arguments.first().copied())
        }
        _ => return Vec::new(),
    };
    let takings: &[&str] = match code.syntax {
        Syntax::Python => &["pop(0)", "popleft()"],
        Syntax::C | Syntax::Cpp => &["pop()", "pop_front()"],
        Syntax::Java if index.is_some() => &["remove(0)"],
        Syntax::Java => &["poll()"],
        Syntax::JavaScript => &["shift()"],
    };
    match index.filter(|index| index.text() != "0") {
        _ if list.role() != Role::Name => Vec::new(),
        None => takings.iter().map(|taking| format!("{}.{taking}", list.text())).collect(),
        Some(index) if index.role() != Role::Name => Vec::new(),
        Some(index) if code.syntax == Syntax::Python => vec![format!("{} += 1", index.text())],
        Some(index) => vec![format!("{}++", index.text())],
    }
}
