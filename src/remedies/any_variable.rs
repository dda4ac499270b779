//! Writes any other variable in one place.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    other_variables(code, false)
}
