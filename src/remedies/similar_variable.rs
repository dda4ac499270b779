//! Writes a variable with a similar name: `dx` for `dy`, `x` for `nx`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    other_variables(code, true)
}
