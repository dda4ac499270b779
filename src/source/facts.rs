//! Small facts about a source that are worth telling its author.

use super::{Code, Role, Syntax};
use crate::format::is_invisible;

impl Code {
    /// It holds nothing but comments.
    pub fn is_empty(&self) -> bool {
        self.excess.is_none() && self.nodes().skip(1).all(|node| node.role() == Role::Comment)
    }

    /// Whether it has the type `long` of C, or a number such as `1L`, whose width varies.
    pub fn uses_long(&self) -> bool {
        self.nodes().any(|node| match node.kind() {
            "sized_type_specifier" => node.text().matches("long").count() == 1,
            "number_literal" => node.text().matches(['l', 'L']).count() == 1,
            _ => false,
        })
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
