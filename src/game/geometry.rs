//! Cells, headings and sides.

/// A place on the board or just off it. Rows count down and columns right, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// 1 is the top row.
    pub row: i32,
    /// 1 is the leftmost column.
    pub column: i32,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub(crate) fn ahead(self, heading: Heading, cells: i32) -> Self {
        let (down, right) = heading.vector();
        Self::new(self.row + down * cells, self.column + right * cells)
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    pub(crate) fn is_on_board(self, size: i32) -> bool {
        (1..=size).contains(&self.row) && (1..=size).contains(&self.column)
    }

    /// How many moves that way stay on the board.
    pub(crate) fn room(self, heading: Heading, size: i32) -> i32 {
        match heading {
            Heading::Right => size - self.column,
            Heading::Down => size - self.row,
            Heading::Left => self.column - 1,
            Heading::Up => self.row - 1,
        }
    }

    /// The number of moves between two cells.
    pub(crate) fn distance(self, other: Self) -> u64 {
        u64::from(self.row.abs_diff(other.row)) + u64::from(self.column.abs_diff(other.column))
    }

    /// Orders cells on the board as `Ord` does, in one comparison.
    pub(crate) fn key(&self) -> u64 {
        (self.row as u64) << 32 | self.column as u64
    }
}

/// The way the head points, as seen on the printed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Toward higher columns, as every game starts.
    Right,
    /// Toward higher rows.
    Down,
    /// Toward column 1.
    Left,
    /// Toward row 1.
    Up,
}

impl Heading {
    pub(crate) const CLOCKWISE: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(crate) fn turned(self, side: Side) -> Self {
        let quarters = match side {
            Side::Right => 1,
            Side::Left => 3,
        };
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }

    #[cfg(feature = "checker")]
    pub(crate) fn reversed(self) -> Self {
        self.turned(Side::Right).turned(Side::Right)
    }

    /// Rows down and columns right in one move.
    pub(crate) fn vector(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

/// The snake's own left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Written `L`.
    Left,
    /// Written `D`, or `R` in problem 10875.
    Right,
}

/// A quarter turn, made after that second's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Counted from the start of the game.
    pub second: u64,
    /// Which way.
    pub side: Side,
}

impl Turn {
    /// A turn to that side in that second.
    pub const fn new(second: u64, side: Side) -> Self {
        Self { second, side }
    }
}
