//! Makes the statements after an `if` its `else`, as for a tail that moves even on an apple.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

const MOST_STATEMENTS: usize = 3;

fn edits(code: &Code) -> Vec<Edit> {
    let tests =
        code.with_role(Role::If).filter(|test| test.is_statement() && test.else_branch().is_none());
    let with_else = |test: Node| {
        let later = std::iter::successors(test.next_sibling(), Node::next_sibling);
        let later = later.take(MOST_STATEMENTS).take_while(is_small).collect_vec();
        (1..=later.len()).filter_map(|count| as_else(test, &later[..count])).collect_vec()
    };
    tests.tail(4 * MOST_PLACES).flat_map(with_else).collect()
}

fn as_else(test: Node, statements: &[Node]) -> Option<Edit> {
    let code = test.code;
    let inner = test.field("consequence").map(statements_of)?.pop()?;
    let [outer, deeper] = [test, inner].map(|node| code.line_around(node.range().start).0);
    let step = deeper.strip_prefix(outer).filter(|step| step.trim().is_empty()).unwrap_or("    ");
    let range = statements[0].range().start..statements[statements.len() - 1].range().end;
    let (end, lines) =
        (line_end(code), code.text[range.clone()].replace('\n', &format!("\n{step}")));
    let text = match code.syntax {
        Syntax::Python => format!("else:{end}{outer}{step}{lines}"),
        _ => format!("else {{{end}{outer}{step}{lines}{end}{outer}}}"),
    };
    outer.trim().is_empty().then(|| Edit::of_range(range, text))
}
