//! Moves a statement past its neighbours, or out of or into a block.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

/// How many neighbours a statement is moved past.
const REACH: usize = 4;
/// More statements than any real solution has.
const MOST_MOVED: usize = 500;

fn edits(code: &Code) -> Vec<Edit> {
    let mut ranked = Vec::new();
    for statement in movable(code)
        .filter(|statement| statement.is_within(Role::Loop) || statement.is_within(Role::Function))
        .filter(is_small)
        .take(MOST_MOVED)
    {
        let Some(block) = statement.parent() else { continue };
        let siblings = block.children();
        let Some(index) = siblings.iter().position(|sibling| *sibling == statement) else {
            continue;
        };
        let before = |anchor: Node| {
            Edit::cut(statement).and(Edit::before(anchor, &text_beside(statement, anchor)))
        };
        let after = |anchor: Node| {
            Edit::cut(statement).and(Edit::after(anchor, &text_beside(statement, anchor)))
        };

        // Out of its branch or loop.
        let outer = block
            .ancestors()
            .find(Node::is_statement)
            .filter(|outer| outer.role() != Role::Function);
        ranked.extend(outer.into_iter().flat_map(|outer| [(1, after(outer)), (3, before(outer))]));
        // Into the end of a branch or loop just above it.
        let above =
            index.checked_sub(1).into_iter().flat_map(|above| siblings[above].descendants());
        let ends = above
            .filter(|node| node.role() == Role::Block)
            .filter_map(|block| block.children().pop());
        ranked.extend(ends.take(REACH).map(|last| (3, after(last))));
        for distance in 1..=REACH {
            ranked.extend(siblings.get(index + distance).map(|&below| (distance, after(below))));
            ranked.extend(
                index
                    .checked_sub(distance)
                    .filter(|_| distance > 1)
                    .map(|above| (distance, before(siblings[above]))),
            );
        }
        // To the very end or the very start of its block.
        ranked.extend(
            siblings
                .last()
                .filter(|_| index + REACH + 1 < siblings.len())
                .map(|&last| (2, after(last))),
        );
        ranked.extend(siblings.first().filter(|_| index > REACH).map(|&first| (2, before(first))));
    }
    ranked.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, edit)| edit).collect()
}
