//! The few warnings of a C or C++ compiler that point at real bugs.

use itertools::Itertools;

use crate::source::{Code, Node, Role};

/// More would bury the one that matters.
const MOST_REMARKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Remark {
    pub line: usize,
    pub slip: Slip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slip {
    AssignsInTest,
    ChainsComparisons,
    HasNoEffect,
    ReadsUnset,
    EmptyBody,
    MisleadingIndent,
    WrongFormat,
    RunsIntoNextCase,
}

impl Remark {
    /// From what GCC or clang said of that source. Only their flags are read, which no locale changes.
    pub fn all(said: &str, code: &Code) -> Vec<Self> {
        let remark = |text: &str| {
            let line: usize = text.strip_prefix("solution.c")?.split(':').nth(1)?.parse().ok()?;
            let flag =
                text.trim_end().strip_suffix(']')?.rsplit_once("[-W")?.1.trim_end_matches('=');
            let has =
                |test: fn(Node) -> bool| code.nodes().any(|node| node.line() == line && test(node));
            let slip = match flag {
                // It is also given for `a && b || c`, which is mostly meant.
                "parentheses" if has(assigns_in_test) => Slip::AssignsInTest,
                "parentheses" if has(chains_comparisons) => Slip::ChainsComparisons,
                "unused-value" | "unused-comparison" if has(is_idle_statement) => Slip::HasNoEffect,
                "uninitialized" => Slip::ReadsUnset,
                "empty-body" if has(has_empty_body) => Slip::EmptyBody,
                "misleading-indentation" => Slip::MisleadingIndent,
                "format" if code.text.lines().nth(line.checked_sub(1)?)?.contains("scanf") => {
                    Slip::WrongFormat
                }
                "implicit-fallthrough" => Slip::RunsIntoNextCase,
                _ => return None,
            };
            Some(Self { line, slip })
        };
        said.lines().filter_map(remark).unique().take(MOST_REMARKS).collect()
    }
}

fn assigns_in_test(node: Node) -> bool {
    node.pair().is_some_and(|pair| pair.operator == "=")
        && node.ancestors().any(|outer| outer.is_field("condition"))
}

fn chains_comparisons(node: Node) -> bool {
    let left = |node: Node<'_>| {
        node.pair().is_some_and(|pair| ["<", "<=", ">", ">="].contains(&pair.operator))
    };
    left(node) && node.first_child().is_some_and(left)
}

/// Not the `i` of `for (i; i < n; i++)`, which does no harm.
fn is_idle_statement(node: Node) -> bool {
    node.kind() == "expression_statement"
        && node.first_child().is_some_and(|first| first.role() == Role::Binary)
}

/// With an `else`, it is a way to write "do nothing".
fn has_empty_body(node: Node) -> bool {
    node.field("consequence").is_some_and(|body| body.text() == ";") && node.else_branch().is_none()
}

#[test]
fn only_warnings_that_point_at_a_bug_are_kept() {
    let text = "int main() {\nif (a = 0) b == 1;\nif (a && b || c) f();\nif (0 <= a < n) f();\nfor (i; i < n; i++) f();\n}";
    let said = "solution.cpp:2:7: warning: suggest parentheses [-Wparentheses]\n\
        solution.cpp:2:14: warning: statement has no effect [-Wunused-value]\n\
        solution.cpp:3:7: warning: suggest parentheses [-Wparentheses]\n\
        solution.cpp:5:6: warning: statement has no effect [-Wunused-value]\n\
        solution.cpp:5:11: warning: comparison of signs [-Wsign-compare]\n\
        stl_queue.h:4:7: warning: unset [-Wuninitialized]\n\
        solution.cpp:4:7: 경고: 비교 [-Wparentheses]";
    let found = Remark::all(said, &Code::parse(crate::source::Syntax::Cpp, text));
    let found = found.iter().map(|remark| (remark.line, remark.slip)).collect_vec();
    assert_eq!(
        found,
        [(2, Slip::AssignsInTest), (2, Slip::HasNoEffect), (4, Slip::ChainsComparisons)]
    );
}
