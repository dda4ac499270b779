//! Marks the starting cell: the line that marks the head is copied to some place before the loop.

use itertools::iproduct;

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: true };

const EMPTY_VALUES: [&str; 6] = ["0", "false", "False", "None", "null", "EMPTY"];

fn edits(code: &Code) -> Vec<Edit> {
    let queued = code
        .statements()
        .filter_map(|statement| Some((statement, starting_index(statement)?)))
        .take(MOST_PLACES)
        .collect_vec();
    let indexes = queued.iter().map(|&(_, index)| index).chain(["0", "1"]).unique().collect_vec();
    // The head is marked in the game's loop, which comes after the loops that read.
    let mut marks = code.nodes().filter_map(head_mark).tail(MOST_PLACES).collect_vec();
    marks.sort_by_cached_key(|(node, _)| {
        (!is_beside_a_clearing(*node), std::cmp::Reverse(node.line()))
    });

    let outside = code
        .statements()
        .filter(|statement| !statement.is_within(Role::Loop) && statement.role() != Role::Function)
        .collect_vec();
    let mut edits = Vec::new();
    for (index, (node, template)) in iproduct!(indexes, marks) {
        let mark = statement(code, &template.replace('\0', index));
        let beside_queue = queued.iter().rev().filter(|&&(_, queued)| queued == index);
        let beside_queue = beside_queue.map(|&(statement, _)| Edit::after(statement, &mark));
        let before_loop =
            places_before(node, &outside).into_iter().map(|place| Edit::before(place, &mark));
        edits.push(beside_queue.chain(before_loop).collect_vec());
    }
    // The best two places for each mark come before the other places for any.
    let (best, others): (Vec<_>, Vec<_>) =
        edits.iter().map(|places| places.split_at(places.len().min(2))).unzip();
    chain!(best, others).flatten().cloned().collect()
}

/// `grid[y][x] = 1` or `cells.add((y, x))`, with NUL in place of each coordinate.
fn head_mark(node: Node<'_>) -> Option<(Node<'_>, String)> {
    if let Some(pair) = node.pair().filter(|pair| pair.operator == "=") {
        let (grid, row, _) = pair.left.grid_cell()?;
        let is_mark = row.role() != Role::Number && !EMPTY_VALUES.contains(&pair.right.text());
        let between = &node.code.text[pair.left.range().end..pair.right.range().start];
        return is_mark
            .then(|| (node, format!("{}[\0][\0]{between}{}", grid.text(), pair.right.text())));
    }
    let call = node.call()?;
    let adds = ["add", "insert", "append", "appendleft", "push"].contains(&call.method.text());
    let [cell] = call.arguments[..] else { return None };
    let [row, column] = cell.children()[..] else { return None };
    let edit = Edit::replace(row, "\0").and(Edit::replace(column, "\0"));
    (adds && cell.role() == Role::Other).then(|| (node, edit.apply_within(node)))
}

/// `0` or `1` for a statement outside any loop that holds (0, 0) or (1, 1).
fn starting_index<'a>(statement: Node<'a>) -> Option<&'a str> {
    if statement.is_within(Role::Loop)
        || statement.descendants().any(|node| node.role() == Role::Block)
    {
        return None;
    }
    let numbers =
        statement.descendants().filter(|node| node.role() == Role::Number).map(|node| node.text());
    match numbers.collect_vec()[..] {
        [row @ ("0" | "1"), column] | [row @ ("0" | "1"), column, _] if row == column => Some(row),
        _ => None,
    }
}

/// Whether the same loop or function also clears a cell, as the tail does.
fn is_beside_a_clearing(mark: Node) -> bool {
    let scope = mark.ancestors().find(|node| matches!(node.role(), Role::Loop | Role::Function));
    scope.iter().flat_map(Node::descendants).filter_map(|node| node.pair()).any(|pair| {
        pair.operator == "="
            && pair.left.grid_cell().is_some()
            && EMPTY_VALUES.contains(&pair.right.text())
    })
}

/// The outermost loop around a node, and then the last few loops and calls that are in no loop.
fn places_before<'a>(node: Node<'a>, outside: &[Node<'a>]) -> Vec<Node<'a>> {
    const OTHER_PLACES: usize = 4;
    let own =
        node.ancestors().filter(|node| node.role() == Role::Loop && node.is_statement()).last();
    let function = node.ancestors().find(|node| node.role() == Role::Function);
    let header = function.and_then(|function| function.text().split('(').next());
    let name = header.and_then(|header| header.split_whitespace().last());
    let calls_it = |statement: &Node| {
        name.is_some_and(|name| statement.text().contains(name))
            && statement
                .descendants()
                .filter_map(|node| node.call())
                .any(|call| Some(call.method.text()) == name)
    };
    let calls = outside.iter().copied().filter(calls_it);
    let loops = outside
        .iter()
        .copied()
        .rev()
        .filter(|other| other.role() == Role::Loop && !calls_it(other));
    own.into_iter().chain(chain!(calls, loops).take(OTHER_PLACES)).collect()
}
