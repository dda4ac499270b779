//! Slips in the use of a language, which have nothing to do with snakes.

use itertools::{Itertools, chain};

use crate::source::edit::Edit;
use crate::source::{Call, Code, Node, Role, Syntax};

/// Each edit alone, and then all at once: a slip is often made in every place alike.
fn each_and_all(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let mut edits = edits.collect_vec();
    edits.extend(Edit::together(&edits));
    edits
}

/// `[[0] * n] * n`, and `Array(n).fill(Array(n).fill(0))`.
pub fn separate_rows(code: &Code) -> Vec<Edit> {
    let separate = |node: Node| {
        if let Some(Call { receiver: Some(rows), method, arguments }) = node.call() {
            let row = arguments
                .first()
                .filter(|row| method.text() == "fill" && row.text().contains("Array"))?;
            return Some(Edit::replace(
                node,
                format!("{}.fill().map(() => {})", rows.text(), row.text()),
            ));
        }
        let pair = node.pair().filter(|pair| pair.operator == "*" && pair.left.kind() == "list")?;
        let [row] = pair.left.children()[..] else { return None };
        let rows = format!("[{} for _ in range({})]", row.text(), pair.right.unwrapped().text());
        row.text().starts_with('[').then(|| Edit::replace(node, rows))
    };
    each_and_all(code.nodes().filter_map(separate))
}

pub fn compare_rightly(code: &Code) -> Vec<Edit> {
    let conditions = code.nodes().filter_map(|node| node.condition());
    let assigns_in_test = conditions
        .flat_map(|condition| condition.descendants())
        .filter_map(|node| with_operator(node, "=", "=="));
    let alone = code.statements().filter(|statement| statement.kind() == "expression_statement");
    let compares_for_nothing =
        alone.filter_map(|statement| with_operator(*statement.children().first()?, "==", "="));
    let mut edits =
        chain!(each_and_all(assigns_in_test), each_and_all(compares_for_nothing)).collect_vec();
    match code.syntax {
        Syntax::Python => edits.extend(code.nodes().filter_map(list_or_tuple)),
        Syntax::Java => {
            edits.extend(each_and_all(code.nodes().filter_map(equals_for_identity)));
            edits.extend(each_and_all(code.nodes().filter_map(contains_by_value)));
        }
        Syntax::JavaScript => {
            edits.extend(each_and_all(code.nodes().filter_map(contains_by_value)))
        }
        Syntax::C | Syntax::Cpp => {}
    }
    edits
}

fn with_operator(node: Node, old: &str, new: &str) -> Option<Edit> {
    let pair = node.pair().filter(|pair| pair.operator == old)?;
    let between = pair.left.range().end..pair.right.range().start;
    Some(Edit::of_range(between.clone(), node.code.text[between].replace(old, new)))
}

fn list_or_tuple(node: Node) -> Option<Edit> {
    if let Some(call) = node.call() {
        let other = match call.method.text() {
            "list" => "tuple",
            "tuple" => "list",
            _ => return None,
        };
        return Some(Edit::replace(call.method, other));
    }
    let inside = node
        .text()
        .get(1..node.text().len().checked_sub(1)?)
        .filter(|_| node.children().len() == 2)?;
    match node.kind() {
        "list" => Some(Edit::replace(node, format!("({inside})"))),
        "tuple" => Some(Edit::replace(node, format!("[{inside}]"))),
        _ => None,
    }
}

/// For a string, and for a boxed number from a collection.
fn equals_for_identity(node: Node) -> Option<Edit> {
    let pair = node.pair()?;
    let not = match pair.operator {
        "==" => "",
        "!=" => "!",
        _ => return None,
    };
    let is_object = pair.right.kind() == "string_literal"
        || (pair.left.role() == Role::Call && pair.right.role() == Role::Call);
    is_object.then(|| {
        Edit::replace(node, format!("{not}{}.equals({})", pair.left.text(), pair.right.text()))
    })
}

/// `cells.contains(new int[]{y, x})` and `cells.includes([y, x])` are never true.
fn contains_by_value(node: Node) -> Option<Edit> {
    let Call { receiver, method, arguments } = node.call()?;
    let cell = arguments.first()?;
    let [row, column] = cell.field("value").unwrap_or(*cell).children()[..] else { return None };
    let [cells, row, column] = [receiver?, row, column].map(|part| part.text());
    let test = match method.text() {
        "contains" => {
            format!("{cells}.stream().anyMatch(part -> part[0] == {row} && part[1] == {column})")
        }
        "includes" => format!("{cells}.some((part) => part[0] === {row} && part[1] === {column})"),
        _ => return None,
    };
    Some(Edit::replace(node, test))
}

