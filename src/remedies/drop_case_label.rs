//! Prints `9` for `#1 9`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let labels = code
        .with_role(Role::Text)
        .filter(|text| text.quoted().is_some_and(|inside| inside.starts_with('#')));
    each_and_all(labels.filter_map(|label| in_one_string(label).or_else(|| in_pieces(label))))
}

/// `f"#{case} {answer}"`, or `"#%d %d"` with its values after it.
fn in_one_string(label: Node) -> Option<Edit> {
    let inside = label.quoted()?;
    let (number, rest) = inside.split_once(' ').filter(|(_, rest)| !rest.is_empty())?;
    let shorter = Edit::replace(label, label.text().replacen(inside, rest, 1));
    if !["#%d", "#{}"].contains(&number) {
        let only = label.children().into_iter().find(|part| part.text() == rest);
        let value = only.and_then(|part| part.first_child());
        return Some(value.map_or(shorter, |value| Edit::replace(label, value.text())));
    }
    let later =
        label.statement()?.descendants().filter(|node| node.range().start >= label.range().end);
    let is_value = |node: &Node| {
        !node.is_token()
            && node
                .parent()
                .is_some_and(|list| ["argument_list", "arguments", "tuple"].contains(&list.kind()))
    };
    let first = later.into_iter().find(is_value)?;
    Some(shorter.and(Edit::of_range(first.range().start..first.next_sibling()?.range().start, "")))
}

/// `"#" + case + " " + answer` with `+`, `<<` or `append`, or an argument of its own.
fn in_pieces(label: Node) -> Option<Edit> {
    let start = label.range().start;
    let mut later = label.statement()?.descendants().filter(|node| node.range().start > start);
    let answer = match later.find(|node| node.quoted() == Some(" ")) {
        Some(space) => later.find(|node| {
            node.range().start >= space.range().end
                && !node.is_token()
                && node.text() != "append"
                && node.kind() != "argument_list"
        })?,
        None => chain!([label], label.ancestors())
            .find(|node| node.parent().is_some_and(|list| list.kind().starts_with("argument")))?
            .next_sibling()?,
    };
    Some(Edit::of_range(start..answer.range().start, ""))
}
