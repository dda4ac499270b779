//! What a node is, in words that all five languages share.

use super::Syntax;
use super::parse::Entry;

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

impl Role {
    pub(super) fn of(entry: &Entry, syntax: Syntax) -> Self {
        match &*entry.kind {
            _ if !entry.is_named => Self::Other,
            "program" if syntax == Syntax::Java => Self::Other,
            "module"
            | "program"
            | "block"
            | "compound_statement"
            | "statement_block"
            | "constructor_body"
            | "case_statement"
            | "switch_block_statement_group"
            | "switch_case" => Self::Block,
            "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "function_declaration"
            | "method_definition"
            | "arrow_function"
            | "function_expression" => Self::Function,
            "while_statement"
            | "for_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "for_in_statement" => Self::Loop,
            "if_statement" | "elif_clause" => Self::If,
            "assignment"
            | "augmented_assignment"
            | "assignment_expression"
            | "augmented_assignment_expression" => Self::Assignment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "subscript" | "subscript_expression" | "array_access" => Self::Subscript,
            "call" | "call_expression" | "method_invocation" => Self::Call,
            "identifier" => Self::Name,
            "integer" | "number_literal" | "decimal_integer_literal" | "number" => Self::Number,
            "string" | "string_literal" | "char_literal" | "character_literal"
            | "template_string" => Self::Text,
            "comment" | "line_comment" | "block_comment" => Self::Comment,
            _ => Self::Other,
        }
    }
}
