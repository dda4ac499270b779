//! Converts a time that was read as text, where it is stored or compared.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

fn edits(code: &Code) -> Vec<Edit> {
    let convert = match code.syntax {
        Syntax::Python => "int",
        Syntax::JavaScript => "Number",
        Syntax::C | Syntax::Cpp | Syntax::Java => return Vec::new(),
    };
    let stored_or_compared = |node: Node<'_>| -> Vec<_> {
        let operands = match node.pair() {
            Some(pair) if pair.operator == "=" => {
                pair.left.subscript().map(|(_, key)| key).into_iter().collect()
            }
            Some(pair) if pair.operator.starts_with("==") => vec![pair.left, pair.right],
            _ if ["tuple", "list", "array"].contains(&node.kind()) => {
                node.children().into_iter().take(1).collect()
            }
            _ => node
                .call()
                .filter(|call| call.method.text() == "set")
                .map(|call| call.arguments)
                .unwrap_or_default(),
        };
        let variables = operands
            .into_iter()
            .filter(|operand| matches!(operand.role(), Role::Name | Role::Subscript));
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