pub fn read_letters(code: &Code) -> Vec<Edit> {
    let replaced =
        |node: Node, old: &str, new: &str| Edit::replace(node, node.text().replacen(old, new, 1));
    let texts = code.with_role(Role::Text).collect_vec();
    let mut edits = Vec::new();
    for &text in &texts {
        match text.quoted().unwrap_or_default() {
            letter @ ("R" | "r" | "d") => edits.push(replaced(text, letter, "D")),
            "l" => edits.push(replaced(text, "l", "L")),
            "%c" => edits.push(replaced(text, "%c", " %c")),
            format if format.contains("%d%c") => edits.push(replaced(text, "%d%c", "%d %c")),
            _ => {}
        }
    }
    edits.extend(Edit::together(&edits));
    edits.extend(each_and_all(texts.iter().filter_map(|&text| match text.quoted()? {
        "L" => Some(replaced(text, "L", "D")),
        "D" => Some(replaced(text, "D", "L")),
        _ => None,
    })));
    // `split(" ")` leaves the line end on the letter.
    let splits =
        code.nodes().filter_map(|node| node.call()).filter(|call| call.method.text() == "split");
    let trim = if code.syntax == Syntax::Python { "strip" } else { "trim" };
    let splits = splits.filter(|call| !call.arguments.is_empty());
    edits.extend(splits.map(|call| Edit::replace(call.method, format!("{trim}().split"))));
    edits
}

/// A time that was read as text, where it is stored or compared.
pub fn convert_number(code: &Code) -> Vec<Edit> {
    let convert = match code.syntax {
        Syntax::Python => "int",
        Syntax::JavaScript => "Number",
        Syntax::C | Syntax::Cpp | Syntax::Java => return Vec::new(),
    };
    let stored_or_compared = |node: Node<'_>| -> Vec<_> {
        let operands = match node.pair() {
            Some(pair) if pair.operator == "=" => {
                pair.left.subscript().map(|(_, key)| key).into_iter().collect()
            }
            Some(pair) if pair.operator.starts_with("==") => vec![pair.left, pair.right],
            _ if ["tuple", "list", "array"].contains(&node.kind()) => {
                node.children().into_iter().take(1).collect()
            }
            _ => node
                .call()
                .filter(|call| call.method.text() == "set")
                .map(|call| call.arguments)
                .unwrap_or_default(),
        };
        let variables = operands
            .into_iter()
            .filter(|operand| matches!(operand.role(), Role::Name | Role::Subscript));
        variables
            .map(|operand| Edit::replace(operand, format!("{convert}({})", operand.text())))
            .collect()
    };
    let mut edits = code.nodes().flat_map(stored_or_compared).collect_vec();
    let keys = code
        .nodes()
        .filter_map(|node| node.pair())
        .filter(|pair| pair.operator == "in" && pair.left.role() == Role::Name);
    edits.extend(keys.map(|pair| Edit::replace(pair.left, format!("str({})", pair.left.text()))));
    edits
}

const OPPOSITE_ENDS: [(&str, &str); 19] = [
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("pop", "shift"),
    ("push", "unshift"),
    ("pop_back", "pop_front"),
    ("push_back", "push_front"),
    ("back", "front"),
    ("pollLast", "pollFirst"),
    ("pollLast", "poll"),
    ("peekLast", "peekFirst"),
    ("peekLast", "peek"),
    ("addLast", "addFirst"),
    ("add", "addFirst"),
    ("offerLast", "offerFirst"),
    ("offer", "offerFirst"),
    ("removeLast", "removeFirst"),
    ("getLast", "getFirst"),
    // Looking at the next turn without taking it.
    ("peek", "poll"),
    ("peekFirst", "pollFirst"),
];

pub fn other_end(code: &Code) -> Vec<Edit> {
    let calls = code
        .nodes()
        .filter_map(|node| Some((node, node.call()?)))
        .filter(|(_, call)| call.receiver.is_some())
        .collect_vec();
    let mut edits = Vec::new();
    for (old, new) in
        OPPOSITE_ENDS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)])
    {
        let methods =
            calls.iter().map(|(_, call)| call.method).filter(|method| method.text() == old);
        edits.extend(each_and_all(methods.map(|method| Edit::replace(method, new))));
    }
    let pops = calls
        .iter()
        .filter(|(_, call)| call.method.text() == "pop" && code.syntax == Syntax::Python);
    edits.extend(pops.filter_map(|(node, call)| {
        Some(Edit::replace(
            node.field("arguments")?,
            if call.arguments.is_empty() { "(0)" } else { "()" },
        ))
    }));
    edits
}

/// A `break` in the loop over the body must end the game, as the program's other ways out do.
pub fn leave_outer_loop(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for leaves in
        code.nodes().filter(|node| node.kind() == "break_statement" && node.children().is_empty())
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
            .filter(|node| node.kind() == "return_statement");
        edits.extend(returns.map(|other| Edit::replace(leaves, other.text())));
    }
    edits
}
