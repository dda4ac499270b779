//! Small facts about a source that are worth telling its author.

use super::{Code, Edit, Node, Role, Syntax};
use crate::format::is_invisible;

impl Code {
    /// It holds nothing but comments.
    pub fn is_empty(&self) -> bool {
        self.excess.is_none() && self.nodes().skip(1).all(|node| node.role() == Role::Comment)
    }

    /// Makes C's `long`, whose width varies, a `long long`: in types, numbers and formats. None if it has none.
    pub fn widening_long(&self) -> Option<Edit> {
        let widened = |node: Node| match node.kind() {
            "sized_type_specifier" if node.text().matches("long").count() == 1 => {
                Some(node.text().replace("long", "long long"))
            }
            "number_literal" if node.text().matches(['l', 'L']).count() == 1 => {
                Some(node.text().replace('l', "ll").replace('L', "LL"))
            }
            _ => None,
        };
        let mut edits =
            self.nodes().filter_map(|node| Some(Edit::replace(node, widened(node)?))).peekable();
        edits.peek()?;
        let formats =
            ["%ld", "%li", "%lu"].into_iter().flat_map(|format| self.text.match_indices(format));
        Some(edits.chain(formats.map(|(at, _)| Edit::of_range(at + 1..at + 1, "l"))).collect())
    }

    /// Those outside comments and strings, each with its line.
    pub fn invisible_characters(&self) -> Vec<(usize, char)> {
        let prose = self.nodes().filter(|node| matches!(node.role(), Role::Comment | Role::Text));
        let outermost = prose.filter(|node| !node.is_within(Role::Text));
        let prose: Vec<_> = outermost.map(|node| node.range()).collect();
        let found = self.text.char_indices().filter(|&(at, character)| {
            let before = &prose[..prose.partition_point(|range| range.start <= at)];
            is_invisible(character) && !before.last().is_some_and(|range| range.contains(&at))
        });
        // Python's comment lines are not in the tree.
        let found = found.filter(|&(at, _)| {
            !self.line_around(at).0.trim_start().starts_with('#') || self.syntax != Syntax::Python
        });
        found.map(|(at, character)| (self.line_at(at), character)).collect()
    }
}
