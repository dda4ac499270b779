//! Marks the starting cell: the line that marks the head is copied to some place before the loop.

use itertools::iproduct;

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
    copies(code, false)
}

/// Of the lines that put a cell into a list, or else of all the others.
pub(super) fn copies(code: &Code, is_in_order: bool) -> Vec<Edit> {
    let queued = code
        .statements()
        .filter_map(|statement| Some((statement, starting_index(statement)?)))
        .take(MOST_PLACES)
        .collect_vec();
    let indexes = queued.iter().map(|&(_, index)| index).chain(["0", "1"]).unique().collect_vec();
    let marks = marks(code).into_iter().filter(|mark| mark.is_in_order() == is_in_order);
    let marks = marks.filter(|mark| !is_in_order || starts_empty(mark.store));
    let mut marks = marks.map(|mark| (mark.node, template(&mark))).collect_vec();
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

/// A second starting cell would only make up for a tail that leaves too early.
fn starts_empty(list: Node) -> bool {
    let mentions = list.code.nodes().filter(|node| node.is_leaf() && node.text() == list.text());
    let early = mentions
        .take(MOST_PLACES)
        .filter(|name| !name.is_within(Role::Loop))
        .filter_map(|name| name.statement());
    let is_cell = |node: Node| LISTS.contains(&node.kind()) && node.two_children().is_some();
    !early
        .filter(|own| own.role() == Role::Other && is_small(own))
        .any(|own| own.descendants().any(is_cell))
}

/// Its text with NUL in place of each coordinate.
fn template(mark: &Mark) -> String {
    Edit::replace(mark.row, "\0").and(Edit::replace(mark.column, "\0")).apply_within(mark.node)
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
