//! Writes a variable for a number in a comparison, or 0 or 1 for a variable.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Wide };

fn edits(code: &Code) -> Vec<Edit> {
    let operands = code.with_role(Role::Binary).flat_map(|node| node.children());
    let arguments = code.nodes().filter_map(|node| node.call()).flat_map(|call| call.arguments);
    let operands = chain!(operands, arguments).tail(20 * MOST_PLACES).collect_vec();
    let variables = operands.iter().filter(|node| node.role() == Role::Name).map(Node::text);
    let variables = variables.unique().take(MOST_PLACES).collect_vec();
    let others = |&operand: &Node| {
        let texts = match operand.role() {
            Role::Number => &variables[..],
            Role::Name => &["0", "1"],
            _ => &[],
        };
        texts.iter().map(|&text| Edit::replace(operand, text)).collect_vec()
    };
    operands.iter().flat_map(others).collect()
}
