//! Statements that a program lacks, built from its own.

use itertools::{Itertools, chain, iproduct};

use crate::source::edit::{Edit, statement};
use crate::source::{Code, Node, Role, Syntax};

const EMPTY_VALUES: [&str; 6] = ["0", "false", "False", "None", "null", "EMPTY"];

/// The line that marks the head, with the starting cell put in, at some place before the loop.
pub fn mark_start(code: &Code) -> Vec<Edit> {
    let queued = code
        .statements()
        .filter_map(|statement| Some((statement, starting_index(statement)?)))
        .collect_vec();
    let indexes = queued.iter().map(|&(_, index)| index).chain(["0", "1"]).unique().collect_vec();
    // The head is marked in the game's loop, which comes after the loops that read.
    let mut marks = code.nodes().filter_map(head_mark).collect_vec();
    marks.sort_by_key(|(node, _)| (!is_beside_a_clearing(*node), std::cmp::Reverse(node.line())));

    let mut edits = Vec::new();
    for (index, (node, template)) in iproduct!(indexes, marks) {
        let mark = statement(code, &template.replace('\0', index));
        let beside_queue = queued.iter().rev().filter(|&&(_, queued)| queued == index);
        let beside_queue = beside_queue.map(|&(statement, _)| Edit::after(statement, &mark));
        let before_loop = places_before(node).into_iter().map(|place| Edit::before(place, &mark));
        edits.push(beside_queue.chain(before_loop).collect_vec());
    }
    // The best two places for each mark come before the other places for any.
    let (best, others): (Vec<_>, Vec<_>) =
        edits.iter().map(|places| places.split_at(places.len().min(2))).unzip();
    chain!(best, others).flatten().cloned().collect()
}

/// `0` or `1` for a statement outside any loop that holds (0, 0) or (1, 1).
fn starting_index<'a>(statement: Node<'a>) -> Option<&'a str> {
    if statement.is_within(Role::Loop)
        || statement.descendants().any(|node| node.role() == Role::Block)
    {
        return None;
    }
    let numbers =
        statement.descendants().filter(|node| node.role() == Role::Number).map(|node| node.text());
    match numbers.collect_vec()[..] {
        [row @ ("0" | "1"), column] | [row @ ("0" | "1"), column, _] if row == column => Some(row),
        _ => None,
    }
}

/// `grid[y][x] = 1` or `cells.add((y, x))`, with NUL in place of each coordinate.
fn head_mark(node: Node<'_>) -> Option<(Node<'_>, String)> {
    if let Some(pair) = node.pair().filter(|pair| pair.operator == "=") {
        let (grid, row, _) = pair.left.grid_cell()?;
        let is_mark = row.role() != Role::Number && !EMPTY_VALUES.contains(&pair.right.text());
        let between = &node.code.text[pair.left.range().end..pair.right.range().start];
        return is_mark
            .then(|| (node, format!("{}[\0][\0]{between}{}", grid.text(), pair.right.text())));
    }
    let call = node.call()?;
    let adds = ["add", "insert", "append", "appendleft", "push"].contains(&call.method.text());
    let [cell] = call.arguments[..] else { return None };
    let [row, column] = cell.children()[..] else { return None };
    let edit = Edit::replace(row, "\0").and(Edit::replace(column, "\0"));
    let text = edit.apply(&node.code.text[..node.range().end]);
    (adds && cell.role() == Role::Other).then(|| (node, text[node.range().start..].to_owned()))
}

/// Whether the same loop or function also clears a cell, as the tail does.
fn is_beside_a_clearing(mark: Node) -> bool {
    let scope = mark.ancestors().find(|node| matches!(node.role(), Role::Loop | Role::Function));
    scope.iter().flat_map(Node::descendants).filter_map(|node| node.pair()).any(|pair| {
        pair.operator == "="
            && pair.left.grid_cell().is_some()
            && EMPTY_VALUES.contains(&pair.right.text())
    })
}

