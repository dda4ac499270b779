//! What a remedy's file is written with.

pub use itertools::{Itertools, chain};

pub use super::Remedy;
pub use super::variables::other_variables;
pub use crate::source::edit::{line_end, statement, text_beside};
pub use crate::source::{Call, Code, Edit, Node, Role, Syntax};

/// Where the edits would grow with the square of some count, only this many are taken. No real
/// solution has more.
pub const MOST_PLACES: usize = 40;
/// Well past the longest game, so that no off-by-one is left.
pub const ENOUGH_SECONDS: &str = "20000";
/// A smaller number is a heading, a mark or a coordinate.
pub const SMALLEST_BOUND: u64 = 10;

/// The grammars' names for values in brackets.
pub const LISTS: [&str; 7] = [
    "argument_list",
    "arguments",
    "tuple",
    "list",
    "array",
    "initializer_list",
    "array_initializer",
];

/// A longer piece of code is not moved or copied, since that would be no small edit.
pub fn is_small(node: &Node) -> bool {
    node.range().len() <= 2000
}

/// Each edit alone, and then all at once: a slip is often made in every place alike.
pub fn each_and_all(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let mut edits = edits.collect_vec();
    edits.extend(Edit::together(&edits));
    edits
}

/// Every number, also those of `#define`, which the grammar leaves as plain text.
pub fn numbers(code: &Code) -> impl Iterator<Item = (std::ops::Range<usize>, u64)> {
    code.nodes()
        .filter(|node| node.role() == Role::Number || node.kind() == "preproc_arg")
        .filter_map(|node| {
            let digits = node.text().split_whitespace().next()?;
            Some((node.range().start..node.range().start + digits.len(), digits.parse().ok()?))
        })
}

pub fn prints(node: Node) -> bool {
    let name = node.call().map_or(node.text(), |call| call.method.text());
    (node.role() == Role::Call || node.role() == Role::Name)
        && [
            "print", "println", "printf", "puts", "cout", "log", "write", "input", "freopen",
            "setOut", "open",
        ]
        .contains(&name)
}

pub fn tokens(code: &Code, table: &[(&str, &str)]) -> Vec<Edit> {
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

/// Those that run in the game, or decide what it does.
pub fn movable(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let statements = code.statements().filter(|statement| {
        statement.role() != Role::Function && !statement.kind().contains("import")
    });
    // A program reads first and plays last.
    statements.collect_vec().into_iter().rev()
}
