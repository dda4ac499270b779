//! Limits that are too low, and an index that has none.

use itertools::{Itertools, chain};

use crate::source::edit::{Edit, line_end};
use crate::source::{Code, Node, Role, Syntax};

/// Well past the longest game, so that no off-by-one is left.
const ENOUGH_SECONDS: &str = "20000";
/// A smaller number is a heading, a mark or a coordinate.
const SMALLEST_BOUND: u64 = 10;

/// Every number, also those of `#define`, which the grammar leaves as plain text.
fn numbers(code: &Code) -> impl Iterator<Item = (std::ops::Range<usize>, u64)> {
    code.nodes()
        .filter(|node| node.role() == Role::Number || node.kind() == "preproc_arg")
        .filter_map(|node| {
            let digits = node.text().split_whitespace().next()?;
            Some((node.range().start..node.range().start + digits.len(), digits.parse().ok()?))
        })
}

pub fn raise_bound(code: &Code) -> Vec<Edit> {
    let is_square = |node: &Node| {
        node.pair()
            .is_some_and(|pair| pair.operator == "*" && pair.left.text() == pair.right.text())
            || node.pair().is_some_and(|pair| pair.operator == "**")
    };
    let squares = code.nodes().filter(is_square).map(|square| {
        // The whole of `n * n + 1`.
        let sums = square.ancestors().take_while(|node| {
            node.pair().is_some_and(|pair| ["+", "-", "*"].contains(&pair.operator))
        });
        Edit::replace(sums.last().unwrap_or(square), ENOUGH_SECONDS)
    });
    let is_bound = |value: u64| (SMALLEST_BOUND..20_000).contains(&value);
    let as_text = code.with_role(Role::Text).filter_map(|text| {
        let digits = text.quoted().filter(|digits| digits.parse().is_ok_and(is_bound))?;
        Some(Edit::replace(text, text.text().replace(digits, ENOUGH_SECONDS)))
    });
    let bounds = numbers(code).filter(|&(_, value)| is_bound(value)).collect_vec();
    let raised =
        |(range, _): &(std::ops::Range<usize>, u64)| Edit::of_range(range.clone(), ENOUGH_SECONDS);
    let each = bounds.iter().sorted_by_key(|(_, value)| std::cmp::Reverse(*value)).map(raised);
    // An array and the loop over it often share their bound.
    let values = bounds.iter().map(|&(_, value)| value).unique();
    let together = values.filter_map(|value| {
        Edit::together(&bounds.iter().filter(|bound| bound.1 == value).map(raised).collect_vec())
    });
    chain!(squares, as_text, each, together).collect()
}

/// Room for row and column N, and for a wall beyond them.
pub fn enlarge_array(code: &Code) -> Vec<Edit> {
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

pub fn raise_recursion_limit(code: &Code) -> Vec<Edit> {
    if code.syntax != Syntax::Python {
        return Vec::new();
    }
    let mut calls = code.nodes().filter_map(|node| node.call());
    if let Some(call) = calls.find(|call| call.method.text() == "setrecursionlimit") {
        return call.arguments.iter().map(|&limit| Edit::replace(limit, ENOUGH_SECONDS)).collect();
    }
    let raise = format!("sys.setrecursionlimit({ENOUGH_SECONDS})");
    let edit = match code.statements().find(|statement| statement.text() == "import sys") {
        Some(import) => Some(Edit::after(import, &raise)),
        None => code
            .statements()
            .next()
            .map(|first| Edit::before(first, &format!("import sys{}{raise}", line_end(code)))),
    };
    edit.into_iter().collect()
}

/// `d + 1` and `d - 1` become `(d + 1) % 4` and `(d + 3) % 4`.
pub fn wrap_heading(code: &Code) -> Vec<Edit> {
    let steps = code.nodes().filter_map(wrapped_step).collect_vec();
    let names = steps.iter().map(|(name, _)| *name).unique();
    let of_one_name = names.map(|name| {
        steps.iter().filter(|(other, _)| *other == name).map(|(_, edit)| edit.clone()).collect_vec()
    });
    // A heading is stepped both ways, and a counter only one.
    let of_one_name = of_one_name.sorted_by_key(|edits| edits.len() != 2);
    of_one_name.flat_map(|edits| chain!(edits.clone(), Edit::together(&edits))).collect()
}

fn wrapped_step(node: Node<'_>) -> Option<(&str, Edit)> {
    let step = |sign: &str| if sign.contains('+') { 1 } else { 3 };
    let assigned =
        |name: &str, sign| Edit::replace(node, format!("{name} = ({name} + {}) % 4", step(sign)));
    if node.kind() == "update_expression" && node.parent()?.kind() == "expression_statement" {
        let name = node.children().pop()?.text();
        return Some((name, assigned(name, node.text())));
    }
    let pair = node.pair().filter(|pair| pair.right.text() == "1")?;
    let name = pair.left.text();
    let outer = node.ancestors().find(|node| node.kind() != "parenthesized_expression")?;
    let edit = match (pair.operator, outer.pair().map(|outer| outer.operator)) {
        (sign @ ("+=" | "-="), _) => assigned(name, sign),
        ("-", Some("%")) => Edit::replace(node, format!("{name} + 3")),
        (sign @ ("+" | "-"), _)
            if outer.role() == Role::Assignment
                || outer.kind().contains("return")
                || outer.kind().contains("ternary")
                || outer.kind().contains("conditional") =>
        {
            Edit::replace(node, format!("({name} + {}) % 4", step(sign)))
        }
        _ => return None,
    };
    Some((name, edit))
}
