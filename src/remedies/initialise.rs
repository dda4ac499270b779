//! Gives first values to a local array, number or struct of C or C++.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
    let declarations = code.statements().filter(|statement| statement.kind() == "declaration");
    let plain = declarations.filter(|declaration| {
        declaration.field("type").is_some_and(|name| {
            ["primitive_type", "type_identifier", "struct_specifier"].contains(&name.kind())
        }) && !declaration.text().starts_with("static")
    });
    let declarators = plain.flat_map(|declaration| declaration.children());
    let first_value = |declarator: Node| {
        let value = match declarator.kind() {
            "identifier" if is_set_first(declarator) => return None,
            "identifier" if declarator.parent()?.field("type")?.kind() == "primitive_type" => "0",
            "identifier" | "array_declarator" if code.syntax == Syntax::C => "{0}",
            "identifier" | "array_declarator" => "{}",
            _ => return None,
        };
        Some(Edit::around(declarator, "", &format!(" = {value}")))
    };
    each_and_all(
        declarators
            .filter(|node| node.is_field("declarator"))
            .take(MOST_PLACES)
            .filter_map(first_value),
    )
}

/// Whether the next statement that names it reads it from the input, or assigns to it.
fn is_set_first(name: Node) -> bool {
    let later = name
        .code
        .with_role(Role::Name)
        .find(|other| other.text() == name.text() && other.range().start > name.range().start);
    later.is_none_or(|later| {
        let assignment = later.parent().and_then(|outer| outer.pair());
        later.statement().is_some_and(reads_input)
            || assignment.is_some_and(|pair| pair.operator == "=" && pair.left == later)
    })
}
