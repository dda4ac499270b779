//! Makes a `break` in the loop over the body end the game, as the program's other ways out do.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for leaves in code
        .nodes()
        .filter(|node| node.kind() == "break_statement" && node.children().is_empty())
        .tail(MOST_PLACES)
    {
        let loops = leaves.ancestors().filter(|node| node.role() == Role::Loop).collect_vec();
        let [_, .., outer] = loops[..] else { continue };
        let label = outer.parent().filter(|parent| parent.kind() == "labeled_statement");
        if matches!(code.syntax, Syntax::Java | Syntax::JavaScript) {
            edits.push(match label {
                Some(label) => {
                    Edit::replace(leaves, format!("break {};", label.children()[0].text()))
                }
                None => Edit::replace(leaves, "break game;").and(Edit::before(outer, "game:")),
            });
        }
        let function = outer.ancestors().find(|node| node.role() == Role::Function);
        let returns = function
            .iter()
            .flat_map(Node::descendants)
            .filter(|node| node.kind() == "return_statement")
            .filter(is_small)
            .take(MOST_PLACES);
        edits.extend(returns.map(|other| Edit::replace(leaves, other.text())));
    }
    edits
}
