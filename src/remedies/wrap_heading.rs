//! Writes `(d + 1) % 4` and `(d + 3) % 4` for `d + 1` and `d - 1`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
    let steps = code.nodes().filter_map(wrapped_step).collect_vec();
    let names = steps.iter().map(|(name, _)| *name).unique().tail(MOST_PLACES);
    let of_one_name = names.map(|name| {
        steps.iter().filter(|(other, _)| *other == name).map(|(_, edit)| edit.clone()).collect_vec()
    });
    // A heading is stepped both ways, and a counter only one.
    let of_one_name = of_one_name.sorted_by_key(|edits| edits.len() != 2);
    of_one_name.flat_map(|edits| chain!(edits.clone(), Edit::together(&edits))).collect()
}

fn wrapped_step(node: Node<'_>) -> Option<(&str, Edit)> {
    let step = |sign: &str| if sign.contains('+') { 1 } else { 3 };
    let assigned =
        |name: &str, sign| Edit::replace(node, format!("{name} = ({name} + {}) % 4", step(sign)));
    if node.kind() == "update_expression" && node.parent()?.kind() == "expression_statement" {
        let name = node.children().pop()?.text();
        return Some((name, assigned(name, node.text())));
    }
    let pair = node.pair().filter(|pair| pair.right.text() == "1")?;
    let name = pair.left.text();
    let outer = node.ancestors().find(|node| node.kind() != "parenthesized_expression")?;
    let edit = match (pair.operator, outer.pair().map(|outer| outer.operator)) {
        (sign @ ("+=" | "-="), _) => assigned(name, sign),
        ("-", Some("%")) => Edit::replace(node, format!("{name} + 3")),
        (sign @ ("+" | "-"), _)
            if outer.role() == Role::Assignment
                || outer.kind().contains("return")
                || outer.kind().contains("ternary")
                || outer.kind().contains("conditional") =>
        {
            Edit::replace(node, format!("({name} + {}) % 4", step(sign)))
        }
        _ => return None,
    };
    Some((name, edit))
}
