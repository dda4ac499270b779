//! Splits the input at `\n`, and without its last one.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let edit = |(call, separator): (Call, Node)| {
        let at_lf = Edit::replace(
            separator,
            separator.text().replace("\\r\\n", "\\n").replace("\\r", "\\n"),
        );
        let at_lf = Some(at_lf)
            .filter(|_| separator.text().contains("\\r") && !separator.text().contains('?'));
        let trim = if code.syntax == Syntax::Python { "strip" } else { "trim" };
        let trimmed =
            (!is_trimmed(&call)).then(|| Edit::replace(call.method, format!("{trim}().split")));
        let both = at_lf.clone().zip(trimmed.clone()).map(|(one, other)| one.and(other));
        chain!(at_lf, trimmed, both)
    };
    splits(code).flat_map(edit).collect()
}

pub fn keeps_last_line_end(code: &Code) -> bool {
    splits(code).any(|(call, _)| !is_trimmed(&call))
}

/// Each with its separator.
fn splits(code: &Code) -> impl Iterator<Item = (Call<'_>, Node<'_>)> {
    code.nodes().filter_map(|node| {
        let call = node.call().filter(|call| call.method.text() == "split")?;
        let separator = *call.arguments.first()?;
        ["\\n", "\\r", "EOL"]
            .iter()
            .any(|end| separator.text().contains(end))
            .then_some((call, separator))
    })
}

fn is_trimmed(call: &Call) -> bool {
    call.receiver
        .is_some_and(|text| ["trim", "strip"].iter().any(|name| text.text().contains(name)))
}
