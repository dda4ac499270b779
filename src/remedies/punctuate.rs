//! Corrects a `;` after a test, and adds the braces, the `break` or the `&` that C lets one forget.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let nodes = || code.nodes().filter(|_| code.syntax != Syntax::Python);
    let bodies = nodes().filter(|node| {
        (node.is_field("consequence") || node.is_field("body"))
            && node.parent().is_some_and(|owner| matches!(owner.role(), Role::If | Role::Loop))
    });
    let bodies = bodies.filter(|body| body.role() != Role::Block);
    let bodies = bodies.filter_map(|body| {
        if body.text() == ";" { Some(Edit::replace(body, "")) } else { braces(body) }
    });
    let breaks = each_and_all(nodes().filter_map(missing_break));
    let scanned = nodes()
        .filter_map(|node| node.call())
        .filter(|call| call.method.text().starts_with("scanf"));
    let plain = scanned
        .flat_map(|call| call.arguments)
        .filter(|argument| matches!(argument.role(), Role::Name | Role::Subscript));
    chain!(bodies, breaks, each_and_all(plain.map(|argument| Edit::around(argument, "&", ""))))
        .collect()
}

/// Around a body and what follows it on its line, or as deep as it.
fn braces(body: Node) -> Option<Edit> {
    let owner = body.parent().filter(Node::is_statement)?;
    let column = |node: &Node| node.code.line_around(node.range().start).0.len();
    let later = std::iter::successors(owner.next_sibling(), Node::next_sibling);
    let last = later
        .take_while(|next| next.line() == body.line() || column(next) == column(&body))
        .take(MOST_PLACES)
        .last()?;
    let [start, end] = [body.range().start, last.range().end];
    Some(Edit::of_range(start..start, "{ ").and(Edit::of_range(end..end, " }")))
}

fn missing_break(case: Node) -> Option<Edit> {
    let is_case =
        ["case_statement", "switch_block_statement_group", "switch_case"].contains(&case.kind());
    let last = Some(case).filter(|_| is_case)?.children().pop().filter(Node::is_statement)?;
    let runs_on = case.next_sibling().is_some() && !statements_of(last).into_iter().any(leaves);
    runs_on.then(|| Edit::after(last, "break;"))
}
