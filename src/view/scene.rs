//! What is on each cell of a part of the board in one second.

use crate::engine::timeline::{Finish, Timeline};
use crate::game::{Cell, Heading, Problem};

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub first: Cell,
    pub last: Cell,
}

impl Window {
    /// The board, and that many cells beyond each wall.
    pub fn board(size: i32, margin: i32) -> Self {
        Self::spanning(Cell::new(1, 1), Cell::new(size, size)).widened(margin)
    }

    pub fn widened(self, margin: i32) -> Self {
        let moved = |cell: Cell, by: i32| Cell::new(cell.row + by, cell.column + by);
        Self { first: moved(self.first, -margin), last: moved(self.last, margin) }
    }

    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self { first: a, last: a }.including(b)
    }

    pub fn including(self, cell: Cell) -> Self {
        Self {
            first: Cell::new(self.first.row.min(cell.row), self.first.column.min(cell.column)),
            last: Cell::new(self.last.row.max(cell.row), self.last.column.max(cell.column)),
        }
    }

    /// Grown to hold what may lie off the board: the fatal cell, or a mistaken snake.
    pub fn with_strays(self, timeline: &Timeline, second: u64) -> Self {
        timeline.corners(second).chain(fatal_cell(timeline, second)).fold(self, Self::including)
    }

    /// At most `rows` by `columns` of this, holding the head and as much of the body as fits.
    pub fn cropped(self, timeline: &Timeline, second: u64, rows: i32, columns: i32) -> Self {
        let head = timeline.frame(second).head;
        let body = timeline.corners(second).fold(Self::spanning(head, head), Self::including);
        let crop = |along: fn(Cell) -> i32, room: i32| {
            let room = room.clamp(1, along(self.last) - along(self.first) + 1);
            let margin = ((room - 1) / 2).min(3);
            let centred = along(body.first).midpoint(along(body.last)) - (room - 1) / 2;
            let first = centred.clamp(along(head) + margin + 1 - room, along(head) - margin);
            let first = first.clamp(along(self.first), along(self.last) + 1 - room);
            (first, first + room - 1)
        };
        let (top, bottom) = crop(|cell| cell.row, rows);
        let (left, right) = crop(|cell| cell.column, columns);
        Self { first: Cell::new(top, left), last: Cell::new(bottom, right) }
    }

    pub fn rows(self) -> i32 {
        self.last.row - self.first.row + 1
    }

    pub fn columns(self) -> i32 {
        self.last.column - self.first.column + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.including(cell) == self
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |row| {
            (self.first.column..=self.last.column).map(move |column| Cell::new(row, column))
        };
        (self.first.row..=self.last.row).flat_map(row)
    }

    pub fn overlap(self, other: Self) -> Self {
        Self {
            first: Cell::new(
                self.first.row.max(other.first.row),
                self.first.column.max(other.first.column),
            ),
            last: Cell::new(
                self.last.row.min(other.last.row),
                self.last.column.min(other.last.column),
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    #[default]
    Empty,
    Wall,
    Apple,
    /// A cell that a mistaken program has left marked as body.
    Leftover,
    Body,
    Tail,
    Head,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub thing: Thing,
    /// For a part of the snake, the way to the next part toward the head, or the head's heading.
    pub forward: Option<Heading>,
    pub backward: Option<Heading>,
    /// A part of the snake that a mistaken program has not marked as body.
    pub unmarked: bool,
    /// A part of the snake on an apple that a mistaken program has not removed.
    pub covers_apple: bool,
    pub fatal: bool,
}

pub struct Scene {
    pub window: Window,
    tiles: Vec<Tile>,
}

impl Scene {
    /// It costs the window's area and the body's bends, however large the board or long the snake.
    pub fn new(timeline: &Timeline, second: u64, window: Window) -> Self {
        let ground =
            |cell: Cell| if cell.is_on_board(timeline.size) { Thing::Empty } else { Thing::Wall };
        let tiles =
            window.cells().map(|cell| Tile { thing: ground(cell), ..Tile::default() }).collect();
        let mut scene = Self { window, tiles };
        for row in window.first.row..=window.last.row {
            let first = Cell { row, ..window.first };
            let last = Cell { row, ..window.last };
            for apple in timeline.apples_between(second, first, last) {
                scene.edit(apple, |tile| {
                    *tile = Tile { thing: Thing::Apple, covers_apple: true, ..*tile }
                });
            }
        }
        scene.lay_snake(timeline, second);
        scene.tiles.iter_mut().for_each(|tile| tile.covers_apple &= tile.thing != Thing::Apple);
        for mark in timeline.wrong_marks_at(second) {
            scene.edit(mark.cell, |tile| match mark.blocked {
                true => tile.thing = Thing::Leftover,
                false => tile.unmarked = true,
            });
        }
        if let Some(cell) = fatal_cell(timeline, second) {
            scene.edit(cell, |tile| tile.fatal = true);
        }
        scene
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.window.cells().zip(self.tiles.iter().copied())
    }

    fn lay_snake(&mut self, timeline: &Timeline, second: u64) {
        let frame = timeline.frame(second);
        let mut near = frame.head;
        for far in timeline.corners(second) {
            if let (Some(forward), Some(backward)) = (way(far, near), way(near, far)) {
                for cell in Window::spanning(near, far).overlap(self.window).cells() {
                    self.edit(cell, |tile| {
                        tile.thing = Thing::Body;
                        tile.forward = tile.forward.or((cell != near).then_some(forward));
                        tile.backward = tile.backward.or((cell != far).then_some(backward));
                    });
                }
            }
            near = far;
        }
        self.edit(near, |tile| tile.thing = Thing::Tail);
        self.edit(frame.head, |tile| {
            tile.thing = Thing::Head;
            tile.forward = Some(frame.heading);
        });
    }

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Tile)) {
        if self.window.contains(cell) {
            let row = cell.row - self.window.first.row;
            let column = cell.column - self.window.first.column;
            change(&mut self.tiles[(row * self.window.columns() + column) as usize]);
        }
    }
}

