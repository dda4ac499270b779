//! Moves a test in front of the access that it guards, in `turns[i] == t and i < count`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for operands in chains(code) {
        let accesses = |node: &Node| {
            node.descendants().any(|part| matches!(part.role(), Role::Subscript | Role::Call))
        };
        for (index, access) in operands.iter().enumerate().filter(|(_, node)| accesses(node)) {
            let is_guard =
                |later: &&Node| names(**later).any(|name| names(*access).contains(&name));
            let Some(next) = operands.get(index + 1) else { continue };
            let word = &code.text[access.range().end..next.range().start];
            // It goes behind the last test of any of its names.
            let Some(last) = operands[index + 1..].iter().rfind(is_guard) else { continue };
            let taken = Edit::of_range(access.range().start..next.range().start, "");
            edits.push(taken.and(Edit::around(*last, "", &format!("{word}{}", access.text()))));
        }
    }
    edits
}
