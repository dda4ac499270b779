//! Writes another cell for both indices of a grid, or both parts of a pair.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

const MOST_CELLS: usize = 8;

fn edits(code: &Code) -> Vec<Edit> {
    let indexes =
        code.nodes().filter_map(|node| node.grid_cell()).map(|(_, row, column)| (row, column));
    let lists = code
        .nodes()
        .filter(|node| LISTS.contains(&node.kind()))
        .filter_map(|list| list.two_children());
    let lists =
        lists.filter(|(row, column)| row.role() == Role::Name && column.role() == Role::Name);
    let places = chain!(indexes, lists).filter(|(row, column)| is_small(row) && is_small(column));
    let places = places
        .filter(|(_, column)| column.role() != Role::Number)
        .tail(4 * MOST_PLACES)
        .collect_vec();
    let played = places.iter().filter(|(row, _)| is_in_game(*row));
    let cells = played
        .map(|(row, column)| (row.text(), column.text()))
        .unique()
        .tail(MOST_CELLS)
        .collect_vec();
    let replace = |&(row, column): &(Node, Node)| {
        let starts = [("0", "0"), ("1", "1")].into_iter().filter(|_| !row.is_within(Role::Loop));
        let cells = chain!(cells.iter().copied().filter(|_| is_in_game(row)), starts);
        cells
            .map(|cell| Edit::replace(row, cell.0).and(Edit::replace(column, cell.1)))
            .collect_vec()
    };
    places.iter().flat_map(replace).collect()
}
