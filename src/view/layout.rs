//! Places boards, with their captions and a key, in a picture.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use unicode_width::UnicodeWidthStr;

use super::board::{self, Spot};
use super::comparison::Comparison;
use super::picture::{Colour, Lettering, Picture, Point, Shape, Symbol};
use super::scene::{Thing, Tile, Window};
use crate::engine::timeline::Timeline;
use crate::game::Heading;
use crate::text::wrap;

/// The width of one column of text.
const LETTER: f32 = 7.25;
const LINE: f32 = 20.0;
const MARGIN: f32 = 16.0;
/// Cells each way on each board of a strip.
const STRIP_CELLS: i32 = 21;
/// A blog's column is seldom wider.
const STRIP_WIDTH: f32 = 1100.0;

/// One board in one second.
pub struct Panel<'a> {
    pub timeline: &'a Timeline,
    pub second: u64,
    /// The first is its title.
    pub lines: Vec<String>,
    /// The title is underlined, as at the first difference.
    pub is_marked: bool,
}

pub struct Row<'a> {
    /// May be empty.
    pub title: String,
    pub panels: Vec<Panel<'a>>,
}

/// The measures that every panel of a picture shares.
pub struct Layout {
    /// All that may be shown. A panel shows at most `cells` of it each way.
    window: Window,
    cells: i32,
    pitch: f32,
    /// For the rows' numbers.
    gutter: f32,
    width: f32,
}

impl Layout {
    /// For one second at a time. Any legal board is drawn whole, and a larger one around the snake.
    pub fn large(comparison: &Comparison) -> Self {
        let size = comparison.right.size;
        // One cell of margin holds a wall's fatal cell, and a wall that is too far needs another.
        let usual = Window::board(size, 1);
        let strays = |timeline: &Timeline| usual.with_strays(timeline, timeline.last_second);
        let window = usual.widened(comparison.timelines().any(|game| strays(game) != usual).into());
        let cells = if size <= 100 { window.rows() } else { 25 };
        Self::new(size, window, cells, (400 / cells).clamp(8, 48), 48)
    }

    /// Small boards, with a margin only on the sides where something leaves them.
    pub fn strip(comparison: &Comparison, seconds: RangeInclusive<u64>) -> Self {
        let size = comparison.right.size;
        let window = iproduct!(comparison.timelines(), seconds)
            .fold(Window::board(size, 0), |window, (game, second)| {
                window.with_strays(game, second)
            });
        let cells = STRIP_CELLS + if size <= STRIP_CELLS { 4 } else { 0 };
        Self::new(size, window, cells, (168 / size.min(STRIP_CELLS)).clamp(11, 28), 26)
    }

    fn new(size: i32, window: Window, cells: i32, pitch: i32, least_letters: u8) -> Self {
        let gutter = 6.0 * (size.ilog10() + 2) as f32 + 4.0;
        let board = gutter + (pitch * window.columns().min(cells)) as f32;
        let width = board.max(LETTER * f32::from(least_letters)).ceil();
        Self { window, cells, pitch: pitch as f32, gutter, width }
    }

    /// The columns of text that fit above a board.
    pub fn letters(&self) -> usize {
        (self.width / LETTER) as usize
    }

    /// How many of that many panels to put in a row, so that the last row is not nearly empty.
    pub fn panels_across(&self, count: usize) -> usize {
        let most = ((STRIP_WIDTH / (self.width + MARGIN)) as usize).max(1);
        count.div_ceil(count.div_ceil(most))
    }

    pub fn picture(&self, heading: &[String], rows: &[Row], key: &[(Symbol, String)]) -> Picture {
        let across = rows.iter().map(|row| row.panels.len()).fold(1, usize::max);
        let width = MARGIN + (self.width + MARGIN) * across as f32;
        let mut picture = Picture { width, height: MARGIN, shapes: Vec::new() };
        add_heading(&mut picture, heading);
        for row in rows {
            if !row.title.is_empty() {
                add_heading(&mut picture, std::slice::from_ref(&row.title));
            }
            self.add_row(&mut picture, &row.panels);
        }
        add_key(&mut picture, key);
        picture
    }

