//! General small changes to one expression.

use itertools::{Itertools, chain};

use crate::source::edit::Edit;
use crate::source::{Code, Node, Role};

/// The grammars' names for values in brackets.
const LISTS: [&str; 7] = [
    "argument_list",
    "arguments",
    "tuple",
    "list",
    "array",
    "initializer_list",
    "array_initializer",
];

fn tokens(code: &Code, table: &[(&str, &str)]) -> Vec<Edit> {
    let in_expression = |token: &Node| {
        token.parent().is_some_and(|parent| {
            !parent.kind().contains("type_arguments")
                && !parent.kind().contains("template")
                && !parent.kind().contains("declarator")
        })
    };
    let replacements =
        table.iter().flat_map(|&(one, other)| [(one, other), (other, one)]).collect_vec();
    let tokens = code
        .nodes()
        .filter(|node| node.is_leaf() && node.role() != Role::Name)
        .filter(in_expression);
    tokens
        .flat_map(|token| {
            replacements
                .iter()
                .filter(move |(old, _)| token.text() == *old)
                .map(move |(_, new)| Edit::replace(token, *new))
        })
        .collect()
}

pub fn comparisons(code: &Code) -> Vec<Edit> {
    let table = [("<", "<="), (">", ">=")];
    // The same bound is usually wrong for the row and for the column.
    let mut edits = Vec::new();
    for test in code.nodes().filter(|node| {
        node.role() == Role::Binary
            && node.parent().is_some_and(|parent| parent.role() != Role::Binary)
    }) {
        let signs = test.descendants().filter(Node::is_token).collect_vec();
        let mut groups = Vec::new();
        for (old, new) in table.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            let alike = signs
                .iter()
                .filter(|sign| sign.text() == old)
                .map(|&sign| Edit::replace(sign, new))
                .collect_vec();
            groups.extend(Edit::together(&alike));
            // In `0 <= y <= n and 0 <= x <= n` every other sign belongs to the same bound.
            if alike.len() == 4 {
                edits
                    .extend([0, 1].map(|first| alike[first].clone().and(alike[first + 2].clone())));
            }
        }
        edits.extend(Edit::together(&groups));
        edits.extend(groups);
    }
    chain!(tokens(code, &table), edits).collect()
}

pub fn operators(code: &Code) -> Vec<Edit> {
    let table = [
        ("+", "-"),
        ("+=", "-="),
        ("++", "--"),
        ("==", "!="),
        ("===", "!=="),
        ("&&", "||"),
        ("and", "or"),
        ("<", ">"),
        ("<=", ">="),
        ("==", ">="),
        ("==", "<="),
        ("if", "elif"),
        ("break", "continue"),
        ("+=", "="),
    ];
    tokens(code, &table)
}

pub fn constants(code: &Code) -> Vec<Edit> {
    let numbers = code
        .with_role(Role::Number)
        .filter_map(|node| Some((node, node.text().parse::<i64>().ok()?)))
        .collect_vec();
    let near = numbers.iter().flat_map(|&(node, value)| {
        [value + 1, value - 1].map(|new| Edit::replace(node, new.to_string()))
    });
    // Both coordinates of a cell, or both sides of a test.
    let lines = numbers.chunk_by(|a, b| a.0.line() == b.0.line());
    let alike = lines.flat_map(|line| {
        [(0, "1"), (1, "0")].into_iter().filter_map(|(old, new)| {
            let same = line.iter().filter(|(_, value)| *value == old);
            Edit::together(&same.map(|&(node, _)| Edit::replace(node, new)).collect_vec())
        })
    });
    // A heading or a mark is one of four.
    let small = numbers.iter().filter(|(_, value)| (0..4).contains(value));
    let far = small.flat_map(|&(node, value)| {
        [2, 3].map(|more| Edit::replace(node, ((value + more) % 4).to_string()))
    });
    chain!(near, alike, tokens(code, &[("true", "false"), ("True", "False")]), far).collect()
}

