//! Writes `==` for `=`, `equals` for `==`, contents for identity, and a list for a tuple.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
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
            edits.extend(each_and_all(code.nodes().filter_map(contains_by_value)));
            edits.extend(each_and_all(code.nodes().filter_map(unchained)));
        }
        Syntax::C | Syntax::Cpp => edits.extend(each_and_all(code.nodes().filter_map(unchained))),
    }
    edits
}

fn with_operator(node: Node, old: &str, new: &str) -> Option<Edit> {
    let pair = node.pair().filter(|pair| pair.operator == old)?;
    let between = pair.left.range().end..pair.right.range().start;
    Some(Edit::of_range(between.clone(), node.code.text[between].replace(old, new)))
}

/// Only Python reads `0 <= x < n` as two comparisons.
fn unchained(node: Node) -> Option<Edit> {
    let compares = |pair: &Pair| ["<", "<=", ">", ">="].contains(&pair.operator);
    let middle = node.pair().filter(compares)?.left.pair().filter(compares)?.right;
    Some(Edit::around(middle, "", &format!(" && {}", middle.text())))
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
    let [row, column] =
        cell.field("value").or(cell.field("arguments")).unwrap_or(*cell).children()[..]
    else {
        return None;
    };
    let [first, second] = fields_of(*cell).unwrap_or(["[0]", "[1]"].map(String::from));
    let [cells, row, column] = [receiver?, row, column].map(|part| part.text());
    let test = match method.text() {
        "contains" => {
            format!(
                "{cells}.stream().anyMatch(part -> part{first} == {row} && part{second} == {column})"
            )
        }
        "includes" => format!("{cells}.some((part) => part[0] === {row} && part[1] === {column})"),
        _ => return None,
    };
    Some(Edit::replace(node, test))
}

/// For `new Point(y, x)`, the fields that its constructor sets, each with its dot.
fn fields_of(cell: Node) -> Option<[String; 2]> {
    let class = cell.field("type")?.text();
    let constructor = cell.code.nodes().find(|node| {
        node.kind() == "constructor_declaration"
            && node.field("name").is_some_and(|name| name.text() == class)
    })?;
    let field = |parameter: Node| {
        let name = parameter.field("name")?.text();
        let set = constructor
            .descendants()
            .filter_map(|node| node.pair())
            .find(|pair| pair.right.text() == name)?;
        Some(format!(".{}", set.left.text().trim_start_matches("this.")))
    };
    let (first, second) = constructor.field("parameters")?.two_children()?;
    Some([field(first)?, field(second)?])
}
