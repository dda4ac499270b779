//! Adds or removes a `+ 1` or `- 1` on an index, an argument or one side of a comparison.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

/// The likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Answer,
    Cell,
    Comparison,
    List,
    Index,
    HalfOfCell,
    OneOfList,
}

impl Place {
    /// When only one of its operands is changed.
    fn alone(self) -> Self {
        match self {
            Self::Cell => Self::HalfOfCell,
            Self::List => Self::OneOfList,
            other => other,
        }
    }
}

fn edits(code: &Code) -> Vec<Edit> {
    let shifts = |operand: Node| match operand.pair() {
        Some(pair) if pair.right.text() == "1" && ["+", "-"].contains(&pair.operator) => {
            [Some(Edit::replace(operand, pair.left.text())), None]
        }
        _ if is_named_constant(operand) => [None, None],
        _ if matches!(operand.role(), Role::Name | Role::Subscript | Role::Call)
            || operand.kind().contains("field") =>
        {
            ["+", "-"].map(|sign| Some(Edit::around(operand, "", &format!(" {sign} 1"))))
        }
        _ => [None, None],
    };
    let mut ranked = Vec::new();
    for node in code.nodes() {
        let sliced = node.subscript().filter(|(_, index)| index.kind() == "slice");
        ranked.extend(sliced.map(|(list, _)| (Place::Index, Edit::replace(node, list.text()))));
        let (place, operands) = if let Some((_, row, column)) = node.grid_cell() {
            (Place::Cell, vec![row, column])
        } else if let Some(pair) = node
            .pair()
            .filter(|pair| ["==", "===", "<", "<=", ">", ">=", "in"].contains(&pair.operator))
        {
            (Place::Comparison, vec![pair.left, pair.right])
        } else if let Some(pair) = node.pair().filter(|pair| pair.operator == "<<") {
            (Place::Answer, vec![pair.right])
        } else if node.kind() == "return_statement"
            || node.call().is_some_and(|call| {
                call.method.text().starts_with("print") || call.method.text() == "log"
            })
        {
            (Place::Answer, node.call().map_or_else(|| node.children(), |call| call.arguments))
        } else if LISTS.contains(&node.kind()) {
            (Place::List, node.children())
        } else {
            (Place::Index, node.subscript().map(|(_, index)| index).into_iter().collect())
        };
        let shifted = operands.into_iter().map(shifts).collect_vec();
        // A row and its column move together.
        if let [one, other] = &shifted[..]
            && place != Place::Comparison
        {
            ranked.extend(
                one.iter()
                    .zip(other)
                    .filter_map(|(one, other)| Some((place, one.clone()?.and(other.clone()?)))),
            );
        }
        ranked.extend(shifted.into_iter().flatten().flatten().map(|edit| (place.alone(), edit)));
    }
    ranked.into_iter().sorted_by_key(|(place, _)| *place).map(|(_, edit)| edit).collect()
}
