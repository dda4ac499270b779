//! Removes a statement.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    movable(code)
        .filter(|statement| !statement.kind().contains("declaration"))
        .map(Edit::remove)
        .collect()
}
