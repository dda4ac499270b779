//! A source's variables, and where each can be read.

use std::ops::Range;

use itertools::Itertools;

use crate::source::{Code, Node, Role, Syntax};

pub struct Variable<'a> {
    pub name: &'a str,
    /// Its name where it is declared, or the method for `this`.
    pub node: Node<'a>,
    scope: Range<usize>,
}

pub const THIS: &str = "this";

pub struct Variables<'a>(pub Vec<Variable<'a>>);

impl<'a> Variables<'a> {
    pub fn of(code: &'a Code) -> Self {
        let scope_of = match code.syntax {
            Syntax::Python => in_python,
            Syntax::JavaScript => in_javascript,
            Syntax::Java => in_java,
            Syntax::C | Syntax::Cpp => in_c,
        };
        let names = code.nodes().filter(|node| {
            node.role() == Role::Name || node.kind() == "shorthand_property_identifier_pattern"
        });
        let declared = names
            .clone()
            .filter_map(|node| Some(Variable { name: node.text(), node, scope: scope_of(node)? }));
        let methods = code.with_role(Role::Function).filter(|&function| has_this(function));
        let selves = methods.map(|node| Variable { name: THIS, node, scope: node.range() });
        let all =
            declared.chain(selves).unique_by(|variable| (variable.name, variable.scope.clone()));
        let mut variables = Self(all.collect());
        // In JavaScript an assignment declares a global.
        for node in names.filter(|node| code.syntax == Syntax::JavaScript && node.is_field("left"))
        {
            if node.parent().is_some_and(|parent| parent.role() == Role::Assignment)
                && variables.named(node.text(), node.range().start).is_none()
            {
                variables.0.push(Variable { name: node.text(), node, scope: 0..usize::MAX });
            }
        }
        variables
    }

    /// The number of the one that this name means at that place.
    pub fn named(&self, name: &str, place: usize) -> Option<usize> {
        let all = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, one)| one.name == name && one.scope.contains(&place));
        // Of two scopes around one place, the inner ends first or starts last.
        all.min_by_key(|(_, one)| (one.scope.end, usize::MAX - one.scope.start))
            .map(|(number, _)| number)
    }

    pub fn visible_at(&self, place: usize) -> Vec<usize> {
        let in_scope = (0..self.0.len()).filter(|&number| self.0[number].scope.contains(&place));
        in_scope.filter(|&number| self.named(self.0[number].name, place) == Some(number)).collect()
    }
}

fn has_this(function: Node) -> bool {
    let header = || {
        &function.code.text
            [function.range().start..function.field("body").unwrap_or(function).range().start]
    };
    match function.kind() {
        "method_definition" => true,
        "method_declaration" => !header().contains("static"),
        "function_definition" => {
            let is_member =
                function.parent().is_some_and(|parent| parent.kind() == "field_declaration_list");
            is_member && !header().contains("static") && !header().contains("friend")
        }
        _ => false,
    }
}

fn function_around(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|outer| outer.role() == Role::Function)
}

