//! A source's syntax tree.

use std::ops::Range;

use itertools::Itertools;

use super::parse::{Entry, Excess, parse};
use super::{Role, Syntax};

pub struct Code {
    pub syntax: Syntax,
    pub text: String,
    /// If it is past a limit, it has no nodes.
    pub excess: Option<Excess>,
    pub has_syntax_error: bool,
    pub(super) has_crlf: bool,
    /// At the end of any line.
    pub(super) has_semicolons: bool,
    entries: Vec<Entry>,
    roles: Vec<Role>,
    line_starts: Vec<usize>,
}

impl Code {
    /// It never fails: what cannot be parsed becomes an error node.
    pub fn parse(syntax: Syntax, text: &str) -> Self {
        let parsed = parse(syntax, text);
        let excess = parsed.as_ref().err().copied();
        let (entries, has_syntax_error) = parsed.unwrap_or_default();
        let roles = entries.iter().map(|entry| Role::of(entry, syntax)).collect();
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        Self {
            syntax,
            text: text.to_owned(),
            excess,
            has_syntax_error,
            has_crlf: text.contains("\r\n"),
            has_semicolons: text.lines().any(|line| line.trim_end().ends_with(';')),
            entries,
            roles,
            line_starts,
        }
    }

    /// Every node and token, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        (0..self.entries.len()).map(|index| Node { index, code: self })
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.role() == role)
    }

    /// Those that stand in a block, and so can have others put beside them.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(Node::is_statement)
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// What comes before that place on its line, and what follows it there without the line end.
    pub fn line_around(&self, offset: usize) -> (&str, &str) {
        let line = self.line_at(offset);
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let after = &self.text[offset..end];
        (&self.text[self.line_starts[line - 1]..offset], after.strip_suffix('\r').unwrap_or(after))
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    index: usize,
    pub code: &'a Code,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

/// `receiver.method(arguments)`, or a plain function's call.
pub struct Call<'a> {
    pub receiver: Option<Node<'a>>,
    pub method: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

/// Two operands and what stands between them, such as `a = b` or `a not in b`.
pub struct Pair<'a> {
    pub left: Node<'a>,
    pub operator: &'a str,
    pub right: Node<'a>,
}