    fn add_row(&self, picture: &mut Picture, panels: &[Panel]) {
        let lines = panels.iter().map(|panel| panel.lines.len()).fold(0, usize::max);
        let board_top = picture.height + LINE * (lines + 1) as f32;
        for (index, panel) in panels.iter().enumerate() {
            let left = MARGIN + (self.width + MARGIN) * index as f32;
            self.add_caption(picture, panel, (left, picture.height + 12.0));
            let window = self.window.cropped(panel.timeline, panel.second, self.cells, self.cells);
            let corner = (left + self.gutter, board_top);
            board::draw(picture, panel.timeline, panel.second, window, corner, self.pitch);
        }
        picture.height =
            board_top + self.pitch * self.window.rows().min(self.cells) as f32 + MARGIN;
    }

    fn add_caption(&self, picture: &mut Picture, panel: &Panel, (left, baseline): Point) {
        let Some((title, lines)) = panel.lines.split_first() else { return };
        let colour = if panel.is_marked { Colour::Fatal } else { Colour::Ink };
        picture.add(colour, Shape::Text((left, baseline), Lettering::Title, title.clone()));
        if panel.is_marked {
            let ends = [left, left + self.width].map(|x| (x, baseline + 6.0));
            picture.add(colour, Shape::Line(ends.into(), 2.0));
        }
        for (line, number) in lines.iter().zip(1_u8..).filter(|(line, _)| !line.is_empty()) {
            let at = (left, baseline + 2.0 + LINE * f32::from(number));
            picture.add(Colour::Ink, Shape::Text(at, Lettering::Caption, line.clone()));
        }
    }
}

/// Across the whole picture, above a thin rule.
fn add_heading(picture: &mut Picture, paragraphs: &[String]) {
    // Bold letters are wider.
    let letters = ((picture.width - 2.0 * MARGIN) / (1.1 * LETTER)) as usize;
    let lines = paragraphs.iter().flat_map(|text| wrap(text, letters)).collect_vec();
    if lines.is_empty() {
        return;
    }
    for line in lines {
        let at = (MARGIN, picture.height + 12.0);
        picture.add(Colour::Ink, Shape::Text(at, Lettering::Title, line));
        picture.height += LINE;
    }
    let ends = [MARGIN, picture.width - MARGIN].map(|x| (x, picture.height + 0.5));
    picture.add(Colour::Grid, Shape::Line(ends.into(), 1.0));
    picture.height += 10.0;
}

fn add_key(picture: &mut Picture, key: &[(Symbol, String)]) {
    const ICON: f32 = 22.0;
    let mut left = MARGIN;
    for (symbol, meaning) in key {
        let width = ICON + 4.0 + LETTER * meaning.width() as f32;
        if left + width > picture.width - MARGIN && left > MARGIN {
            left = MARGIN;
            picture.height += ICON + 4.0;
        }
        let spot = Spot { centre: (left + ICON / 2.0, picture.height + ICON / 2.0), pitch: ICON };
        let part = |thing| Tile { thing, forward: Some(Heading::Right), ..Tile::default() };
        match symbol {
            Symbol::Head => spot.tile(picture, part(Thing::Head)),
            Symbol::Tail => spot.tile(picture, part(Thing::Tail)),
            Symbol::Apple => spot.tile(picture, part(Thing::Apple)),
            Symbol::Leftover => spot.tile(picture, part(Thing::Leftover)),
            Symbol::Unmarked => spot.unmarked(picture),
            Symbol::Turn => spot.turn(picture),
            Symbol::Fatal => spot.cross(picture),
        }
        let at = (left + ICON + 4.0, picture.height + 16.0);
        picture.add(Colour::Faint, Shape::Text(at, Lettering::Caption, meaning.clone()));
        left += width + 12.0;
    }
    picture.height += ICON + MARGIN;
}
