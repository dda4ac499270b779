//! Adds the `global` or `nonlocal` that a Python function needs to change a variable outside it.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let owner = |node: &Node<'_>| {
        node.ancestors()
            .find(|outer| outer.role() == Role::Function)
            .map(|function| function.range())
    };
    let assignments = code.with_role(Role::Assignment).filter(|_| code.syntax == Syntax::Python);
    let targets = assignments.filter_map(|assignment| assignment.field("left")).flat_map(|left| {
        if left.kind().contains("pattern") { left.children() } else { vec![left] }
    });
    let assigned =
        targets.filter(|name| name.role() == Role::Name).map(|name| (owner(&name), name.text()));
    let assigned = assigned.unique().collect_vec();
    let mut edits = Vec::new();
    for function in code.with_role(Role::Function).take(MOST_PLACES) {
        let Some(body) = function.field("body") else { continue };
        let lists = body.children().into_iter().filter(|list| list.kind() == "global_statement");
        let declared = chain!(lists, function.field("parameters")).flat_map(names).collect_vec();
        let own = assigned
            .iter()
            .filter(|(scope, name)| *scope == Some(function.range()) && !declared.contains(name));
        for (word, outer) in [("global", None), ("nonlocal", owner(&function))] {
            let shared = own
                .clone()
                .map(|&(_, name)| name)
                .filter(|&name| assigned.contains(&(outer.clone(), name)));
            let shared = shared
                .filter(|_| word == "global" || outer.is_some())
                .take(MOST_PLACES)
                .collect_vec();
            let all = (shared.len() > 1).then(|| shared.join(", "));
            let lists = chain!(shared.iter().copied(), all.as_deref());
            edits.extend(
                lists.filter_map(|list| Edit::at_start_of(body, &format!("{word} {list}"))),
            );
        }
    }
    edits
}
