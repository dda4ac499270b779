//! The one way to change a source's text. New statements are laid out as its author would.

use std::ops::Range;

use itertools::Itertools;

use super::{Code, Node, Role, Syntax};

/// Replacements of parts of a text. Every other byte stays.
#[derive(Clone, Default)]
pub struct Edit(Vec<(Range<usize>, String)>);

/// All of them at once.
impl FromIterator<Self> for Edit {
    fn from_iter<I: IntoIterator<Item = Self>>(edits: I) -> Self {
        edits.into_iter().fold(Self::default(), Self::and)
    }
}

impl Edit {
    pub fn of_range(range: Range<usize>, text: impl Into<String>) -> Self {
        Self(vec![(range, text.into())])
    }

    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self::of_range(node.range(), text)
    }

    /// Adds the line breaks that `text` would remove, so that every later line keeps its number.
    pub fn keeping_lines(code: &Code, range: Range<usize>, text: &str) -> Self {
        let line_breaks = "\n".repeat(code.text[range.clone()].matches('\n').count());
        Self::of_range(range, format!("{text}{line_breaks}"))
    }

    pub fn around(node: Node, before: &str, after: &str) -> Self {
        let Range { start, end } = node.range();
        Self::of_range(start..start, before).and(Self::of_range(end..end, after))
    }

    pub fn swap(one: Node, other: Node) -> Self {
        Self::replace(one, other.text()).and(Self::replace(other, one.text()))
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// All of them as one edit, if there are several.
    pub fn together(edits: &[Self]) -> Option<Self> {
        (edits.len() > 1).then(|| edits.iter().cloned().collect())
    }

    /// Puts a statement before another.
    pub fn before(anchor: Node, statement: &str) -> Self {
        let start = anchor.range().start;
        match indent(anchor) {
            Some(indent) => Self::of_range(
                start..start,
                format!("{statement}{}{indent}", line_end(anchor.code)),
            ),
            None => Self::of_range(start..start, format!("{statement}{}", separator(anchor.code))),
        }
    }

    /// Puts a statement after another, and after any comment on its line.
    pub fn after(anchor: Node, statement: &str) -> Self {
        let code = anchor.code;
        match indent(anchor).zip(end_of_line(anchor)) {
            Some((indent, end)) => {
                Self::of_range(end..end, format!("{}{indent}{statement}", line_end(code)))
            }
            None => Self::of_range(
                anchor.range().end..anchor.range().end,
                format!("{}{statement}", separator(code)),
            ),
        }
    }

    /// Puts a statement first in a branch or a loop's body, adding braces if it has none.
    pub fn at_start_of(body: Node, statement: &str) -> Option<Self> {
        if body.role() == Role::Block {
            return Some(Self::before(body.first_child()?, statement));
        }
        (body.role() != Role::If).then(|| Self::around(body, &format!("{{ {statement} "), " }"))
    }

    pub fn at_end_of(body: Node, statement: &str) -> Option<Self> {
        Some(Self::after(body.children().pop().filter(|_| body.role() == Role::Block)?, statement))
    }

    /// Puts a statement where an `if` is false, adding an `else` if it has none.
    pub fn in_else_of(test: Node, statement: &str) -> Option<Self> {
        if let Some(branch) = test.else_branch() {
            return Self::at_start_of(branch, statement);
        }
        let first = test.field("consequence")?.first_child();
        Some(match first.and_then(indent).filter(|_| test.code.syntax == Syntax::Python) {
            Some(inner) => {
                Self::after(test, &format!("else:{}{inner}{statement}", line_end(test.code)))
            }
            None if test.code.syntax == Syntax::Python => {
                Self::after(test, &format!("else: {statement}"))
            }
            None => Self::after(test, &format!("else {statement}")),
        })
    }

    /// Removes a statement, and keeps the comments in it.
    pub fn remove(statement: Node) -> Self {
        let code = statement.code;
        let mut comments = statement
            .descendants()
            .filter(|node| node.role() == Role::Comment)
            .map(|node| node.range())
            .collect_vec();
        // Python's comment lines are not in the tree.
        let mut start = statement.range().start;
        for line in statement.text().split_inclusive('\n').filter(|_| code.syntax == Syntax::Python)
        {
            let range = start + line.len() - line.trim_start().len()..start + line.trim_end().len();
            comments.extend(line.trim_start().starts_with('#').then_some(range));
            start += line.len();
        }
        let between = format!("{}{}", line_end(code), indent(statement).unwrap_or_default());
        let comments = comments.into_iter().sorted_by_key(|range| range.start).dedup();
        match comments.map(|range| code.text[range].trim_end()).join(&between) {
            kept if kept.is_empty() => Self::cut(statement),
            kept if end_of_line(statement).is_some() => Self::replace(statement, kept),
            kept => Self::replace(statement, kept + &between),
        }
    }

    /// Takes a statement away, with its lines unless something else is on them.
    pub fn cut(statement: Node) -> Self {
        let code = statement.code;
        let Range { start, end } = statement.range();
        let rest = code.line_around(end).1;
        let Some(indent) = indent(statement).filter(|_| rest.trim().is_empty()) else {
            let gap = rest.len() - rest.trim_start_matches([' ', '\t', ';']).len();
            let earlier = if gap == rest.len() {
                code.text[..start].trim_end_matches([' ', '\t']).len()
            } else {
                start
            };
            return Self::of_range(earlier..end + gap, "");
        };
        // The line end before it goes, not its own, so that another edit can add a line just after.
        let above = &code.text[..start - indent.len()];
        let above = above.strip_suffix("\r\n").or(above.strip_suffix('\n')).unwrap_or(above);
        Self::of_range(above.len()..end_of_line(statement).unwrap_or(end), "")
    }

    /// Those on which its replacements start and end.
    pub fn lines(&self, code: &Code) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|(range, _)| [range.start, range.end]).map(|at| code.line_at(at))
    }

    /// For a single replacement: where it starts, its old text and its new text.
    pub fn as_one<'a>(&'a self, code: &'a Code) -> Option<(usize, &'a str, &'a str)> {
        let [(range, new)] = &self.0[..] else { return None };
        Some((range.start, &code.text[range.clone()], new))
    }

    /// The edit that brings `text` back after this one has been applied to it.
    pub fn undoing(&self, text: &str) -> Self {
        let (mut added, mut removed) = (0, 0);
        let undo = |(range, new): &(Range<usize>, String)| {
            let start = range.start + added - removed;
            added += new.len();
            removed += range.len();
            (start..start + new.len(), text[range.clone()].to_owned())
        };
        Self(self.in_order().map(undo).collect())
    }

    /// The same change, for the text after another edit. None if they touch.
    pub fn following(&self, other: &Self) -> Option<Self> {
        let moved = |(range, new): &(Range<usize>, String)| {
            let (before, after): (Vec<_>, Vec<_>) =
                other.0.iter().partition(|(other, _)| other.end <= range.start);
            let start = range.start + before.iter().map(|(_, new)| new.len()).sum::<usize>()
                - before.iter().map(|(old, _)| old.len()).sum::<usize>();
            let is_apart = after.iter().all(|(other, _)| other.start >= range.end);
            is_apart.then(|| (start..start + range.len(), new.clone()))
        };
        self.0.iter().map(moved).collect::<Option<_>>().map(Self)
    }

    /// Of two replacements that overlap, only the one that starts first is made.
    pub fn apply(&self, text: &str) -> String {
        self.apply_from(0, text)
    }

    /// The edited text of a node that holds every replacement.
    pub fn apply_within(&self, node: Node) -> String {
        self.apply_from(node.range().start, &node.code.text[..node.range().end])
    }

    fn apply_from(&self, mut copied: usize, text: &str) -> String {
        let mut edited = String::with_capacity(text.len() - copied);
        for (range, replacement) in self.in_order() {
            if range.start >= copied {
                edited += &text[copied..range.start];
                edited += replacement;
                copied = range.end;
            }
        }
        edited + &text[copied..]
    }

    pub fn has_overlap(&self) -> bool {
        self.in_order().tuple_windows().any(|(one, next)| next.0.start < one.0.end)
    }

    fn in_order(&self) -> impl Iterator<Item = &(Range<usize>, String)> {
        self.0.iter().sorted_by_key(|(range, _)| (range.start, range.end))
    }
}