/// The outermost loop around a node, and then the last few loops and calls that are in no loop.
fn places_before(node: Node<'_>) -> Vec<Node<'_>> {
    const OTHER_PLACES: usize = 4;
    let own =
        node.ancestors().filter(|node| node.role() == Role::Loop && node.is_statement()).last();
    let function = node.ancestors().find(|node| node.role() == Role::Function);
    let header = function.and_then(|function| function.text().split('(').next());
    let name = header.and_then(|header| header.split_whitespace().last());
    let calls_it = |statement: &Node| {
        statement
            .descendants()
            .filter_map(|node| node.call())
            .any(|call| Some(call.method.text()) == name)
    };
    let outside = node
        .code
        .statements()
        .filter(|statement| !statement.is_within(Role::Loop) && statement.role() != Role::Function);
    let (calls, others): (Vec<_>, Vec<_>) = outside.partition(calls_it);
    let loops = others.into_iter().rev().filter(|statement| statement.role() == Role::Loop);
    own.into_iter().chain(chain!(calls, loops).take(OTHER_PLACES)).collect()
}

/// Where a test finds something, remove what it found.
pub fn remove_apple(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for test in code.with_role(Role::If) {
        let Some(condition) = test.condition() else { continue };
        let is_negative = ["not ", "!", "== 0"].iter().any(|word| condition.text().contains(word));
        // A long condition is the test for walls and the body.
        let is_long =
            condition.descendants().filter(|node| node.role() == Role::Binary).count() > 3;
        for removal in condition.descendants().flat_map(removals) {
            let removal = statement(code, &removal);
            let when_true =
                test.field("consequence").and_then(|branch| Edit::at_start_of(branch, &removal));
            let when_false = Edit::in_else_of(test, &removal);
            let [likely, unlikely] =
                if is_negative { [when_false, when_true] } else { [when_true, when_false] };
            edits.extend(likely.map(|edit| ((is_long, false), edit)));
            edits.extend(unlikely.map(|edit| ((is_long, true), edit)));
        }
    }
    edits.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, edit)| edit).collect()
}

fn removals(node: Node) -> Vec<String> {
    let code = node.code;
    let text = node.text();
    if let Some(pair) = node.pair().filter(|pair| matches!(pair.operator, "in" | "not in")) {
        let [item, all] = [pair.left.text(), pair.right.text()];
        return vec![format!("{all}.remove({item})"), format!("del {all}[{item}]")];
    }
    if let Some(call) = node.call()
        && let (Some(all), [item]) = (call.receiver, &call.arguments[..])
    {
        let remover = match call.method.text() {
            "contains" | "containsKey" if code.syntax == Syntax::Java => "remove",
            "count" | "find" | "contains" if code.syntax == Syntax::Cpp => "erase",
            "has" => "delete",
            _ => return Vec::new(),
        };
        return vec![format!("{}.{remover}({})", all.text(), item.text())];
    }
    let is_whole_operand =
        node.parent().is_some_and(|parent| parent.subscript().is_none() && !is_member(parent));
    if !is_whole_operand || !(node.role() == Role::Subscript || is_member(node)) {
        return Vec::new();
    }
    // What the program itself stores in that grid, and then the usual values for "nothing".
    let grid = node.grid_cell().map(|(grid, ..)| grid.text());
    let stored = code.nodes().filter_map(|node| node.pair()).filter(|pair| {
        pair.operator == "="
            && grid.is_some()
            && pair.left.grid_cell().map(|(grid, ..)| grid.text()) == grid
    });
    let stored = stored.map(|pair| pair.right.text()).collect_vec();
    let nothing = if stored.contains(&"True") {
        "False"
    } else if stored.contains(&"true") {
        "false"
    } else {
        "0"
    };
    let values = chain!([nothing], stored, grid.is_none().then_some("-1"));
    values.unique().map(|value| format!("{text} = {value}")).collect()
}

