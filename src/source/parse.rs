//! From a text to a flat list of nodes, within limits that keep every later step quick.
//!
//! tree-sitter finds a node's parent by walking down from the root, so its tree is copied once.

use std::cell::Cell;
use std::ops::{ControlFlow, Range};

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use super::Syntax;

/// Bytes. The largest real solution that is known has about 10 kB.
pub const LARGEST_ANALYSED: usize = 64_000;
/// Levels of the syntax tree. The work on a node grows with its depth.
pub const DEEPEST: usize = 200;

/// The parser is handed this many bytes at a time, so that its reading can be counted.
const PIECE: usize = 64;
/// Pieces read and hundreds of steps made. It ends a parse of a malformed source that would take long.
const MOST_WORK: usize = 200_000;

/// Why a source is not analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Size,
    Nesting,
}

/// The nodes are in the order of the text, so each is followed by its descendants.
pub struct Entry {
    pub kind: Box<str>,
    /// What it is to its parent, such as `condition`.
    pub field: Option<Box<str>>,
    pub is_named: bool,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    pub descendants: usize,
}

/// The nodes, and whether any is an error.
pub fn parse(syntax: Syntax, text: &str) -> Result<(Vec<Entry>, bool), Excess> {
    if text.len() > LARGEST_ANALYSED {
        return Err(Excess::Size);
    }
    let tree = match syntax {
        Syntax::Python => tree_of(syntax, &without_comment_lines(text)),
        Syntax::C | Syntax::Cpp | Syntax::Java | Syntax::JavaScript => tree_of(syntax, text),
    };
    let tree = tree.ok_or(Excess::Nesting)?;
    Ok((flattened(&tree)?, tree.root_node().has_error()))
}

/// At each comment Python's grammar reads all that follow, which takes quadratic time. A line with
/// three quotes stays, since it may end a string.
fn without_comment_lines(text: &str) -> String {
    let blanked = |line: &str| {
        let is_comment = line.trim_ascii_start().starts_with('#')
            && !["\"\"\"", "'''"].iter().any(|quotes| line.contains(quotes));
        let length = if is_comment { line.trim_ascii_end().len() } else { 0 };
        " ".repeat(length) + &line[length..]
    };
    text.split_inclusive(['\n', '\r']).map(blanked).collect()
}

/// None if it takes too much work. That is counted, not timed, and so is alike on every machine.
fn tree_of(syntax: Syntax, text: &str) -> Option<Tree> {
    let grammar = match syntax {
        Syntax::Python => tree_sitter_python::LANGUAGE,
        // The C of a solution is C++ too.
        Syntax::C | Syntax::Cpp => tree_sitter_cpp::LANGUAGE,
        Syntax::Java => tree_sitter_java::LANGUAGE,
        Syntax::JavaScript => tree_sitter_javascript::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the tests parse every language");
    let work = Cell::new(0);
    let may_go_on = |amount| work.replace(work.get() + amount) < MOST_WORK;
    let mut read = |start: usize, _| {
        let piece = text.as_bytes().get(start..text.ceil_char_boundary(start + PIECE));
        piece.filter(|_| may_go_on(1)).unwrap_or_default()
    };
    let mut step = |_: &ParseState| match may_go_on(10) {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let options = ParseOptions::new().progress_callback(&mut step);
    parser.parse_with_options(&mut read, None, Some(options)).filter(|_| may_go_on(0))
}

fn flattened(tree: &Tree) -> Result<Vec<Entry>, Excess> {
    let mut entries = Vec::new();
    let mut ancestors = Vec::new();
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        entries.push(Entry {
            kind: node.kind().into(),
            field: cursor.field_name().map(Into::into),
            is_named: node.is_named(),
            range: node.byte_range(),
            parent: ancestors.last().copied(),
            descendants: node.descendant_count() - 1,
        });
        if ancestors.len() > DEEPEST {
            return Err(Excess::Nesting);
        }
        if cursor.goto_first_child() {
            ancestors.push(entries.len() - 1);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return Ok(entries);
            }
            ancestors.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_past_a_limit_is_not_analysed() {
        let excess = |text: String| parse(Syntax::Python, &text).err();
        let nested = |depth| format!("a = {}1{}\n", "(".repeat(depth), ")".repeat(depth));
        assert_eq!(excess(nested(DEEPEST - 10)), None);
        assert_eq!(excess(nested(4000)), Some(Excess::Nesting));
        assert_eq!(excess("a=1\n".repeat(LARGEST_ANALYSED / 4)), None);
        assert_eq!(excess("a=1\n".repeat(LARGEST_ANALYSED / 4 + 1)), Some(Excess::Size));
    }

    #[test]
    fn comment_lines_cost_no_more_than_their_length() {
        let comments = |line: &str| format!("if a:\n    b()\n{}", line.repeat(8000));
        assert!(parse(Syntax::Python, &comments("# 뱀\n")).is_ok());
        assert!(parse(Syntax::Python, &comments("#'''\n")).is_err());
        let in_text = "a = '''\n# one\n# two'''\nb = 1\n";
        assert!(parse(Syntax::Python, in_text).is_ok_and(|(_, has_error)| !has_error));
    }
}
