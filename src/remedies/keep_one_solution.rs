//! Removes a second solution that is left in a script, or reads no count of test cases.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let is_script = matches!(code.syntax, Syntax::Python | Syntax::JavaScript);
    let top =
        code.nodes().next().filter(|_| is_script).map(|root| root.children()).unwrap_or_default();
    let runs = |statement: &Node| {
        statement.role() != Role::Function
            && statement.descendants().any(|node| node.role() == Role::Call)
    };
    // A solution starts by reading, after one that has played.
    let starts = (1..top.len()).filter(|&index| {
        let is_import = top[index].kind().contains("import");
        (is_import || reads_input(top[index]))
            && runs(&top[index - 1])
            && !reads_input(top[index - 1])
    });
    let removal =
        |statements: &[Node]| statements.iter().copied().map(Edit::remove).collect::<Edit>();
    let halves = starts.take(MOST_PLACES).flat_map(|start| {
        let first =
            top.iter().position(|statement| !statement.kind().contains("import")).unwrap_or(0);
        [removal(&top[start..]), removal(&top[first.min(start)..start])]
    });
    chain!(halves, one_case(code)).collect()
}

/// `T = 1` for the first thing that is read, if it only counts the rounds of a loop.
fn one_case(code: &Code) -> Option<Edit> {
    let first = code.statements().find(|&statement| {
        let is_simple =
            statement.kind() == "expression_statement" || statement.kind().ends_with("declaration");
        is_simple
            && reads_input(statement)
            && statement.text().contains(['(', '>'])
            && !statement.text().contains("tie")
    })?;
    let looped = std::iter::successors(first.next_sibling(), Node::next_sibling)
        .find(|&next| reads_input(next))?;
    let header = &code.text[looped.range().start..looped.field("body")?.range().start];
    let is_counted = |name: &Node| {
        name.role() == Role::Name
            && header
                .split(|mark: char| !mark.is_alphanumeric() && mark != '_')
                .contains(&name.text())
    };
    let count = first.descendants().find(is_counted).filter(|_| looped.role() == Role::Loop)?;
    let value = count.parent().and_then(|outer| {
        outer
            .field("value")
            .or(outer.pair().filter(|pair| pair.operator == "=").map(|pair| pair.right))
    });
    Some(match value {
        Some(value) => Edit::replace(value, "1"),
        None => Edit::replace(first, statement(code, &format!("{} = 1", count.text()))),
    })
}
