//! A syntax tree from tree-sitter, with the few roles that all five languages share.

use std::ops::Range;

use tree_sitter::{Parser, Tree};

use super::Syntax;

pub struct Code {
    pub syntax: Syntax,
    pub text: String,
    tree: Tree,
}

impl Code {
    /// It never fails: what cannot be parsed becomes an error node.
    pub fn parse(syntax: Syntax, text: &str) -> Self {
        let grammar = match syntax {
            Syntax::Python => tree_sitter_python::LANGUAGE,
            // The C of a solution is C++ too.
            Syntax::C | Syntax::Cpp => tree_sitter_cpp::LANGUAGE,
            Syntax::Java => tree_sitter_java::LANGUAGE,
            Syntax::JavaScript => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the tests parse every language");
        let tree = parser.parse(text, None).expect("a parser with a language always gives a tree");
        Self { syntax, text: text.to_owned(), tree }
    }

    /// Every node and token, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        Node { node: self.tree.root_node(), code: self }.descendants()
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.role() == role)
    }

    /// Those that stand in a block, and so can have others put beside them.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(Node::is_statement)
    }

    pub fn has_syntax_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text[..offset].matches('\n').count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Block,
    Function,
    Loop,
    If,
    Assignment,
    Binary,
    Subscript,
    Call,
    Name,
    Number,
    /// A string or a character.
    Text,
    Comment,
    Other,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    node: tree_sitter::Node<'a>,
    pub code: &'a Code,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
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
    /// As the grammar names it.
    pub fn kind(&self) -> &'a str {
        self.node.kind()
    }

    pub fn role(&self) -> Role {
        match self.kind() {
            _ if !self.node.is_named() => Role::Other,
            "program" if self.code.syntax == Syntax::Java => Role::Other,
            "module"
            | "program"
            | "block"
            | "compound_statement"
            | "statement_block"
            | "constructor_body"
            | "case_statement"
            | "switch_block_statement_group"
            | "switch_case" => Role::Block,
            "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "function_declaration"
            | "method_definition"
            | "arrow_function"
            | "function_expression" => Role::Function,
            "while_statement"
            | "for_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "for_in_statement" => Role::Loop,
            "if_statement" | "elif_clause" => Role::If,
            "assignment"
            | "augmented_assignment"
            | "assignment_expression"
            | "augmented_assignment_expression" => Role::Assignment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Role::Binary,
            "subscript" | "subscript_expression" | "array_access" => Role::Subscript,
            "call" | "call_expression" | "method_invocation" => Role::Call,
            "identifier" => Role::Name,
            "integer" | "number_literal" | "decimal_integer_literal" | "number" => Role::Number,
            "string" | "string_literal" | "char_literal" | "character_literal"
            | "template_string" => Role::Text,
            "comment" | "line_comment" | "block_comment" => Role::Comment,
            _ => Role::Other,
        }
    }

    pub fn range(&self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn text(&self) -> &'a str {
        &self.code.text[self.range()]
    }

    pub fn line(&self) -> usize {
        self.node.start_position().row + 1
    }

    /// A keyword, an operator or a bracket.
    pub fn is_token(&self) -> bool {
        !self.node.is_named()
    }

    pub fn is_leaf(&self) -> bool {
        self.node.child_count() == 0
    }

    pub fn is_statement(&self) -> bool {
        let is_declaration =
            ["declaration", "definition"].iter().any(|end| self.kind().ends_with(end));
        (self.kind().ends_with("statement") || is_declaration)
            && self.parent().is_some_and(|parent| parent.role() == Role::Block)
    }

    pub fn parent(&self) -> Option<Self> {
        self.node.parent().map(|node| Self { node, ..*self })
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
        self.node.child_by_field_name(name).map(|node| Self { node, ..*self })
    }

    /// Without tokens and comments.
    pub fn children(&self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let children = self.node.named_children(&mut cursor).map(|node| Self { node, ..*self });
        children.filter(|child| child.role() != Role::Comment).collect()
    }

    /// Itself and everything in it, in the order of the text.
    pub fn descendants(&self) -> impl Iterator<Item = Self> + use<'a> {
        let code = self.code;
        let mut cursor = self.node.walk();
        (0..self.node.descendant_count()).map(move |index| {
            cursor.goto_descendant(index);
            Self { node: cursor.node(), code }
        })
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
        let next = || self.node.next_named_sibling().map(|node| Self { node, ..*self });
        let branch = if self.kind() == "elif_clause" { next() } else { self.field("alternative") }?;
        if branch.kind() == "else_clause" { branch.children().pop() } else { Some(branch) }
    }

    /// The array and the index of `array[index]`.
    pub fn subscript(&self) -> Option<(Self, Self)> {
        let [array, index] = self.children()[..] else { return None };
        (self.role() == Role::Subscript).then(|| (array, index.unwrapped()))
    }

    /// The grid, the row and the column of `grid[row][column]`.
    pub fn grid_cell(&self) -> Option<(Self, Self, Self)> {
        let (line, column) = self.subscript()?;
        let (grid, row) = line.subscript()?;
        Some((grid, row, column))
    }

    pub fn pair(&self) -> Option<Pair<'a>> {
        let [left, right] = self.children()[..] else { return None };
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
