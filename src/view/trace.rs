//! One second of a game with its captions, as text or as JSON.

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::comparison::{Comparison, right_title};
use super::scene::{Thing, Tile};
use super::text;
use crate::engine::timeline::{Finish, Stop, Timeline};
use crate::game::Cell;
use crate::text::{Document, Ink, Lang, Line, line, padded, play, tr, wrap};

/// The most cells each way that fit 80 columns.
const CELLS: i32 = 24;
/// The longest legal snake is listed whole.
const LISTED_CELLS: usize = 101;
/// Columns for each of two boards side by side.
const HALF_WIDTH: usize = 36;

/// A game that is shown alone: its snake's cells, and a board as wide as the screen.
pub fn alone(lang: Lang, timeline: &Timeline, second: u64, ascii: bool) -> Document {
    let mut document = Document::default();
    let event = play::event(lang, timeline, second);
    let state = play::state(lang, timeline, second);
    document.add_pieces([
        (Ink::Strong, play::second(lang, second)),
        (Ink::Plain, format!(": {event}; {state}")),
    ]);
    document.add(Ink::Plain, play::snake(lang, timeline, second, LISTED_CELLS));
    let size = timeline.size;
    if size > CELLS {
        document.add(
            Ink::Faint,
            tr!(lang, "(a part of the {size} x {size} board)", "({size} x {size} 보드의 일부)"),
        );
    }
    document.lines.extend(text::board(timeline, second, CELLS, ascii));
    document
}

/// The second's title, its boards side by side, and the meaning of any unusual symbol.
pub fn side_by_side(lang: Lang, comparison: &Comparison, second: u64, ascii: bool) -> Document {
    let mut document = Document::default();
    document.add(Ink::Strong, comparison.second_title(lang, second));
    document.lines.extend(boards(lang, comparison, second, ascii));
    let marks = comparison.timelines().flat_map(|timeline| {
        timeline.wrong_marks_at(second).map(|mark| match mark.blocked {
            true => (Thing::Leftover, true),
            false if mark.cell == timeline.frame(second).head => (Thing::Head, false),
            false => (Thing::Body, false),
        })
    });
    for (thing, blocked) in marks.sorted().dedup() {
        let (symbol, _) = text::symbol(Tile { thing, unmarked: true, ..Tile::default() }, ascii);
        document.add(Ink::Plain, format!("{symbol}  {}", play::wrong_mark(lang, blocked)));
    }
    let (symbol, _) =
        text::symbol(Tile { thing: Thing::Body, covers_apple: true, ..Tile::default() }, ascii);
    if document.lines.iter().flatten().any(|piece| piece.text == symbol) {
        document.add(
            Ink::Plain,
            tr!(
                lang,
                "{symbol}  an apple that is still under the snake",
                "{symbol}  뱀 아래에 남아 있는 사과"
            ),
        );
    }
    document
}

fn boards(lang: Lang, comparison: &Comparison, second: u64, ascii: bool) -> Vec<Line> {
    // Labels of three digits make each cell wider.
    let cells = if comparison.right.size < 100 { 11 } else { 8 };
    // A second board that only repeats the first would suggest that the snake stands still.
    let has_board = |timeline: &Timeline| match timeline.frame(second).finish {
        Some(Finish::Stopped(stop)) => stop == Stop::ThroughWall,
        Some(Finish::Hit { .. }) | None => true,
    };
    let caption = |(side, timeline)| {
        let texts = match comparison.own_at(side) {
            Some(own) => vec![own.event(lang, second), own.state(lang, second), own.gaps(lang)],
            None => {
                let state = has_board(timeline).then(|| play::state(lang, timeline, second));
                [play::caption(lang, timeline, second)].into_iter().chain(state).collect()
            }
        };
        texts
            .iter()
            .filter(|text| !text.is_empty())
            .flat_map(|text| wrap(text, HALF_WIDTH))
            .collect_vec()
    };
    let captions = comparison.timelines().enumerate().map(caption).collect_vec();
    let height = captions.iter().map(Vec::len).fold(0, usize::max);
    let sides = comparison.sides(lang).into_iter().zip(captions).enumerate();
    text::side_by_side(sides.map(|(side, ((title, timeline), caption))| {
        let title = if title.is_empty() { right_title(lang) } else { title };
        let caption = caption.into_iter().pad_using(height, |_| String::new());
        let caption = caption.map(|text| line(text, Ink::Plain));
        let is_drawn = has_board(timeline) || comparison.own_at(side).is_some();
        let board = is_drawn.then(|| text::board(timeline, second, cells, ascii));
        [line(padded(&title, HALF_WIDTH), Ink::Strong)]
            .into_iter()
            .chain(caption)
            .chain(board.into_iter().flatten())
            .collect()
    }))
}

#[derive(Serialize)]
struct Json<Snake, Apples> {
    second: u64,
    heading: &'static str,
    snake: Snake,
    apples: Apples,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<[i32; 2]>,
}

/// A list that is written as it is made, since a snake can be too long to hold.
struct Streamed<Make>(Make);

impl<Cells: Iterator<Item = [i32; 2]>, Make: Fn() -> Cells> Serialize for Streamed<Make> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn json(timeline: &Timeline, second: u64) -> impl Serialize {
    let frame = timeline.frame(second);
    let placed = |cell| timeline.coordinates(cell);
    let hit = match frame.finish {
        Some(Finish::Hit { end, cell }) => Some((play::end_id(end), placed(cell))),
        Some(Finish::Stopped(_)) | None => None,
    };
    let (end, cell) = hit.unzip();
    let last = Cell::new(timeline.size, timeline.size);
    Json {
        second,
        heading: play::heading_id(frame.heading),
        snake: Streamed(move || timeline.body(second).map(placed)),
        apples: Streamed(move || {
            timeline.apples_between(second, Cell::new(1, 1), last).map(placed)
        }),
        end,
        cell,
    }
}