fn way(from: Cell, to: Cell) -> Option<Heading> {
    Heading::CLOCKWISE.into_iter().find(|&way| from.ahead(way, 1).distance(to) < from.distance(to))
}

pub fn fatal_cell(timeline: &Timeline, second: u64) -> Option<Cell> {
    match timeline.finish {
        Finish::Hit { cell, .. } if second >= timeline.last_second => Some(cell),
        _ => None,
    }
}

/// The number written beside each row of the window. Rows off the board have none.
pub fn row_labels(timeline: &Timeline, window: Window) -> Vec<String> {
    let axis = usize::from(timeline.problem == Problem::Boj10875);
    (window.first.row..=window.last.row)
        .map(|row| label(timeline, Cell::new(row, 1), axis))
        .collect()
}

/// The number written above each column of the window.
pub fn column_labels(timeline: &Timeline, window: Window) -> Vec<String> {
    let axis = usize::from(timeline.problem != Problem::Boj10875);
    (window.first.column..=window.last.column)
        .map(|column| label(timeline, Cell::new(1, column), axis))
        .collect()
}

fn label(timeline: &Timeline, cell: Cell, axis: usize) -> String {
    if cell.is_on_board(timeline.size) {
        timeline.coordinates(cell)[axis].to_string()
    } else {
        String::new()
    }
}

/// The length of the longest label.
pub fn widest(labels: &[String]) -> usize {
    labels.iter().map(String::len).max().unwrap_or(0)
}

/// Where the head will be when it next turns, if it lives that long.
pub fn turn_cell(timeline: &Timeline, second: u64) -> Option<Cell> {
    let turn = timeline.frame(second).next_turn?;
    (timeline.moves_by(turn.second) == turn.second).then(|| timeline.head_at(turn.second))
}
