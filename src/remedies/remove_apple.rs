//! Where a test finds something, removes what it found.

use std::collections::HashMap;

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let writes = code.nodes().filter_map(|node| node.pair()).filter(|pair| pair.operator == "=");
    let stored = writes
        .filter_map(|pair| Some((pair.left.grid_cell()?.0.text(), pair.right.text())))
        .unique()
        .take(MOST_PLACES)
        .into_group_map();
    let mut edits = Vec::new();
    for test in code.with_role(Role::If).tail(4 * MOST_PLACES) {
        let Some(condition) = test.condition().filter(is_small) else { continue };
        let is_negative = ["not ", "!", "== 0"].iter().any(|word| condition.text().contains(word));
        // A long condition is the test for walls and the body.
        let is_long =
            condition.descendants().filter(|node| node.role() == Role::Binary).count() > 3;
        for removal in
            condition.descendants().flat_map(|node| removals(node, &stored)).take(MOST_PLACES)
        {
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
    // `length += apple[y][x]` finds it without a test.
    let sums = code.statements().filter_map(|own| Some((own, own.first_child()?.pair()?)));
    let sums = sums.filter(|(_, sum)| sum.operator == "+=" && sum.right.grid_cell().is_some());
    let cleared = sums
        .map(|(own, sum)| Edit::after(own, &statement(code, &format!("{} = 0", sum.right.text()))));
    let tested = edits.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, edit)| edit);
    chain!(tested, cleared).collect()
}

fn removals(node: Node, stored: &HashMap<&str, Vec<&str>>) -> Vec<String> {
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
    let stored = grid.and_then(|grid| stored.get(grid)).cloned().unwrap_or_default();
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
