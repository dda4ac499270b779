//! Gives each row a list of its own, in `[[0] * n] * n` and `Array(n).fill(Array(n).fill(0))`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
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
