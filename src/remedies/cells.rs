//! Where a source keeps cells.

use super::shared::*;

pub const EMPTY_VALUES: [&str; 6] = ["0", "false", "False", "None", "null", "EMPTY"];

/// Not in a loop that only reads the input or fills a grid.
pub fn is_in_game(node: Node) -> bool {
    let repeats = |outer: &Node| outer.role() == Role::Loop || outer.kind() == "arrow_function";
    let Some(looped) = node.ancestors().find(repeats) else {
        return node.is_within(Role::Function);
    };
    let decides = looped.descendants().any(|part| part.role() == Role::If);
    looped.descendants().any(leaves) || (decides && !reads_input(looped))
}

/// A statement of the game that puts a cell into a grid, a set or a list.
pub struct Mark<'a> {
    pub node: Node<'a>,
    pub store: Node<'a>,
    pub row: Node<'a>,
    pub column: Node<'a>,
    /// What the grid gets, or the whole cell that is added.
    pub value: Node<'a>,
}

impl Mark<'_> {
    pub fn is_on_grid(&self) -> bool {
        self.node.role() == Role::Assignment
    }

    /// Whether the cell goes into a list, which keeps the order.
    pub fn is_in_order(&self) -> bool {
        let is_set = |call: Call| {
            let has_sets = self.node.code.syntax != Syntax::Java;
            has_sets && ["add", "insert"].contains(&call.method.text())
        };
        !self.is_on_grid() && !self.node.call().is_some_and(is_set)
    }
}

/// The last few, since the game's loop comes after the loops that read.
pub fn marks(code: &Code) -> Vec<Mark<'_>> {
    let marks = code.nodes().filter_map(mark).filter(|mark| mark.row.role() != Role::Number);
    marks.tail(4 * MOST_PLACES).filter(|mark| is_in_game(mark.node)).tail(MOST_PLACES).collect()
}

fn mark(node: Node<'_>) -> Option<Mark<'_>> {
    if let Some(Pair { left, operator: "=", right: value }) = node.pair() {
        let (store, row, column) = left.grid_cell()?;
        return (!EMPTY_VALUES.contains(&value.text())).then_some(Mark {
            node,
            store,
            row,
            column,
            value,
        });
    }
    let Call { receiver, method, arguments } = node.call()?;
    let [value] = arguments[..] else { return None };
    let parts = value.field("arguments").or(value.field("value")).unwrap_or(value);
    let (row, column) = parts.two_children().filter(|_| LISTS.contains(&parts.kind()))?;
    is_adding(method).then_some(Mark { node, store: receiver?, row, column, value })
}

/// Whether the game adds anything to a list.
pub fn keeps_cells_in_order(code: &Code) -> bool {
    let adds = |node: &Node| {
        node.call().is_some_and(|call| call.receiver.is_some() && is_adding(call.method))
    };
    code.nodes().filter(adds).any(is_in_game)
}

fn is_adding(method: Node) -> bool {
    let words = ["add", "insert", "append", "push", "offer", "unshift", "emplace"];
    words.iter().any(|word| method.text().starts_with(word))
}