fn is_member(node: Node) -> bool {
    ["attribute", "field_expression", "field_access", "member_expression"].contains(&node.kind())
}

/// After `nx = x + dx[d]` and `ny = y + dy[d]`, the loop must end with `x = nx` and `y = ny`.
pub fn update_head(code: &Code) -> Vec<Edit> {
    let update = |looped: Node| {
        let moves = looped.descendants().filter(|node| {
            node.pair().is_some_and(|pair| pair.operator == "+" && pair.right.subscript().is_some())
        });
        let (old, new): (Vec<_>, Vec<_>) = moves
            .filter_map(|sum| Some((sum.pair()?.left.text(), receiver_of(sum)?)))
            .unique()
            .unzip();
        let ([x, y], [next_x, next_y]) = (&old[..], &new[..]) else { return None };
        let body = looped.field("body")?;
        if code.syntax == Syntax::Python {
            return Edit::at_end_of(body, &format!("{x}, {y} = {next_x}, {next_y}"));
        }
        let assign = |old, new| Edit::at_end_of(body, &statement(code, &format!("{old} = {new}")));
        Some(assign(x, next_x)?.and(assign(y, next_y)?))
    };
    code.with_role(Role::Loop).filter_map(update).collect()
}

/// The name that a value is assigned to, alone or as one of a list.
fn receiver_of(value: Node<'_>) -> Option<&str> {
    let parent = value.parent()?;
    let position = parent.children().iter().position(|child| *child == value)?;
    if parent.kind() == "expression_list" {
        return Some(parent.parent()?.field("left")?.children().get(position)?.text());
    }
    (position == 1).then(|| parent.children()[0].text())
}

/// A test that reads the next turn must first see that there is one.
pub fn guard_empty_queue(code: &Code) -> Vec<Edit> {
    let and = if code.syntax == Syntax::Python { "and" } else { "&&" };
    let conditions = code.nodes().filter_map(|node| node.condition());
    let guarded = conditions.flat_map(|condition| {
        let has_or = condition.text().contains(" or ") || condition.text().contains("||");
        let rest =
            if has_or { format!("({})", condition.text()) } else { condition.text().to_owned() };
        let guards = condition.descendants().flat_map(guards);
        guards.map(move |guard| Edit::replace(condition, format!("{guard} {and} {rest}")))
    });
    guarded.collect()
}

fn guards(node: Node) -> Vec<String> {
    let call = node.call().filter(|call| {
        ["front", "peek", "peekFirst", "getFirst", "top", "get", "at"].contains(&call.method.text())
    });
    let (list, index) = match (node.subscript(), call) {
        (Some((list, index)), _) => (list, Some(index.text())),
        (None, Some(call)) if let Some(list) = call.receiver => {
            (list, call.arguments.first().map(Node::text))
        }
        _ => return Vec::new(),
    };
    if list.role() != Role::Name {
        return Vec::new();
    }
    let list = list.text();
    let size = match node.code.syntax {
        Syntax::Python => format!("len({list})"),
        Syntax::Java if node.role() == Role::Call => format!("{list}.size()"),
        Syntax::Java | Syntax::JavaScript => format!("{list}.length"),
        Syntax::C | Syntax::Cpp => format!("{list}.size()"),
    };
    match (index.filter(|&index| index != "0"), node.code.syntax) {
        (Some(index), _) => {
            // The count of turns is nearly always called L.
            let counts = ["l", "L"]
                .into_iter()
                .filter(|count| node.code.with_role(Role::Name).any(|name| name.text() == *count));
            chain!([size.as_str()], counts).map(|size| format!("{index} < {size}")).collect()
        }
        (None, Syntax::Python) => vec![list.to_owned()],
        (None, Syntax::C | Syntax::Cpp) => vec![format!("!{list}.empty()")],
        (None, Syntax::Java) => vec![format!("!{list}.isEmpty()")],
        (None, Syntax::JavaScript) => vec![format!("{size} > 0")],
    }
}
