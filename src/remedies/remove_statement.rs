//! Removes a statement.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let statements = movable(code).filter(|statement| !statement.kind().contains("declaration"));
    let branches =
        code.nodes().filter(|node| ["else_clause", "elif_clause"].contains(&node.kind()));
    chain!(statements, branches).filter(is_small).map(Edit::remove).collect()
}
