//! Adds the head's cell to a test of the walls that forgets the body.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let Logic { and, or, not, .. } = logic(code);
    let tests = code.with_role(Role::If).filter_map(|test| test.condition()).filter(is_small);
    let tests =
        tests.filter(|test| test.text().contains(['<', '>'])).tail(MOST_PLACES).collect_vec();
    // A test of the body that is there, and is misled by wrong marks, needs no second one.
    let ends = code
        .with_role(Role::If)
        .filter(|test| test.field("consequence").into_iter().flat_map(statements_of).any(leaves));
    let ends = ends.filter_map(|test| test.condition()).tail(MOST_PLACES);
    let tested = chain!(ends, tests.iter().copied()).flat_map(names).collect_vec();
    let marks = marks(code);
    if marks.iter().any(|mark| tested.contains(&mark.store.text())) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for Mark { store, row, column, value, node } in marks {
        let [store, row, column, value] = [store, row, column, value].map(|part| part.text());
        let [is_body, is_free] = match (node.role(), code.syntax) {
            (Role::Assignment, _) => {
                ["==", "!="].map(|sign| format!("{store}[{row}][{column}] {sign} {value}"))
            }
            (_, Syntax::Python) => ["in", "not in"].map(|word| format!("{value} {word} {store}")),
            _ => continue,
        };
        let is_for_head =
            |test: &&Node| [row, column].iter().all(|part| test.text().contains(part));
        for &test in tests.iter().filter(is_for_head) {
            let is_inside = test.text().contains(and) && !test.text().starts_with(not);
            let more =
                if is_inside { format!(" {and} {is_free}") } else { format!(" {or} {is_body}") };
            edits.push(Edit::around(test, "", &more));
        }
    }
    edits
}
