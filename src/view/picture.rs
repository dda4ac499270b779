//! Boards with their captions and a key, as plain shapes.

use unicode_width::UnicodeWidthStr;

use super::board::{self, Spot};
use super::scene::{Thing, Tile, Window};
use crate::engine::timeline::Timeline;
use crate::game::Heading;

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Grid,
    Faint,
    Ink,
    Body,
    Head,
    Apple,
    Fatal,
}

impl Colour {
    pub const ALL: [Self; 8] = [
        Self::Paper,
        Self::Grid,
        Self::Faint,
        Self::Ink,
        Self::Body,
        Self::Head,
        Self::Apple,
        Self::Fatal,
    ];

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] =
            [0xFFFFFF_u32, 0xE1E4E8, 0x66707A, 0x1F2933, 0x5BB974, 0x14693A, 0xE07B00, 0xC81E1E]
                [self as usize]
                .to_be_bytes();
        rgb
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    Title,
    Caption,
    /// Small, and centred on its point.
    ColumnLabel,
    /// Small, and ending at its point.
    RowLabel,
}

pub enum Shape {
    /// With round ends and joins, and this width.
    Line(Vec<Point>, f32),
    Polygon(Vec<Point>),
    Disc(Point, f32),
    /// The point is on its baseline.
    Text(Point, Lettering, String),
}

#[derive(Default)]
pub struct Picture {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<(Colour, Shape)>,
}

/// One board in one second.
pub struct Panel<'a> {
    pub timeline: &'a Timeline,
    pub second: u64,
    pub title: String,
    /// Each of at most [`CAPTION_COLUMNS`] columns.
    pub lines: Vec<String>,
    /// The title is underlined, as at the first difference.
    pub is_marked: bool,
}

/// What the key explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Head,
    Tail,
    Apple,
    Turn,
    Fatal,
    Unmarked,
    Leftover,
}

impl Symbol {
    /// As the page's script names it.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub const CAPTION_COLUMNS: usize = 48;
/// The width of one column of text.
const LETTER: f32 = 8.0;
const LINE: f32 = 20.0;
const MARGIN: f32 = 16.0;

impl Picture {
    /// Panels in rows of `across`, each showing at most `room` cells each way.
    pub fn new(panels: &[Panel], across: usize, room: i32, key: &[(Symbol, String)]) -> Self {
        let size = panels.first().map_or(1, |panel| panel.timeline.size);
        // One cell of margin holds a wall's fatal cell, and a wall that is too far needs another.
        let strays = |panel: &Panel| {
            Window::board(size, 1).with_strays(panel.timeline, panel.timeline.last_second)
        };
        let whole = Window::board(
            size,
            1 + i32::from(panels.iter().any(|panel| strays(panel) != Window::board(size, 1))),
        );
        let cells = if size <= room { whole.rows() } else { room };
        let pitch = (400 / cells).clamp(8, 48) as f32;
        let gutter = 6.0 * (size.ilog10() + 2) as f32 + 4.0;
        let captions =
            LINE * (1 + panels.iter().map(|panel| panel.lines.len()).max().unwrap_or(0)) as f32;
        let width = (gutter + pitch * cells as f32).max(LETTER * CAPTION_COLUMNS as f32) + MARGIN;
        let height = captions + LINE + pitch * cells as f32 + MARGIN;

        let mut picture =
            Self { width: MARGIN + width * across.min(panels.len()) as f32, ..Self::default() };
        for (index, panel) in panels.iter().enumerate() {
            let left = MARGIN + width * (index % across) as f32;
            let top = MARGIN + height * (index / across) as f32;
            picture.caption(panel, (left, top + 12.0));
            let window = whole.cropped(panel.timeline, panel.second, cells, cells);
            board::draw(
                &mut picture,
                panel.timeline,
                panel.second,
                window,
                (left + gutter, top + captions + LINE),
                pitch,
            );
            picture.height = top + height;
        }
        picture.key(key);
        picture
    }

    pub fn add(&mut self, colour: Colour, shape: Shape) {
        self.shapes.push((colour, shape));
    }

    fn caption(&mut self, panel: &Panel, (left, baseline): Point) {
        let colour = if panel.is_marked { Colour::Fatal } else { Colour::Ink };
        self.add(colour, Shape::Text((left, baseline), Lettering::Title, panel.title.clone()));
        if panel.is_marked {
            self.add(
                colour,
                Shape::Line(
                    vec![
                        (left, baseline + 5.0),
                        (left + LETTER * CAPTION_COLUMNS as f32, baseline + 5.0),
                    ],
                    2.0,
                ),
            );
        }
        for (index, line) in panel.lines.iter().enumerate() {
            self.add(
                Colour::Ink,
                Shape::Text(
                    (left, baseline + 2.0 + LINE * (index + 1) as f32),
                    Lettering::Caption,
                    line.clone(),
                ),
            );
        }
    }

    fn key(&mut self, key: &[(Symbol, String)]) {
        const ICON: f32 = 22.0;
        let mut left = MARGIN;
        for (symbol, meaning) in key {
            let width = ICON + 4.0 + LETTER * meaning.width() as f32;
            if left + width > self.width - MARGIN {
                left = MARGIN;
                self.height = self.height + ICON + 4.0;
            }
            let spot = Spot { centre: (left + ICON / 2.0, self.height + ICON / 2.0), pitch: ICON };
            let part = |thing| Tile { thing, forward: Some(Heading::Right), ..Tile::default() };
            match symbol {
                Symbol::Head => spot.tile(self, part(Thing::Head)),
                Symbol::Tail => spot.tile(self, part(Thing::Tail)),
                Symbol::Apple => spot.tile(self, part(Thing::Apple)),
                Symbol::Leftover => spot.tile(self, part(Thing::Leftover)),
                Symbol::Unmarked => spot.unmarked(self),
                Symbol::Turn => spot.turn(self),
                Symbol::Fatal => spot.cross(self),
            }
            self.add(
                Colour::Faint,
                Shape::Text(
                    (left + ICON + 4.0, self.height + 16.0),
                    Lettering::Caption,
                    meaning.clone(),
                ),
            );
            left += width + 12.0;
        }
        self.height += ICON + MARGIN;
    }
}