/// An expression as a statement of this source.
pub fn statement(code: &Code, expression: &str) -> String {
    let has_semicolons = match code.syntax {
        Syntax::Python => false,
        Syntax::JavaScript => code.has_semicolons,
        Syntax::C | Syntax::Cpp | Syntax::Java => true,
    };
    format!("{expression}{}", if has_semicolons { ";" } else { "" })
}

/// For a local variable of Java, which may not be read before it is assigned.
pub fn first_value(name: Node) -> Option<Edit> {
    let declarator = name.parent().filter(|declarator| declarator.field("value").is_none())?;
    let declaration =
        declarator.parent().filter(|outer| outer.kind() == "local_variable_declaration")?;
    let value = match declaration.field("type")?.kind() {
        _ if declarator.field("dimensions").is_some() => "null",
        "boolean_type" => "false",
        "integral_type" | "floating_point_type" => "0",
        _ => "null",
    };
    Some(Edit::around(declarator, "", &format!(" = {value}")))
}

/// A statement's text, with its later lines indented for a place beside `anchor`.
pub fn text_beside(statement: Node, anchor: Node) -> String {
    moved_text(statement.text(), statement, anchor)
}

/// The same for another form of the statement.
pub fn moved_text(text: &str, statement: Node, anchor: Node) -> String {
    let [from, to] =
        [statement, anchor].map(|node| format!("\n{}", indent(node).unwrap_or_default()));
    text.replace(&from, &to)
}

/// What comes before the node on its line, if that is only white space.
fn indent(node: Node<'_>) -> Option<&str> {
    let before = node.code.line_around(node.range().start).0;
    before.trim_end().is_empty().then_some(before)
}

/// Where its last line ends, if nothing but a comment follows it there.
fn end_of_line(node: Node) -> Option<usize> {
    let rest = node.code.line_around(node.range().end).1;
    let is_last =
        rest.trim().is_empty() || ["#", "//"].iter().any(|mark| rest.trim().starts_with(mark));
    // A comment at the end of a Python block is part of it, up to the line feed.
    let end = node.range().end + rest.len();
    is_last.then(|| end - usize::from(node.code.text[..end].ends_with('\r')))
}

pub fn line_end(code: &Code) -> &'static str {
    if code.has_crlf { "\r\n" } else { "\n" }
}

/// Between two statements on one line.
fn separator(code: &Code) -> &'static str {
    if statement(code, "").is_empty() { "; " } else { " " }
}

#[test]
fn an_earlier_edit_is_undone_after_a_later_one() {
    let first = Edit::of_range(0..1, "AA").and(Edit::of_range(4..5, ""));
    let later = Edit::of_range(3..4, "CCC");
    assert_eq!(later.apply(&first.apply("abcdef")), "AAbCCCdf");
    assert_eq!(first.undoing("abcdef").following(&later).unwrap().apply("AAbCCCdf"), "abCCCdef");
    assert!(first.undoing("abcdef").following(&Edit::of_range(1..3, "")).is_none());
}
