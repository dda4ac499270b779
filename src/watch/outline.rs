//! The places at which a watched copy tells what it does, and what the source says of each.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::variables::{THIS, Variables};
use crate::source::{Code, Node, Role, Syntax};

/// Functions that only fill an array.
const FILLING: [&str; 6] = ["range", "len", "append", "push", "push_back", "add"];
const EXITS: [&str; 3] = ["break_statement", "return_statement", "goto_statement"];

pub struct Outline<'a> {
    pub code: &'a Code,
    pub variables: Variables<'a>,
    pub steps: Vec<Step<'a>>,
}

pub struct Step<'a> {
    pub kind: Kind,
    /// The statement, or the loop or the function that is entered.
    pub node: Node<'a>,
    /// The variables that it names. For an `if` or a loop, only those outside its body.
    pub mentions: Vec<usize>,
    /// The same after it, with those that it declares.
    pub mentions_after: Vec<usize>,
    /// Those that it assigns to as a whole.
    pub assigns: Vec<usize>,
    /// Those whose value it uses.
    pub reads: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The start of a loop's body or of a function. All variables are recorded here.
    Entry,
    /// It holds no other step, and the program goes on after it.
    Simple,
    Test,
    Other,
}

impl<'a> Outline<'a> {
    pub fn of(code: &'a Code) -> Self {
        let mut outline = Self { code, variables: Variables::of(code), steps: Vec::new() };
        let mut skipped_until = 0;
        for node in code.nodes() {
            if node.range().start < skipped_until {
                continue;
            }
            if is_closed(node) {
                skipped_until = node.range().end;
                continue;
            }
            let is_filling = node.role() == Role::Loop && only_fills(node);
            if is_step(node) {
                outline.add(kind_of(node), node);
            }
            if is_filling {
                skipped_until = node.range().end;
            } else if matches!(node.role(), Role::Loop | Role::Function)
                && first_statement(node).is_some()
            {
                outline.add(Kind::Entry, node);
            }
        }
        outline
    }

    fn add(&mut self, kind: Kind, node: Node<'a>) {
        let is_name = |part: &Node| part.role() == Role::Name && !part.is_field("attribute");
        let names = header(node).filter(is_name).collect_vec();
        let at = |place: usize, names: &[Node]| {
            let names = names.iter().map(Node::text).chain([THIS]);
            names.filter_map(|name| self.variables.named(name, place)).unique().collect_vec()
        };
        let Range { start, end } = node.range();
        let start = if kind == Kind::Entry {
            first_statement(node).map_or(start, |first| first.range().start)
        } else {
            start
        };
        let assigned = names.iter().copied().filter(|&name| is_assigned(name)).collect_vec();
        let mut assigns = at(start, &assigned);
        assigns.retain(|&number| self.variables.0[number].name != THIS);
        let read = names.iter().copied().filter(|&name| !is_overwritten(name)).collect_vec();
        let mut reads = at(start, &read);
        let is_own =
            |number: usize| node.range().contains(&self.variables.0[number].node.range().start);
        reads.retain(|&number| self.code.syntax == Syntax::Python || !is_own(number));
        let mentions_after = if kind == Kind::Simple { at(end, &names) } else { Vec::new() };
        self.steps.push(Step {
            kind,
            node,
            mentions: at(start, &names),
            mentions_after,
            assigns,
            reads,
        });
    }

    pub fn name(&self, variable: usize) -> &'a str {
        self.variables.0[variable].name
    }
}

impl<'a> Step<'a> {
    pub fn line(&self) -> usize {
        self.node.line()
    }

    /// The lines of a statement without its body.
    pub fn has_line(&self, line: usize) -> bool {
        let last = header(self.node).filter(Node::is_leaf).last().map_or(0, |leaf| leaf.line());
        (self.line()..=last).contains(&line)
    }

    /// Of a test: what runs if it is true, or else what runs if it is false.
    pub fn branch(&self, outcome: bool) -> Range<usize> {
        let when_true = self.node.field("consequence").map_or(0..0, |branch| branch.range());
        let whole =
            if self.node.kind() == "elif_clause" { self.node.parent() } else { Some(self.node) };
        if outcome { when_true } else { when_true.end..whole.map_or(0, |whole| whole.range().end) }
    }

    /// Whether that branch of a test itself leaves a loop, a function or the program.
    pub fn leaves(&self, outcome: bool) -> bool {
        let branch = if outcome { self.node.field("consequence") } else { self.node.else_branch() };
        let statements = |branch: Node<'a>| {
            if branch.role() == Role::Block { branch.children() } else { vec![branch] }
        };
        branch.into_iter().flat_map(statements).any(|statement| {
            EXITS.contains(&statement.kind())
                || (kind_of(statement) == Kind::Simple && statement.descendants().any(ends_program))
        })
    }

    /// Whether it compares sizes, as a test for a wall does.
    pub fn has_inequality(&self) -> bool {
        header(self.node)
            .any(|part| part.is_token() && ["<", ">", "<=", ">="].contains(&part.kind()))
    }

    pub fn function(&self) -> Option<Node<'a>> {
        let own = Some(self.node).filter(|node| node.role() == Role::Function);
        own.or_else(|| self.node.ancestors().find(|outer| outer.role() == Role::Function))
    }

    /// The names that it uses as an index.
    pub fn indexes(&self) -> HashSet<&'a str> {
        header(self.node).filter_map(|part| Some(part.subscript()?.1.text())).collect()
    }
}

