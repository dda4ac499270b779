//! Converts a number that was read as text, where it is stored or compared.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let convert = match code.syntax {
        Syntax::Python => "int",
        Syntax::JavaScript => "Number",
        Syntax::C | Syntax::Cpp | Syntax::Java => return Vec::new(),
    };
    let stored_or_compared = |node: Node<'_>| -> Vec<_> {
        let operands = match node.pair() {
            Some(pair) if pair.operator == "=" => {
                let value = Some(pair.right).filter(|_| pair.left.role() == Role::Name);
                chain!(pair.left.subscript().map(|(_, key)| key), value).collect()
            }
            Some(pair) if pair.operator.starts_with("==") => vec![pair.left, pair.right],
            _ if node.kind() == "variable_declarator" => node.field("value").into_iter().collect(),
            _ if ["tuple", "list", "array"].contains(&node.kind()) => {
                node.children().into_iter().take(1).collect()
            }
            _ => node
                .call()
                .filter(|call| ["set", "range"].contains(&call.method.text()))
                .map(|call| call.arguments)
                .unwrap_or_default(),
        };
        let variables = operands.into_iter().filter(|&operand| {
            let is_read =
                operand.call().is_some_and(|call| ["input", "shift"].contains(&call.method.text()));
            matches!(operand.role(), Role::Name | Role::Subscript)
                || is_read
                || operand.kind() == "float"
        });
        variables.map(|operand| Edit::around(operand, &format!("{convert}("), ")")).collect()
    };
    let mut edits = code.nodes().flat_map(stored_or_compared).collect_vec();
    let keys = code
        .nodes()
        .filter_map(|node| node.pair())
        .filter(|pair| pair.operator == "in" && pair.left.role() == Role::Name);
    edits.extend(keys.map(|pair| Edit::replace(pair.left, format!("str({})", pair.left.text()))));
    edits
}
