//! A board in the terminal. The body is a joined line, so that a coil can be followed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::look::Look;
use crate::engine::timeline::Timeline;
use crate::game::Heading::{self, Down, Left, Right, Up};
use crate::text::Ink;
use crate::view::scene::{
    Scene, Thing, Tile, Window, column_labels, row_labels, turn_cell, widest,
};
use crate::view::text;

pub fn draw(buffer: &mut Buffer, area: Rect, timeline: &Timeline, second: u64, look: Look) {
    let whole = Window::board(timeline.size, 1).with_strays(timeline, second);
    let gutter = timeline.size.ilog10() as usize + 3;
    let width = usize::from(area.width).saturating_sub(gutter);
    // Two columns make a cell square. Three leave room for every column's number.
    let pitch = if 3 * whole.columns() as usize <= width { 3 } else { 2 };
    let window =
        whole.cropped(timeline, second, i32::from(area.height) - 1, (width / pitch) as i32);
    let place = |index: usize| gutter + pitch * index;
    let mut put = |column: usize, row: usize, text: &str, ink: Ink| {
        if column < area.width.into() && row < area.height.into() {
            buffer.set_stringn(
                area.x + column as u16,
                area.y + row as u16,
                text,
                usize::from(area.width) - column,
                look.style(ink),
            );
        }
    };

    for piece in text::column_heading(&column_labels(timeline, window), place) {
        put(piece.column, 0, &piece.text, piece.ink);
    }
    let rows = row_labels(timeline, window);
    let label_width = widest(&rows).max(gutter - 1);
    for (index, label) in rows.iter().enumerate() {
        put(0, index + 1, &format!("{label:>label_width$}"), Ink::Faint);
    }
    let turn = turn_cell(timeline, second);
    for (cell, tile) in Scene::new(timeline, second, window).tiles() {
        let column = place((cell.column - window.first.column) as usize);
        let row = (cell.row - window.first.row) as usize + 1;
        let is_turn = turn == Some(cell) && tile == Tile::default();
        let (symbol, ink) =
            if is_turn { (look.pick("◇", "+"), Ink::Strong) } else { symbol(tile, look) };
        put(column, row, symbol, ink);
        let joins_right = tile.backward == Some(Right)
            || (tile.forward == Some(Right) && tile.thing != Thing::Head);
        if joins_right && !look.ascii {
            put(column + 1, row, &"━".repeat(pitch - 1), Ink::Snake);
        }
    }
}

pub fn symbol(tile: Tile, look: Look) -> (&'static str, Ink) {
    let forward = tile.forward.unwrap_or(Right);
    let joins = |way: Heading| forward == way || tile.backward == Some(way);
    let symbol = match tile.thing {
        Thing::Wall if !tile.fatal => return (look.pick("░", "#"), Ink::Faint),
        _ if tile.fatal || (tile.unmarked && tile.thing != Thing::Head) => {
            return text::symbol(tile, look.ascii);
        }
        Thing::Head if !look.ascii => ["▶", "▼", "◀", "▲"][forward as usize],
        Thing::Tail => look.pick("○", "o"),
        Thing::Body if look.ascii => [">", "v", "<", "^"][forward as usize],
        Thing::Body => match (joins(Up), joins(Down), joins(Left), joins(Right)) {
            (_, _, false, false) => "┃",
            (false, false, ..) => "━",
            (true, _, true, _) => "┛",
            (true, ..) => "┗",
            (_, _, true, _) => "┓",
            _ => "┏",
        },
        _ => return text::symbol(tile, look.ascii),
    };
    (symbol, if tile.thing == Thing::Head { Ink::Good } else { Ink::Snake })
}