impl<'a> Node<'a> {
    fn entry(&self) -> &'a Entry {
        &self.code.entries[self.index]
    }

    /// As the grammar names it.
    pub fn kind(&self) -> &'a str {
        &self.entry().kind
    }

    pub fn role(&self) -> Role {
        self.code.roles[self.index]
    }

    pub fn range(&self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(&self) -> &'a str {
        &self.code.text[self.range()]
    }

    pub fn line(&self) -> usize {
        self.code.line_at(self.range().start)
    }

    /// A keyword, an operator or a bracket.
    pub fn is_token(&self) -> bool {
        !self.entry().is_named
    }

    pub fn is_leaf(&self) -> bool {
        self.entry().descendants == 0
    }

    pub fn is_statement(&self) -> bool {
        let is_declaration =
            ["declaration", "definition"].iter().any(|end| self.kind().ends_with(end));
        (self.kind().ends_with("statement") || is_declaration)
            && self.parent().is_some_and(|parent| parent.role() == Role::Block)
    }

    pub fn parent(&self) -> Option<Self> {
        self.entry().parent.map(|index| Self { index, ..*self })
    }

    /// From its parent up to the root.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> + use<'a> {
        std::iter::successors(self.parent(), Self::parent)
    }

    pub fn is_within(&self, role: Role) -> bool {
        self.ancestors().any(|ancestor| ancestor.role() == role)
    }

    /// The statement that it is, or is a part of.
    pub fn statement(&self) -> Option<Self> {
        [*self].into_iter().chain(self.ancestors()).find(Self::is_statement)
    }

    pub fn field(&self, name: &str) -> Option<Self> {
        self.parts().find(|part| part.is_field(name))
    }

    /// Whether it is that field of its parent.
    pub fn is_field(&self, name: &str) -> bool {
        self.entry().field.as_deref() == Some(name)
    }

    /// Its children with the tokens and comments.
    fn parts(&self) -> impl Iterator<Item = Self> + use<'a> {
        let first = (!self.is_leaf()).then(|| Self { index: self.index + 1, ..*self });
        std::iter::successors(first, Self::next_part)
    }

    fn next_part(&self) -> Option<Self> {
        let index = self.index + self.entry().descendants + 1;
        let next = self.code.entries.get(index)?;
        (next.parent == self.entry().parent).then_some(Self { index, ..*self })
    }

    fn is_child(&self) -> bool {
        !self.is_token() && self.role() != Role::Comment
    }

    pub fn first_child(&self) -> Option<Self> {
        self.parts().find(Self::is_child)
    }

    pub fn two_children(&self) -> Option<(Self, Self)> {
        self.parts().filter(Self::is_child).collect_tuple()
    }

    pub fn next_sibling(&self) -> Option<Self> {
        std::iter::successors(self.next_part(), Self::next_part).find(Self::is_child)
    }

    pub fn is_only_child(&self) -> bool {
        let first = self.parent().and_then(|parent| parent.first_child());
        first == Some(*self) && self.next_sibling().is_none()
    }

    /// Without tokens and comments.
    pub fn children(&self) -> Vec<Self> {
        self.parts().filter(Self::is_child).collect()
    }

    /// Itself and everything in it, in the order of the text.
    pub fn descendants(&self) -> impl Iterator<Item = Self> + use<'a> {
        let code = self.code;
        (self.index..=self.index + self.entry().descendants).map(move |index| Self { index, code })
    }

    /// What is inside any brackets around it.
    pub fn unwrapped(self) -> Self {
        let wrappers = ["parenthesized_expression", "condition_clause", "subscript_argument_list"];
        match self.children()[..] {
            [inner] if wrappers.contains(&self.kind()) => inner.unwrapped(),
            _ => self,
        }
    }

    pub fn condition(&self) -> Option<Self> {
        self.field("condition").map(Self::unwrapped)
    }

    /// What runs when an `if` is false: a block, or one statement such as another `if`.
    pub fn else_branch(&self) -> Option<Self> {
        let branch = if self.kind() == "elif_clause" {
            self.next_sibling()
        } else {
            self.field("alternative")
        }?;
        if branch.kind() == "else_clause" { branch.children().pop() } else { Some(branch) }
    }

    /// The array and the index of `array[index]`.
    pub fn subscript(&self) -> Option<(Self, Self)> {
        let (array, index) = self.two_children().filter(|_| self.role() == Role::Subscript)?;
        Some((array, index.unwrapped()))
    }

    /// The grid, the row and the column of `grid[row][column]`.
    pub fn grid_cell(&self) -> Option<(Self, Self, Self)> {
        let (line, column) = self.subscript()?;
        let (grid, row) = line.subscript()?;
        Some((grid, row, column))
    }

    pub fn pair(&self) -> Option<Pair<'a>> {
        let (left, right) = self.two_children()?;
        let operator = self.code.text[left.range().end..right.range().start].trim();
        matches!(self.role(), Role::Assignment | Role::Binary).then_some(Pair {
            left,
            operator,
            right,
        })
    }

    pub fn call(&self) -> Option<Call<'a>> {
        let arguments = self.field("arguments").filter(|_| self.role() == Role::Call)?.children();
        let Some(function) = self.field("function") else {
            return Some(Call {
                receiver: self.field("object"),
                method: self.field("name")?,
                arguments,
            });
        };
        let is_member =
            ["attribute", "field_expression", "member_expression"].contains(&function.kind());
        Some(match function.children()[..] {
            [receiver, method] if is_member => Call { receiver: Some(receiver), method, arguments },
            _ => Call { receiver: None, method: function, arguments },
        })
    }

    /// The text between the quotes of a string or a character.
    pub fn quoted(&self) -> Option<&'a str> {
        let text = self.text();
        let opening = text.find(['"', '\'', '`']).filter(|_| self.role() == Role::Text)?;
        text.get(opening + 1..text.len() - 1)
    }
}
