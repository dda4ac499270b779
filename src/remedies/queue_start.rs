//! Puts the starting cell into a queue that starts empty.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    super::mark_start::copies(code, true)
}
