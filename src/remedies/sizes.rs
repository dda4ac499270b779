//! Where a source gives the size of an array.

use super::shared::*;

/// Without those of small tables.
pub(super) fn sizes(code: &Code) -> Vec<Node<'_>> {
    let sizes = code.nodes().filter_map(size_in);
    let sizes = sizes
        .filter(|size| size.text().parse().ok().is_none_or(|size: u64| size >= SMALLEST_BOUND));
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
    let Some(owner) = arguments.parent().filter(|_| arguments.code.syntax == Syntax::Cpp) else {
        return false;
    };
    match owner.call() {
        Some(call) => {
            ["vector", "assign", "resize"].iter().any(|word| call.method.text().starts_with(word))
        }
        None => owner.parent().is_some_and(|declaration| declaration.text().starts_with("vector")),
    }
}

/// The values of a size that is a constant with a name.
pub(super) fn constants(size: Node<'_>) -> impl Iterator<Item = (std::ops::Range<usize>, u64)> {
    numbers(size.code).filter(move |(range, _)| {
        let mut words = size.code.line_around(range.start).0.split([' ', '\t', '=']);
        words.rfind(|word| !word.is_empty()) == Some(size.text())
    })
}

pub(super) fn larger_grids(code: &Code, is_wanted: impl Fn(&Node) -> bool) -> Vec<Edit> {
    let sizes = sizes(code);
    let of_grids = sizes.chunk_by(|a, b| a.statement() == b.statement() && a.line() == b.line());
    let grids = of_grids
        .filter(|sizes| sizes.len() > 1 && sizes[0].text() == sizes[1].text())
        .take(MOST_PLACES)
        .filter(|sizes| is_wanted(&sizes[0]))
        .collect_vec();
    let mut edits = Vec::new();
    for more in [1, 2] {
        let larger =
            |size: &Node| match (value_of(*size), size.parent().and_then(|outer| outer.pair())) {
                (Some(number), _) => Edit::replace(*size, number.saturating_add(more).to_string()),
                (None, _)
                    if let Some(Pair { operator: "+", right, .. }) = size.unwrapped().pair()
                        && let Some(number) = value_of(right) =>
                {
                    Edit::replace(right, number.saturating_add(more).to_string())
                }
                (None, Some(_)) => {
                    Edit::replace(*size, format!("({} + {more})", size.unwrapped().text()))
                }
                (None, None) => Edit::replace(*size, format!("{} + {more}", size.text())),
            };
        edits.extend(each_and_all(grids.iter().map(|sizes| sizes.iter().map(larger).collect())));
        let named = grids.iter().flat_map(|sizes| constants(sizes[0]));
        edits.extend(named.map(|(range, value)| {
            Edit::of_range(range, value.saturating_add(more as u64).to_string())
        }));
    }
    edits
}
