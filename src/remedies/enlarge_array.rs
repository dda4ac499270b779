//! Makes room for row and column N, and for a wall beyond them.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    let sizes = code
        .nodes()
        .filter_map(size_in)
        .filter(|size| size.text().parse().ok().is_none_or(|size: u64| size >= SMALLEST_BOUND));
    let sizes = sizes.collect_vec();
    let mut edits = Vec::new();
    for more in [1, 2] {
        let larger = |size: &Node| match (
            size.text().parse::<u64>(),
            size.parent().and_then(|parent| parent.pair()),
        ) {
            (Ok(number), _) => Edit::replace(*size, (number + more).to_string()),
            (Err(_), Some(_)) => {
                Edit::replace(*size, format!("({} + {more})", size.unwrapped().text()))
            }
            (Err(_), None) => Edit::replace(*size, format!("{} + {more}", size.text())),
        };
        for one_line in sizes.chunk_by(|a, b| a.line() == b.line()) {
            edits.extend(one_line.iter().map(larger).reduce(Edit::and));
        }
        let defined = numbers(code).filter(|&(_, value)| value >= SMALLEST_BOUND);
        edits.extend(
            defined.map(|(range, value)| Edit::of_range(range, (value + more).to_string())),
        );
        edits.extend(Edit::together(&sizes.iter().map(larger).collect_vec()));
    }
    edits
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
        _ if node.text().trim_start_matches("new ").starts_with("Array(") => {
            node.field("arguments")?.children().pop()
        }
        _ => None,
    }
}