/// The whole pattern that a name is a part of, such as `a, (b, c)`.
fn pattern_of(name: Node<'_>) -> Node<'_> {
    let patterns = name.ancestors().take_while(|outer| outer.kind().contains("pattern"));
    patterns.last().unwrap_or(name)
}

fn in_python(name: Node) -> Option<Range<usize>> {
    let pattern = pattern_of(name);
    let parent = pattern.parent()?;
    let is_bound = match parent.kind() {
        "assignment" | "augmented_assignment" | "for_statement" => pattern.is_field("left"),
        "named_expression" | "default_parameter" | "typed_default_parameter" => {
            pattern.is_field("name")
        }
        kind => kind == "parameters" || kind == "typed_parameter",
    };
    let owner = name.ancestors().find(|outer| outer.kind().ends_with("_definition"));
    let Some(function) = owner.filter(|_| is_bound) else {
        return is_bound.then_some(0..usize::MAX);
    };
    let is_shared = |kind: &str| {
        let lists = function
            .descendants()
            .filter(|node| node.kind() == kind && function_around(*node) == Some(function));
        lists.flat_map(|list| list.children()).any(|shared| shared.text() == name.text())
    };
    if is_shared("global_statement") {
        return Some(0..usize::MAX);
    }
    let Range { start, end } = function.range();
    (function.role() == Role::Function && !is_shared("nonlocal_statement"))
        .then_some(start..end + 1)
}

fn in_javascript(name: Node) -> Option<Range<usize>> {
    let pattern = pattern_of(name);
    let parent = pattern.parent()?;
    let scope = match parent.kind() {
        "variable_declarator" if pattern.is_field("name") => match parent.parent()? {
            declaration if declaration.kind() == "variable_declaration" => function_around(name),
            declaration => declaration.parent().filter(|block| block.kind() != "program"),
        },
        "for_in_statement" if pattern.is_field("left") => Some(parent),
        "formal_parameters" => parent.parent(),
        "arrow_function" if pattern.is_field("parameter") => Some(parent),
        _ => return None,
    };
    Some(scope.map_or(0..usize::MAX, |scope| scope.range()))
}

fn in_java(name: Node) -> Option<Range<usize>> {
    let parent = name.parent().filter(|_| name.is_field("name"))?;
    match parent.kind() {
        "formal_parameter" => {
            Some(parent.parent()?.parent().filter(|owner| owner.role() == Role::Function)?.range())
        }
        "enhanced_for_statement" => Some(parent.field("body")?.range()),
        "variable_declarator" => {
            let declaration = parent.parent()?;
            let scope = declaration.parent()?.range();
            let modifiers = declaration.first_child().filter(|first| first.kind() == "modifiers");
            let has = |word| modifiers.is_some_and(|modifiers| modifiers.text().contains(word));
            match declaration.kind() {
                "field_declaration" => has("static").then_some(scope),
                // The copy gives a first value to one that has none, where that is allowed.
                "local_variable_declaration" => {
                    let is_captured = || {
                        name.code.text.contains("->")
                            && function_around(name).is_some_and(|method| {
                                method.descendants().any(|node| node.kind() == "lambda_expression")
                            })
                    };
                    let has_value =
                        parent.field("value").is_some() || !(has("final") || is_captured());
                    has_value.then_some(declaration.range().end..scope.end + 1)
                }
                _ => None,
            }
        }
        _ => None,
    }
}

fn in_c(name: Node) -> Option<Range<usize>> {
    let mut declarator = name;
    while let Some(outer) =
        declarator.parent().filter(|outer| outer.kind().ends_with("_declarator"))
    {
        let is_named_by_it =
            declarator.is_field("declarator") || outer.field("declarator").is_none();
        // The grammar takes `vector<int> row(n)` for a function too.
        let is_function = outer.kind() == "function_declarator" && is_defined_function(name);
        declarator = Some(outer).filter(|_| is_named_by_it && !is_function)?;
    }
    let declaration = declarator.parent().filter(|_| declarator.is_field("declarator"))?;
    let parent = declaration.parent()?;
    match declaration.kind() {
        "parameter_declaration" => {
            let function =
                parent.ancestors().find(|outer| !outer.kind().ends_with("_declarator"))?;
            Some(function.field("body").filter(|_| function.role() == Role::Function)?.range())
        }
        "for_range_loop" => Some(declaration.field("body")?.range()),
        "declaration"
            if declaration.text().starts_with("extern")
                || declaration.text().starts_with("register") =>
        {
            None
        }
        "declaration" if parent.kind() == "translation_unit" => {
            Some(declaration.range().end..usize::MAX)
        }
        "declaration" if matches!(parent.role(), Role::Block | Role::Loop) => {
            // What a `case` declares is there until the next one.
            Some(
                declaration.range().end
                    ..parent.range().end + usize::from(parent.kind() == "case_statement"),
            )
        }
        _ => None,
    }
}

fn is_defined_function(name: Node) -> bool {
    let mut headers =
        name.code.with_role(Role::Function).filter_map(|function| function.field("declarator"));
    headers.any(|header| {
        header
            .text()
            .split('(')
            .next()
            .is_some_and(|own| own.trim_matches(['*', '&', ' ']) == name.text())
    })
}
