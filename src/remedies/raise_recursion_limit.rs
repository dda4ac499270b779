//! Raises Python's recursion limit.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
    if code.syntax != Syntax::Python {
        return Vec::new();
    }
    let mut calls = code.nodes().filter_map(|node| node.call());
    if let Some(call) = calls.find(|call| call.method.text() == "setrecursionlimit") {
        return call.arguments.iter().map(|&limit| Edit::replace(limit, ENOUGH_SECONDS)).collect();
    }
    let raise = format!("sys.setrecursionlimit({ENOUGH_SECONDS})");
    let edit = match code.statements().find(|statement| statement.text() == "import sys") {
        Some(import) => Some(Edit::after(import, &raise)),
        None => code
            .statements()
            .next()
            .map(|first| Edit::before(first, &format!("import sys{}{raise}", line_end(code)))),
    };
    edit.into_iter().collect()
}
