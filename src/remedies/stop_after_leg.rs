//! Stops after a leg in which the snake died, as the program does after its other legs.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let stops = code.with_role(Role::If).filter(|test| {
        let branch = test.field("consequence").filter(|_| test.else_branch().is_none());
        test.is_statement()
            && is_small(test)
            && branch.into_iter().flat_map(statements_of).any(leaves)
    });
    let stops = stops.tail(MOST_PLACES).collect_vec();
    let legs = code
        .statements()
        .filter(|&statement| statement.role() == Role::Loop || called(statement).is_some());
    let mut edits = Vec::new();
    for leg in legs.tail(MOST_PLACES) {
        for &stop in stops
            .iter()
            .filter(|&&stop| leg.next_sibling().is_none_or(|next| next.text() != stop.text()))
        {
            let Some(condition) = stop.condition() else { continue };
            let copy = text_beside(stop, leg);
            let call = condition.descendants().find(|part| {
                part.call().is_some_and(|call| Some(call.method.text()) == called(leg))
            });
            if let Some((call, own)) = call.zip(leg.first_child()) {
                // `if (!move(a)) return;` for a bare `move(b);`.
                edits.push(Edit::replace(leg, copy.replacen(call.text(), own.text(), 1)));
            } else if sets_flag(leg, condition) {
                edits.push(Edit::after(leg, &copy));
            }
        }
    }
    edits
}

fn called(statement: Node<'_>) -> Option<&str> {
    let call =
        statement.first_child().filter(|_| statement.kind() == "expression_statement")?.call()?;
    call.receiver.is_none().then(|| call.method.text())
}

/// Whether the test is of one variable, which that loop or the function that is called assigns to.
fn sets_flag(leg: Node, condition: Node) -> bool {
    let Ok(flag) = names(condition).exactly_one() else { return false };
    let is_called = |function: &Node| {
        let header = function.text().split('(').next().unwrap_or_default();
        header.split_whitespace().last() == called(leg)
    };
    let body = leg.code.with_role(Role::Function).find(is_called).unwrap_or(leg);
    body.descendants()
        .filter_map(|node| node.pair())
        .any(|pair| pair.operator == "=" && pair.left.text() == flag)
}
