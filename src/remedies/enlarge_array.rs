//! Makes a list long enough for the longest game.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let sizes = sizes(code);
    let is_in_grid = |size: &Node| {
        let others = sizes.iter().filter(|other| *other != size && other.text() == size.text());
        others.take(MOST_PLACES).any(|other| {
            let between = size.range().end.min(other.range().end)..size.range().start.max(other.range().start);
            code.text.get(between).is_some_and(|text| text == "][" || text.contains(" in range("))
                && other.line() == size.line()
        })
    };
    let lengths = sizes.iter().take(4 * MOST_PLACES).filter(|size| !is_in_grid(size));
    let lengths = lengths.filter(|size| value_of(**size).is_none_or(|length| length < 20_000)).collect_vec();
    let longer = |size: &Node| Edit::replace(*size, ENOUGH_SECONDS);
    // Lists that go together have one length.
    let alike = lengths.iter().map(|size| size.text()).unique().take(MOST_PLACES).filter_map(|length| {
        Edit::together(&lengths.iter().filter(|size| size.text() == length).map(|size| longer(size)).collect_vec())
    });
    let constants = lengths.iter().filter(|size| size.role() == Role::Name).flat_map(|size| {
        numbers(code).filter(|(range, _)| code.line_around(range.start).0.split([' ', '\t', '=']).contains(&size.text()))
    });
    let constants = constants.map(|(range, _)| Edit::of_range(range, ENOUGH_SECONDS));
    chain!(constants, lengths.iter().map(|size| longer(size)), alike).collect()
}

/// Without those of small tables.
pub(super) fn sizes(code: &Code) -> Vec<Node<'_>> {
    let sizes = code.nodes().filter_map(size_in);
    let sizes = sizes.filter(|size| size.text().parse().ok().is_none_or(|size: u64| size >= SMALLEST_BOUND));
    sizes.sorted_by_key(|size| size.range().start).collect()
}

/// The size in `int a[n]`, `new int[n]`, `[0] * n`, `Array(n)`, or the `range(n)` of a comprehension.
fn size_in(node: Node<'_>) -> Option<Node<'_>> {
    if let Some(pair) = node.pair() {
        return (pair.operator == "*" && pair.left.kind() == "list").then_some(pair.right);
    }
    match node.kind() {
        "array_declarator" => node.field("size"),
        "dimensions_expr" => node.children().pop(),
        "for_in_clause" => node
            .field("right")?
            .call()
            .filter(|call| call.method.text() == "range")?
            .arguments
            .pop(),
        "pair" => node.field("value").filter(|_| node.text().starts_with("length")),
        "argument_list" if is_vectors(node) => node.first_child(),
        _ if node.text().trim_start_matches("new ").starts_with("Array(") => {
            node.field("arguments")?.children().pop()
        }
        _ => None,
    }
}

/// The arguments of `vector<int> row(n, 0)`, `assign(n, 0)` or `resize(n)`.
fn is_vectors(arguments: Node) -> bool {
    let Some(owner) = arguments.parent().filter(|_| arguments.code.syntax == Syntax::Cpp) else { return false };
    match owner.call() {
        Some(call) => ["vector", "assign", "resize"].iter().any(|word| call.method.text().starts_with(word)),
        None => owner.parent().is_some_and(|declaration| declaration.text().starts_with("vector")),
    }
}
