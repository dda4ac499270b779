//! Lets a `while` go on until the snake dies, whatever the time and the turns that are left.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for looped in code.nodes().filter(|node| node.kind() == "while_statement").tail(MOST_PLACES) {
        let Some(condition) = looped.condition() else { continue };
        if ["true", "True", "1"].contains(&condition.text()) || !looped.descendants().any(leaves) {
            continue;
        }
        let endless = Edit::replace(condition, logic(code).truth);
        // The loop's test may have been all that kept it from reading past the last turn.
        let tests = looped
            .descendants()
            .filter(|node| node.role() == Role::If)
            .filter_map(|test| test.condition());
        let related = tests.filter(|&test| {
            is_small(&test) && names(test).any(|name| names(condition).contains(&name))
        });
        let guards = related.take(MOST_PLACES).flat_map(super::guard_empty_queue::guarded);
        edits.extend(chain!([endless.clone()], guards.map(|guard| endless.clone().and(guard))));
    }
    edits
}
