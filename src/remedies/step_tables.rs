//! Puts the four steps of `dx` and `dy` in the order of turning.

use itertools::iproduct;

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

const CLOCKWISE: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

fn edits(code: &Code) -> Vec<Edit> {
    let lists = || code.nodes().filter(|node| LISTS.contains(&node.kind()));
    let halves = lists().filter_map(|list| steps::<4>(list)).tuples();
    let apart =
        halves.map(|(rows, columns)| [0, 1, 2, 3].map(|index| [rows[index], columns[index]]));
    let paired = lists().filter_map(|list| {
        let entries: Option<Vec<_>> = list.children().into_iter().map(steps::<2>).collect();
        entries?.try_into().ok()
    });
    let mut edits = Vec::new();
    for table in chain!(apart, paired).take(MOST_PLACES) {
        for (first, turn) in iproduct!(0..4, [1, 3]) {
            let right = (0..4).flat_map(|index| CLOCKWISE[(first + turn * index) % 4]);
            let wrong = table
                .as_flattened()
                .iter()
                .zip(right)
                .filter(|&(&entry, value)| value_of(entry) != Some(value));
            edits.push(
                wrong.map(|(&entry, value)| Edit::replace(entry, value.to_string())).collect(),
            );
        }
    }
    edits
}

fn steps<const COUNT: usize>(list: Node<'_>) -> Option<[Node<'_>; COUNT]> {
    let entries: [Node; COUNT] = list.children().try_into().ok()?;
    entries.iter().all(|&entry| matches!(value_of(entry), Some(-1..=1))).then_some(entries)
}
