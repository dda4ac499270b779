//! Small facts about a source that are worth telling its author.

use super::tree::{Code, Role};
use crate::format::is_invisible;

impl Code {
    /// It holds nothing but comments.
    pub fn is_empty(&self) -> bool {
        self.nodes().skip(1).all(|node| node.role() == Role::Comment)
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
        let prose: Vec<_> = prose.map(|node| node.range()).collect();
        let found = self.text.char_indices().filter(|&(at, character)| {
            is_invisible(character) && !prose.iter().any(|range| range.contains(&at))
        });
        found.map(|(at, character)| (self.line_at(at), character)).collect()
    }
}
