//! Plays on after a loop over the turns: by a last turn that never comes, or by a copy of its leg.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let loops =
        code.statements().filter(|node| node.role() == Role::Loop && !node.is_within(Role::Loop));
    // The turns are read last. An earlier loop stores the apples.
    let stores =
        |looped: &Node| looped.descendants().all(|node| !leaves(node)) && reads_input(*looped);
    let storing = code.with_role(Role::Loop).filter(stores).last();
    // Where one loop plays every second, a last turn would only hide a missing guard.
    let is_by_legs = code.with_role(Role::Loop).any(|looped| {
        looped.kind() != "while_statement" && has_legs(looped) && looped.descendants().any(leaves)
    });
    let storing = storing.filter(|_| is_by_legs);
    let mut edits = Vec::new();
    for outer in loops.tail(MOST_PLACES).filter(|&outer| !has_final_run(outer)) {
        let body = outer.field("body").map(statements_of).unwrap_or_default();
        let lines = chain!(
            body.iter()
                .filter(|_| storing == Some(outer))
                .filter_map(|&statement| last_turn(statement)),
            body.iter().flat_map(|&leg| endless(leg, &body, outer))
        );
        edits.extend(lines.take(MOST_PLACES).map(|line| Edit::after(outer, &line)));
    }
    edits
}

fn has_legs(looped: Node) -> bool {
    looped.descendants().any(|node| node.role() == Role::Loop && node != looped)
}

/// A final run that is wrong is to be corrected, and not to be passed by.
fn has_final_run(outer: Node) -> bool {
    let later = std::iter::successors(outer.next_sibling(), Node::next_sibling)
        .filter(|next| next.role() != Role::Function);
    let later = later.take(MOST_PLACES).collect_vec();
    // After a loop that only stores the turns, the first one is the game.
    let played = usize::from(!has_legs(outer));
    let answers = later.iter().filter(|next| next.role() == Role::If).flat_map(Node::descendants);
    later.iter().filter(|next| next.role() == Role::Loop).count() > played
        || answers.filter(|&node| node.role() == Role::Name && prints(node)).count() > 2
}

/// A copy of the statement that stores a turn, with a time that no game reaches.
fn last_turn(statement: Node) -> Option<String> {
    let call = statement.first_child()?.call().filter(|call| call.receiver.is_some())?;
    let [turn] = call.arguments[..] else { return None };
    let parts = turn.field("arguments").unwrap_or(turn);
    let edit = match parts.two_children().filter(|_| LISTS.contains(&parts.kind())) {
        Some((time, side)) => {
            let is_text =
                statement.code.syntax != Syntax::Cpp && statement.code.text.contains("\"D\"");
            let letter = if is_text { "\"D\"" } else { "'D'" };
            Edit::replace(time, ENOUGH_SECONDS).and(Edit::replace(side, letter))
        }
        None if statement.code.syntax == Syntax::Python => {
            Edit::replace(turn, format!("[{ENOUGH_SECONDS}, 'D']"))
        }
        None => return None,
    };
    (!is_in_game(statement)).then(|| edit.apply_within(statement))
}

/// Copies of a leg that end only with the snake. `body` holds the leg.
fn endless(leg: Node, body: &[Node], outer: Node) -> Vec<String> {
    let code = leg.code;
    let Logic { not, truth, .. } = logic(code);
    let stop = body
        .iter()
        .filter(|test| test.range().start > leg.range().start)
        .find(|test| test.field("consequence").into_iter().flat_map(statements_of).any(leaves));
    let flag = stop.and_then(Node::condition).filter(|flag| flag.role() == Role::Name);
    let while_alive = flag.map_or(truth.to_owned(), |flag| format!("{not}{}", flag.text()));
    let edits = match (leg.field("body"), leg.first_child().and_then(|first| first.call())) {
        (Some(inner), _)
            if leg.role() == Role::Loop
                && leg.descendants().any(|part| part.role() == Role::If) =>
        {
            let flags = leg
                .condition()
                .into_iter()
                .flat_map(operands)
                .filter(|test| test.role() != Role::Binary);
            let header_end = code.text[..inner.range().start]
                .rfind(if code.syntax == Syntax::Python { ':' } else { ')' });
            let tests = chain!([while_alive], flags.map(|flag| flag.text().to_owned()));
            let header = |test| match code.syntax {
                Syntax::Python => format!("while {test}"),
                _ => format!("while ({test}"),
            };
            let range = |end| leg.range().start..end;
            tests
                .filter_map(|test| Some(Edit::of_range(range(header_end?), header(test))))
                .collect()
        }
        (None, Some(call)) if call.receiver.is_none() && !prints(call.method) => {
            call.arguments.iter().take(3).map(|&time| Edit::replace(time, ENOUGH_SECONDS)).collect()
        }
        _ => Vec::new(),
    };
    let beside = |text: String| moved_text(&text, leg, outer);
    edits.iter().map(|edit| beside(edit.apply_within(leg))).collect()
}
