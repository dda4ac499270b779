//! Makes room for row and column N, and for a wall beyond them.

use super::shared::*;
use super::sizes::{constants, larger_grids};

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

/// Only where the grid is certainly too small: it counts from 1, and has N or 100 rows.
fn edits(code: &Code) -> Vec<Edit> {
    let mut reading = code
        .with_role(Role::Loop)
        .filter(|&looped| reads_input(looped) && !looped.descendants().any(leaves));
    let shifts = |looped: Node| {
        looped
            .field("body")
            .is_some_and(|body| body.text().contains('-') && body.text().contains("]["))
    };
    if reading.any(shifts) {
        return Vec::new();
    }
    let is_named_100 = |size: &Node| constants(*size).any(|(_, value)| value == 100);
    larger_grids(code, |size| {
        size.text() == "100" || size.text().eq_ignore_ascii_case("n") || is_named_100(size)
    })
}
