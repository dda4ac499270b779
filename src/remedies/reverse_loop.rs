//! Runs a loop that shifts an array from its other end.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let shifts = |looped: &Node| {
        looped
            .descendants()
            .filter_map(|node| node.subscript())
            .any(|(_, index)| index.pair().is_some())
    };
    code.nodes()
        .filter(|node| node.kind() == "for_statement")
        .filter(shifts)
        .filter_map(reversed)
        .collect()
}

fn reversed(looped: Node) -> Option<Edit> {
    if looped.code.syntax == Syntax::Python {
        let range = looped.field("right").filter(|range| range.text().starts_with("range("))?;
        return Some(Edit::around(range, "reversed(", ")"));
    }
    let [start, step] = [["initializer", "init"], ["update", "increment"]]
        .map(|fields| fields.iter().find_map(|field| looped.field(field)));
    let first =
        start?.descendants().find(|node| node.is_field("value") || node.is_field("right"))?;
    let (test, step) = (looped.condition()?, step.filter(|step| step.text().contains("++"))?);
    let Pair { left: index, operator, right: end } = test.pair()?;
    let last = if operator == "<" { format!("{} - 1", end.text()) } else { end.text().to_owned() };
    let test = Edit::replace(test, format!("{} >= {}", index.text(), first.text()));
    Some(
        Edit::replace(first, last)
            .and(test)
            .and(Edit::replace(step, step.text().replace("++", "--"))),
    )
}
