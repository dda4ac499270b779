//! Removes a label, or a statement that prints something else than the answer.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let printing = code
        .nodes()
        .filter(|&node| prints(node))
        .filter_map(|node| node.statement())
        .dedup()
        .filter(is_small)
        .collect_vec();
    let reworded =
        printing.iter().flat_map(Node::descendants).filter_map(without_words).collect_vec();
    // A loop that does nothing but print goes with its statement.
    let whole = printing.iter().map(|&statement| {
        let around = statement.ancestors().take_while(|node| {
            node.role() == Role::Loop
                || (node.role() == Role::Block
                    && node.first_child().is_some_and(|first| first.is_only_child()))
        });
        around.filter(Node::is_statement).last().unwrap_or(statement)
    });
    let whole =
        whole.filter(|statement| code.syntax != Syntax::Python || !statement.is_only_child());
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
