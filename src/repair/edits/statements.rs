//! General changes to one statement: copied, removed, or moved.

use itertools::{Itertools, chain};

use crate::source::edit::{Edit, text_beside};
use crate::source::{Code, Node, Role};

/// How many neighbours a statement is moved past.
const REACH: usize = 4;

fn statements_of(branch: Node<'_>) -> Vec<Node<'_>> {
    if branch.role() == Role::Block { branch.children() } else { vec![branch] }
}

fn is_simple(statement: &Node) -> bool {
    statement.kind() == "expression_statement"
}

/// What one branch does and its sibling forgets.
pub fn copied_from_other_branch(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    let tests = code.with_role(Role::If).collect_vec();
    for &test in &tests {
        let Some(branch) = test.field("consequence") else { continue };
        // The other branch may be an `else`, an `else if`, or the next `if`.
        let next_if = tests
            .iter()
            .copied()
            .find(|other| other.parent() == test.parent() && other.line() > test.line());
        let others = chain!(test.else_branch(), next_if)
            .map(|other| other.field("consequence").unwrap_or(other));
        for (from, to) in others.flat_map(|other| [(other, branch), (branch, other)]) {
            let present = statements_of(to).iter().map(Node::text).collect_vec();
            for copied in statements_of(from)
                .into_iter()
                .filter(|copied| is_simple(copied) && !present.contains(&copied.text()))
            {
                edits.extend(chain!(
                    Edit::at_end_of(to, copied.text()),
                    Edit::at_start_of(to, copied.text())
                ));
            }
        }
    }
    edits
}

/// Those that run in the game, or decide what it does.
fn movable(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let statements = code.statements().filter(|statement| {
        statement.role() != Role::Function && !statement.kind().contains("import")
    });
    // A program reads first and plays last.
    statements.collect_vec().into_iter().rev()
}

pub fn removed(code: &Code) -> Vec<Edit> {
    movable(code)
        .filter(|statement| !statement.kind().contains("declaration"))
        .map(Edit::remove)
        .collect()
}

pub fn moved(code: &Code) -> Vec<Edit> {
    let mut ranked = Vec::new();
    for statement in movable(code)
        .filter(|statement| statement.is_within(Role::Loop) || statement.is_within(Role::Function))
    {
        let Some(block) = statement.parent() else { continue };
        let siblings = block.children();
        let Some(index) = siblings.iter().position(|sibling| *sibling == statement) else {
            continue;
        };
        let before = |anchor: Node| {
            Edit::remove(statement).and(Edit::before(anchor, &text_beside(statement, anchor)))
        };
        let after = |anchor: Node| {
            Edit::remove(statement).and(Edit::after(anchor, &text_beside(statement, anchor)))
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
