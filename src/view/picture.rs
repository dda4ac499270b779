//! A picture as plain shapes.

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

impl Lettering {
    pub fn size(self) -> f32 {
        match self {
            Self::Title | Self::Caption => 14.0,
            Self::ColumnLabel | Self::RowLabel => 11.0,
        }
    }
}

pub enum Shape {
    /// With round ends and joins, and this width.
    Line(Vec<Point>, f32),
    Polygon(Vec<Point>),
    Disc(Point, f32),
    /// The point is on its baseline.
    Text(Point, Lettering, String),
}

pub struct Picture {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<(Colour, Shape)>,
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

impl Picture {
    pub fn add(&mut self, colour: Colour, shape: Shape) {
        self.shapes.push((colour, shape));
    }
}
