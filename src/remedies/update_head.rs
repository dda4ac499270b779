//! After `nx = x + dx[d]` and `ny = y + dy[d]`, ends the loop with `x = nx` and `y = ny`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
    let update = |looped: Node| {
        let moves = looped.descendants().filter(|node| {
            node.pair().is_some_and(|pair| pair.operator == "+" && pair.right.subscript().is_some())
        });
        let (old, new): (Vec<_>, Vec<_>) = moves
            .filter_map(|sum| Some((sum.pair()?.left.text(), receiver_of(sum)?)))
            .unique()
            .unzip();
        let ([x, y], [next_x, next_y]) = (&old[..], &new[..]) else { return None };
        let body = looped.field("body")?;
        if code.syntax == Syntax::Python {
            return Edit::at_end_of(body, &format!("{x}, {y} = {next_x}, {next_y}"));
        }
        let assign = |old, new| Edit::at_end_of(body, &statement(code, &format!("{old} = {new}")));
        Some(assign(x, next_x)?.and(assign(y, next_y)?))
    };
    code.with_role(Role::Loop).filter_map(update).collect()
}

/// The name that a value is assigned to, alone or as one of a list.
fn receiver_of(value: Node<'_>) -> Option<&str> {
    let parent = value.parent()?;
    let position = parent.children().iter().position(|child| *child == value)?;
    if parent.kind() == "expression_list" {
        return Some(parent.parent()?.field("left")?.children().get(position)?.text());
    }
    (position == 1).then(|| parent.children()[0].text())
}