/// Adds or removes a `+ 1` or `- 1` on an index, an argument or one side of a comparison.
pub fn off_by_one(code: &Code) -> Vec<Edit> {
    let shifts = |operand: Node| match operand.pair() {
        Some(pair) if pair.right.text() == "1" && ["+", "-"].contains(&pair.operator) => {
            [Some(Edit::replace(operand, pair.left.text())), None]
        }
        _ if matches!(operand.role(), Role::Name | Role::Subscript | Role::Call)
            || operand.kind().contains("field") =>
        {
            ["+", "-"]
                .map(|sign| Some(Edit::replace(operand, format!("{} {sign} 1", operand.text()))))
        }
        _ => [None, None],
    };
    let mut ranked = Vec::new();
    for node in code.nodes() {
        let (rank, operands) = if let Some((_, row, column)) = node.grid_cell() {
            (1, vec![row, column])
        } else if let Some(pair) = node
            .pair()
            .filter(|pair| ["==", "===", "<", "<=", ">", ">=", "in"].contains(&pair.operator))
        {
            (2, vec![pair.left, pair.right])
        } else if let Some(pair) = node.pair().filter(|pair| pair.operator == "<<") {
            (0, vec![pair.right])
        } else if node.kind() == "return_statement"
            || node.call().is_some_and(|call| {
                call.method.text().starts_with("print") || call.method.text() == "log"
            })
        {
            (0, node.call().map_or_else(|| node.children(), |call| call.arguments))
        } else if LISTS.contains(&node.kind()) {
            (3, node.children())
        } else {
            (4, node.subscript().map(|(_, index)| index).into_iter().collect())
        };
        let shifted = operands.into_iter().map(shifts).collect_vec();
        // A row and its column move together.
        if let [one, other] = &shifted[..]
            && rank != 2
        {
            ranked.extend(
                one.iter()
                    .zip(other)
                    .filter_map(|(one, other)| Some((rank, one.clone()?.and(other.clone()?)))),
            );
        }
        ranked.extend(
            shifted
                .into_iter()
                .flatten()
                .flatten()
                .map(|edit| (rank + usize::from(rank % 2 == 1) * 4, edit)),
        );
    }
    ranked.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, edit)| edit).collect()
}

/// A row and a column, two arguments, two entries of a table, or the two things that are read.
pub fn swapped_pairs(code: &Code) -> Vec<Edit> {
    let lists = [&LISTS[..], &["pattern_list", "expression_list", "array_pattern"]].concat();
    let cells =
        code.nodes().filter_map(|node| node.grid_cell()).map(|(_, row, column)| (row, column));
    let listed = code.nodes().filter(|node| lists.contains(&node.kind())).flat_map(|list| {
        let items =
            list.children().into_iter().filter(|item| item.role() != Role::Text).collect_vec();
        let is_short = items.len() <= 4;
        items
            .into_iter()
            .array_combinations()
            .filter(move |_| is_short)
            .map(|[one, other]| (one, other))
    });
    let read = code.nodes().filter_map(|node| {
        let outer = node.pair().filter(|pair| pair.operator == ">>")?;
        Some((outer.left.pair()?.right, outer.right))
    });
    chain!(cells, read, listed).map(|(one, other)| Edit::swap(one, other)).collect()
}

/// Another variable in one place. The similar ones are the likelier slips: `dx` for `dy`, `x` for `nx`.
pub fn variables(code: &Code, similar: bool) -> Vec<Edit> {
    let is_value = |name: &Node| {
        name.parent().is_some_and(|parent| {
            let is_member = ["attribute", "field", "name", "function", "declarator"]
                .iter()
                .any(|field| parent.field(field) == Some(*name));
            !is_member
                && !parent.kind().contains("param")
                && name.statement().is_some_and(|statement| !statement.kind().contains("import"))
        })
    };
    let uses = code.with_role(Role::Name).filter(is_value).collect_vec();
    let names = uses.iter().map(Node::text).unique().collect_vec();
    let mut edits = Vec::new();
    for &used in &uses {
        let others = names
            .iter()
            .filter(|&&name| name != used.text() && are_similar(name, used.text()) == similar);
        edits.extend(others.map(|&name| Edit::replace(used, name)));
    }
    edits
}

fn are_similar(one: &str, other: &str) -> bool {
    const PARTNERS: [(&str, &str); 7] = [
        ("x", "y"),
        ("r", "c"),
        ("i", "j"),
        ("a", "b"),
        ("row", "col"),
        ("head", "tail"),
        ("h", "t"),
    ];
    let [one, other] = [one, other].map(str::to_lowercase);
    let is_next = |short: &str, long: &str| {
        ["n", "next", "next_", "new", "new_"]
            .iter()
            .any(|prefix| long.strip_prefix(prefix) == Some(short))
    };
    is_next(&one, &other)
        || is_next(&other, &one)
        || PARTNERS.iter().any(|(a, b)| {
            one.match_indices(a).chain(other.match_indices(a)).any(|(at, _)| {
                let swapped = |name: &str| {
                    name.get(..at)
                        .zip(name.get(at..).and_then(|rest| rest.strip_prefix(a)))
                        .map(|(before, after)| format!("{before}{b}{after}"))
                };
                swapped(&one).as_ref() == Some(&other) || swapped(&other).as_ref() == Some(&one)
            })
        })
}
