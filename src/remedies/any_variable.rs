//! Writes any other variable in one place.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Wide };

fn edits(code: &Code) -> Vec<Edit> {
    other_variables(code, false)
}
