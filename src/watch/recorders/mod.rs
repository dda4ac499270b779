//! Makes the watched copy of a source: a call at each step, and a small recorder for those calls.
//!
//! Line numbers do not matter in the copy, since a step is told by its number.

mod c;
mod java;
mod scripts;

use itertools::Itertools;

use super::outline::{Kind, Outline, first_statement};
use crate::source::{Edit, Node, Role, Syntax};

/// What a copy records.
pub struct Plan<'a> {
    /// Items that are written of a grid's rows and columns, and of any other list.
    pub side: usize,
    pub length: usize,
    /// After this many it records no more.
    pub steps: usize,
    /// It then ends the program too.
    pub stops: bool,
    /// Whether a variable is recorded at a step.
    pub is_recorded: &'a dyn Fn(usize, usize) -> bool,
}

trait Recorder {
    /// A statement that records these variables. `kind` is `S` before a step and `D` after it.
    fn call(&self, kind: char, step: usize, variables: &[usize]) -> String;

    /// Adds the recorder itself.
    fn additions(&self, plan: &Plan) -> Edit;
}

/// The order of insertions at one place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    After,
    Closing,
    Opening,
    Entry,
    Before,
}

pub fn watched_copy(outline: &Outline, plan: &Plan) -> String {
    let code = outline.code;
    let recorder: &dyn Recorder = match code.syntax {
        Syntax::Python => &scripts::Python(outline),
        Syntax::JavaScript => &scripts::JavaScript(outline),
        Syntax::Java => &java::Java(outline),
        Syntax::C | Syntax::Cpp => &c::C::new(outline),
    };
    let is_python = code.syntax == Syntax::Python;
    let at = |place: usize, text: String| Edit::of_range(place..place, text);
    let before = |anchor: Node, call: String| match is_python {
        true => Edit::before(anchor, &call),
        // A directive must start its line.
        false if anchor.kind().starts_with("preproc") => at(anchor.range().start, call + "\n"),
        false => at(anchor.range().start, call),
    };
    let mut edits = Vec::new();
    let mut unbraced = Vec::new();
    for (number, step) in outline.steps.iter().enumerate() {
        let call = |kind, variables: &[usize]| {
            let recorded =
                variables.iter().copied().filter(|&variable| (plan.is_recorded)(number, variable));
            recorder.call(kind, number, &recorded.collect_vec())
        };
        let anchor = if step.kind == Kind::Entry {
            first_statement(step.node).unwrap_or(step.node)
        } else {
            step.node
        };
        edits.push(match (step.kind, step.node.field("condition")) {
            (Kind::Entry, _) => (
                Order::Entry,
                before(anchor, call('S', &outline.variables.visible_at(anchor.range().start))),
            ),
            (_, Some(test)) if anchor.kind() == "elif_clause" => (
                Order::Before,
                Edit::around(test, &format!(" {} or (", call('S', &step.mentions)), ")"),
            ),
            _ => (Order::Before, before(anchor, call('S', &step.mentions))),
        });
        if step.kind == Kind::Simple {
            let separator = if is_python { "; " } else { "" };
            edits.push((
                Order::After,
                at(end_of(anchor), format!("{separator}{}", call('D', &step.mentions_after))),
            ));
        }
        let needs_braces = |parent: Node| {
            matches!(parent.role(), Role::If | Role::Loop) || parent.kind() == "else_clause"
        };
        if !is_python && anchor.parent().is_some_and(needs_braces) && !unbraced.contains(&anchor) {
            unbraced.push(anchor);
            edits.push((Order::Opening, at(anchor.range().start, "{".into())));
            edits.push((Order::Closing, at(end_of(anchor), "}".into())));
        }
    }
    let calls: Edit =
        edits.into_iter().sorted_by_key(|(order, _)| *order).map(|(_, edit)| edit).collect();
    let additions = recorder.additions(plan);
    // The recorder of Python comes before the first step, and the others' after the last.
    if is_python { additions.and(calls) } else { calls.and(additions) }.apply(&code.text)
}

/// In JavaScript without semicolons, a comment after a statement is a part of it.
fn end_of(statement: Node) -> usize {
    let code = statement
        .descendants()
        .filter(|part| part.is_leaf() && part.role() != Role::Comment && !part.range().is_empty());
    let is_script = statement.code.syntax == Syntax::JavaScript;
    code.last().filter(|_| is_script).unwrap_or(statement).range().end
}

fn at_end(outline: &Outline, text: String) -> Edit {
    let end = outline.code.text.len();
    Edit::of_range(end..end, format!("\n{text}\n"))
}