/// The first that a loop or a function runs, if its body is made of statements.
pub fn first_statement(owner: Node<'_>) -> Option<Node<'_>> {
    let body = owner.field("body")?;
    if body.role() == Role::Block {
        body.first_child()
    } else {
        Some(body).filter(|_| owner.role() == Role::Loop)
    }
}

/// Everything in a statement that is not in a statement of its own.
fn header(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut skipped_until = 0;
    node.descendants().filter(move |part| {
        let is_body = ["body", "consequence", "alternative"]
            .iter()
            .any(|field| part.is_field(field))
            && part.parent().is_some_and(|parent| {
                !parent.kind().ends_with("expression") && !parent.kind().ends_with("comprehension")
            });
        if *part != node
            && part.range().start >= skipped_until
            && (is_body || part.role() == Role::Block)
        {
            skipped_until = part.range().end;
        }
        part.range().start >= skipped_until
    })
}

/// Code in which no call may be added, or in which the variables around it cannot be read.
fn is_closed(node: Node) -> bool {
    let is_in_function = || node.is_within(Role::Function);
    match node.kind() {
        "lambda_expression"
        | "constructor_declaration"
        | "compact_constructor_declaration"
        | "static_initializer" => true,
        "class_body" | "field_declaration_list" => {
            node.code.syntax != Syntax::JavaScript && is_in_function()
        }
        "function_definition" => node.text().starts_with("constexpr"),
        "method_definition" => node.text().starts_with("constructor"),
        _ => false,
    }
}

fn is_step(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let kind = node.kind();
    let is_statement = kind.ends_with("_statement")
        || [
            "declaration",
            "local_variable_declaration",
            "lexical_declaration",
            "variable_declaration",
            "for_range_loop",
            "switch_expression",
            "elif_clause",
        ]
        .contains(&kind);
    let is_c = matches!(node.code.syntax, Syntax::C | Syntax::Cpp);
    let is_in_place = match parent.kind() {
        // In C a `goto` skips what is before a label. Elsewhere a label must be next to its loop.
        "labeled_statement" => is_c,
        "else_clause" | "if_statement" => !node.is_field("condition"),
        _ if parent.role() == Role::Loop => node.is_field("body"),
        _ => parent.role() == Role::Block || parent.kind() == "switch_default",
    };
    let does_nothing = ["import", "global", "nonlocal", "export", "case", "compound"]
        .iter()
        .any(|word| kind.contains(word))
        || (is_c && kind == "labeled_statement")
        || node
            .first_child()
            .is_some_and(|first| kind == "expression_statement" && first.role() == Role::Text);
    let is_in_class = parent.parent().is_some_and(|owner| owner.kind() == "class_definition");
    is_statement && is_in_place && !does_nothing && !is_in_class
}

fn kind_of(statement: Node) -> Kind {
    let holds_switch =
        statement.first_child().is_some_and(|first| first.kind() == "switch_expression");
    match statement.kind() {
        _ if statement.role() == Role::If => Kind::Test,
        "expression_statement" | "delete_statement" if !holds_switch => Kind::Simple,
        kind if kind.ends_with("declaration") => Kind::Simple,
        _ => Kind::Other,
    }
}

fn is_assigned(name: Node) -> bool {
    let target = name
        .ancestors()
        .take_while(|outer| outer.kind().contains("pattern") || outer.kind() == "array")
        .last()
        .unwrap_or(name);
    target.parent().is_some_and(|parent| {
        parent.kind() == "update_expression"
            || (parent.role() == Role::Assignment && target.is_field("left"))
    })
}

fn is_overwritten(name: Node) -> bool {
    let assignment = name.ancestors().find(|outer| outer.role() == Role::Assignment);
    let is_plain = |assignment: Node| {
        assignment.field("operator").is_none_or(|operator| operator.text() == "=")
            && !assignment.kind().starts_with("augmented")
    };
    is_assigned(name)
        && name.parent().is_some_and(|parent| parent.kind() != "update_expression")
        && assignment.is_some_and(is_plain)
}

pub fn ends_program(node: Node) -> bool {
    node.call().is_some_and(|call| ["exit", "quit"].contains(&call.method.text()))
}

/// A `for` that fills or shifts an array is no game's loop, and may take ten thousand steps.
fn only_fills(looped: Node) -> bool {
    let does_more = |part: Node| {
        EXITS.contains(&part.kind())
            || part.kind() == ">>"
            || part.call().is_some_and(|call| !FILLING.contains(&call.method.text()))
    };
    let is_large = |part: Node| match part.role() {
        Role::Number => part.text().len() > 2,
        Role::Name => part.text().starts_with("MAX"),
        _ => false,
    };
    let has_test = looped.descendants().any(|part| part.role() == Role::If);
    looped.kind() == "for_statement"
        && !looped.descendants().any(does_more)
        && (!has_test || header(looped).any(is_large))
}
