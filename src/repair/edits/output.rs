//! Printing the answer, and only the answer.

use itertools::{Itertools, chain};

use crate::source::edit::{Edit, statement};
use crate::source::{Code, Node, Role};

fn prints(node: Node) -> bool {
    let name = node.call().map_or(node.text(), |call| call.method.text());
    (node.role() == Role::Call || node.role() == Role::Name)
        && [
            "print", "println", "printf", "puts", "cout", "log", "write", "input", "freopen",
            "setOut", "open",
        ]
        .contains(&name)
}

pub fn print_only_the_answer(code: &Code) -> Vec<Edit> {
    let printing = code
        .nodes()
        .filter(|&node| prints(node))
        .filter_map(|node| node.statement())
        .dedup()
        .collect_vec();
    let reworded =
        printing.iter().flat_map(Node::descendants).filter_map(without_words).collect_vec();
    // A loop that does nothing but print goes with its statement.
    let whole = printing.iter().map(|&statement| {
        let around = statement.ancestors().take_while(|node| {
            node.role() == Role::Loop || (node.role() == Role::Block && node.children().len() == 1)
        });
        around.filter(Node::is_statement).last().unwrap_or(statement)
    });
    let removed = whole.map(Edit::remove).collect_vec().into_iter().rev();
    chain!(reworded.clone(), Edit::together(&reworded), removed).collect()
}

/// A string that is printed, with nothing left in it but the place of the number.
fn without_words(text: Node) -> Option<Edit> {
    let inside = text.quoted().filter(|inside| !["\\n", ""].contains(inside))?;
    let line_end = if inside.ends_with("\\n") { "\\n" } else { "" };
    let placeholder = text
        .children()
        .into_iter()
        .rfind(|part| ["interpolation", "template_substitution"].contains(&part.kind()));
    let kept = match placeholder {
        Some(placeholder) => placeholder.text(),
        None if inside.contains('%') => "%d",
        None if inside.contains("{}") => "{}",
        None => return without_label(text),
    };
    Some(Edit::replace(text, text.text().replacen(inside, &format!("{kept}{line_end}"), 1)))
}

/// A string that is an argument of its own, or is joined on with `+` or `<<`.
fn without_label(text: Node) -> Option<Edit> {
    let siblings = text.parent()?.children();
    let index = siblings.iter().position(|sibling| *sibling == text)?;
    let range = match (index.checked_sub(1), siblings.get(index + 1)) {
        (Some(before), _) => siblings[before].range().end..text.range().end,
        (None, Some(next)) => text.range().start..next.range().start,
        (None, None) => text.range(),
    };
    Some(Edit::of_range(range, ""))
}

/// A result that is dropped, or a writer that is never flushed.
pub fn deliver_answer(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for alone in code.nodes().filter(|node| node.kind() == "expression_statement") {
        let Some(expression) = alone.children().first().copied() else { continue };
        let Some(call) = expression.call() else { continue };
        match call.receiver {
            Some(writer)
                if ["write", "append", "print", "println"].contains(&call.method.text())
                    && writer.role() == Role::Name =>
            {
                edits.push(Edit::after(
                    alone,
                    &statement(code, &format!("{}.flush()", writer.text())),
                ));
            }
            Some(_) => {}
            None if prints(expression) => {}
            None => {
                let text = expression.text();
                // The new heading of `turn(d, letter)` belongs in one of its arguments.
                let names = call.arguments.iter().filter(|argument| argument.role() == Role::Name);
                let stored = names.map(|name| format!("{} = {text}", name.text()));
                let uses = chain!([format!("return {text}"), format!("print({text})")], stored);
                edits.extend(uses.map(|used| Edit::replace(expression, used)));
            }
        }
    }
    edits
}
