//! Corrects the letters L and D, and how they are read.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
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
