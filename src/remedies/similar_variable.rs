//! Writes a variable with a similar name: `dx` for `dy`, `x` for `nx`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    other_variables(code, true)
}
