//! A board as text.
//!
//! Each symbol has a spare column to its right, since some terminals draw it two columns wide.

use unicode_width::UnicodeWidthStr;

use super::scene::{Scene, Thing, Tile, Window, column_labels, row_labels, widest};
use crate::engine::timeline::Timeline;
use crate::text::{Ink, Line, Piece, line};

/// The second in a window of at most `room` cells each way.
pub fn board(timeline: &Timeline, second: u64, room: i32, ascii: bool) -> Vec<Line> {
    let whole = Window::board(timeline.size, 0).with_strays(timeline, second);
    // One more, so that a wall's fatal cell does not crop a board that has fitted until now.
    let room = room + i32::from(timeline.size <= room);
    let window = whole.cropped(timeline, second, room, room);
    let rows = row_labels(timeline, window);
    let columns = column_labels(timeline, window);
    let label_width = widest(&rows);
    let pitch = if widest(&columns) == 3 { 4 } else { 3 };
    let place = |index: usize| label_width + pitch * (index + 1) - 1;

    let mut lines = vec![column_heading(&columns, place)];
    lines.extend(rows.iter().map(|label| line(format!("{label:>label_width$}"), Ink::Faint)));
    for (cell, tile) in Scene::new(timeline, second, window).tiles() {
        let (symbol, ink) = symbol(tile, ascii);
        let column = place((cell.column - window.first.column) as usize);
        lines[(cell.row - window.first.row) as usize + 1].push(Piece {
            column,
            text: symbol.into(),
            ink,
        });
    }
    lines
}

/// Each label ends above its column. One that would touch the label before it is left out.
pub fn column_heading(labels: &[String], place: impl Fn(usize) -> usize) -> Line {
    let mut heading = Line::new();
    for (index, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
        if let Some(column) = (place(index) + 1).checked_sub(label.len())
            && (heading.is_empty() || column > width(&heading))
        {
            heading.push(Piece { column, text: label.clone(), ink: Ink::Faint });
        }
    }
    heading
}

pub fn symbol(tile: Tile, ascii: bool) -> (&'static str, Ink) {
    let (fancy, plain, ink) = match tile.thing {
        _ if tile.fatal => ("X", "X", Ink::Bad),
        Thing::Empty => (".", ".", Ink::Faint),
        Thing::Wall => ("", "", Ink::Plain),
        Thing::Apple => ("☆", "*", Ink::Apple),
        Thing::Leftover => ("▒", "%", Ink::Warning),
        _ if tile.covers_apple && !tile.unmarked => ("★", "&", Ink::Warning),
        Thing::Head if tile.unmarked => ("○", "o", Ink::Warning),
        Thing::Head => ("●", "@", Ink::Snake),
        Thing::Body | Thing::Tail if tile.unmarked => ("□", "?", Ink::Warning),
        Thing::Body | Thing::Tail => ("■", "#", Ink::Snake),
    };
    (if ascii { plain } else { fancy }, ink)
}

pub fn side_by_side(blocks: impl IntoIterator<Item = Vec<Line>>) -> Vec<Line> {
    const GAP: usize = 4;
    let mut joined: Vec<Line> = Vec::new();
    for block in blocks {
        let shift = joined.iter().map(|line| width(line) + GAP).max().unwrap_or(0);
        joined.resize_with(joined.len().max(block.len()), Line::new);
        for (joined, line) in joined.iter_mut().zip(block) {
            joined.extend(
                line.into_iter().map(|piece| Piece { column: piece.column + shift, ..piece }),
            );
        }
    }
    joined
}

fn width(line: &Line) -> usize {
    line.last().map_or(0, |piece| piece.column + piece.text.width())
}
