//! What a remedy's file is written with.

pub use itertools::{Itertools, chain};

pub use super::cells::*;
pub use super::variables::other_variables;
pub use super::{Kind, Remedy};
pub use crate::source::edit::{line_end, moved_text, statement, text_beside};
pub use crate::source::{Call, Code, Edit, Node, Pair, Role, Syntax};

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
        .filter(|node| {
            node.role() == Role::Number || ["preproc_arg", "float"].contains(&node.kind())
        })
        .filter_map(|node| {
            let digits = node.text().split_whitespace().next()?;
            // A bound is often written `1e4`.
            let value: f64 = digits.parse().ok()?;
            Some((node.range().start..node.range().start + digits.len(), value as u64))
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
        // What is left of a block must do something.
        statement.role() != Role::Function
            && !statement.kind().contains("import")
            && !statement.is_only_child()
    });
    // A program reads first and plays last.
    statements.collect_vec().into_iter().rev()
}

/// Each number with its sign.
pub fn signed_numbers(code: &Code) -> impl Iterator<Item = (Node<'_>, i64)> {
    code.with_role(Role::Number).filter_map(|number| {
        let signed = number
            .parent()
            .filter(|outer| outer.kind().starts_with("unary") && value_of(*outer).is_some());
        let node = signed.unwrap_or(number);
        Some((node, value_of(node)?))
    })
}

pub fn value_of(node: Node) -> Option<i64> {
    node.text().parse().ok()
}

/// The language's own words for `and`, `or`, `not` and `true`.
pub struct Logic {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub truth: &'static str,
}

pub fn logic(code: &Code) -> Logic {
    let usual = Logic { and: "&&", or: "||", not: "!", truth: "true" };
    match code.syntax {
        Syntax::Python => Logic { and: "and", or: "or", not: "not ", truth: "True" },
        Syntax::C => Logic { truth: "1", ..usual },
        Syntax::Cpp | Syntax::Java | Syntax::JavaScript => usual,
    }
}

fn joining_word(node: Node<'_>) -> Option<&str> {
    node.pair().map(|pair| pair.operator).filter(|word| ["and", "or", "&&", "||"].contains(word))
}

/// The operands of each whole `a and b and c`, or of one with `or`.
pub fn chains(code: &Code) -> impl Iterator<Item = Vec<Node<'_>>> {
    let whole = code.nodes().filter(|&node| {
        joining_word(node).is_some() && node.parent().and_then(joining_word) != joining_word(node)
    });
    whole.filter(is_small).map(operands)
}

/// The node alone, unless it is such a chain.
pub fn operands(node: Node<'_>) -> Vec<Node<'_>> {
    let Some((word, pair)) = joining_word(node).zip(node.pair()) else { return vec![node] };
    let of = |side| if joining_word(side) == Some(word) { operands(side) } else { vec![side] };
    [of(pair.left), of(pair.right)].concat()
}

pub fn statements_of(branch: Node<'_>) -> Vec<Node<'_>> {
    if branch.role() == Role::Block { branch.children() } else { vec![branch] }
}

pub fn names(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.descendants().filter(|part| part.role() == Role::Name).map(|name| name.text())
}

/// Whether it leaves a loop, a function or the program.
pub fn leaves(node: Node) -> bool {
    ["break_statement", "return_statement", "goto_statement"].contains(&node.kind())
        || node.call().is_some_and(|call| ["exit", "quit"].contains(&call.method.text()))
}

pub fn reads_input(node: Node) -> bool {
    const READERS: [&str; 9] =
        ["input", "read", "readline", "readLine", "scanf", "scanf_s", "cin", "next", "nextInt"];
    names(node).any(|name| READERS.contains(&name))
}

/// The variables that something adds one to.
pub fn counters(code: &Code) -> Vec<&str> {
    let counted = code.nodes().filter_map(|node| match node.pair() {
        Some(Pair { left, operator: "+=", right }) if right.text() == "1" => Some(left),
        _ => node
            .first_child()
            .filter(|_| node.kind() == "update_expression" && node.text().contains("++")),
    });
    let counted =
        counted.filter(|name| name.statement().is_some_and(|own| own.role() != Role::Loop));
    counted.map(|name| name.text()).unique().take(MOST_PLACES).collect()
}

/// Such as `LEFT` or `Direction::UP`.
pub fn is_named_constant(node: Node) -> bool {
    let word = node.text().rsplit([':', '.']).next().unwrap_or_default();
    word.len() > 1 && word.chars().all(|letter| letter.is_uppercase() || letter == '_')
}
