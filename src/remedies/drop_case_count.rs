//! Sets a count of test cases to 1 instead of reading it.

use super::drop_case_label;
use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

/// Who reads a count mostly prints `#1` too, and neither edit alone gives an answer.
fn edits(code: &Code) -> Vec<Edit> {
    let labels = (drop_case_label::REMEDY.edits)(code);
    let with_labels = |count: Edit| {
        chain!(labels.iter().map(|label| count.clone().and(label.clone())).collect_vec(), [count])
    };
    counts(code).into_iter().flat_map(with_labels).collect()
}

pub fn has_count(code: &Code) -> bool {
    !counts(code).is_empty()
}

fn counts(code: &Code) -> Vec<Edit> {
    let functions = code.with_role(Role::Function).filter(|function| has_loop(*function));
    let looping = functions.filter_map(|function| {
        names(function.field("name").or(function.field("declarator"))?).next()
    });
    let looping = looping.collect_vec();
    let mut edits = Vec::new();
    for looped in code.with_role(Role::Loop).filter(|looped| !looped.is_within(Role::Loop)) {
        let Some(body) = looped.field("body") else { continue };
        let holds_a_game = body.descendants().filter(|node| node.role() == Role::Loop).count() > 2
            || (names(body).any(|name| looping.contains(&name)) && body.children().len() < 6);
        let header = looped.descendants().take_while(|node| *node != body).filter(|_| holds_a_game);
        for node in header {
            if node.call().is_some_and(|call| call.method.text() == "int") && reads_input(node) {
                edits.push(Edit::replace(node, "1"));
            } else if node.role() == Role::Name && names(body).all(|name| name != node.text()) {
                edits.extend(set_to_one(code, node.text(), looped));
            }
        }
    }
    edits
}

fn has_loop(node: Node) -> bool {
    node.descendants().any(|inner| inner.role() == Role::Loop)
}

/// At the last place before the loop where that variable is read.
fn set_to_one(code: &Code, name: &str, looped: Node) -> Option<Edit> {
    let before =
        code.with_role(Role::Name).take_while(|node| node.range().end <= looped.range().start);
    let last = before.filter(|node| node.text() == name).last()?;
    let parent = last.parent()?;
    let value = parent.field("value").or(parent.field("right")).filter(|value| *value != last);
    if let Some(value) = value.filter(|_| parent.role() != Role::Binary) {
        let is_read =
            value.descendants().any(|node| matches!(node.role(), Role::Call | Role::Subscript));
        return is_read.then(|| Edit::replace(value, "1"));
    }
    let read = last.statement().filter(|read| reads_input(*read) && names(*read).count() == 2)?;
    Some(Edit::replace(read, statement(code, &format!("{name} = 1"))))
}
