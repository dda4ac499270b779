//! The settings of the shared game loop. Each field is one mechanism by which a program goes wrong.

mod stopping;
mod turning;

pub use stopping::{AfterLastTurn, Bound, GivesUp, Stack, TimeCap};
pub use turning::{HeadingIndex, PastThree, Skips, Timing, TurnTable};

use super::reply::Reply;
use crate::engine::End;
use crate::game::{Cell, Game, Heading, Side, Turn};

/// The default is the right program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub start_unmarked: bool,
    pub starts_down: bool,
    pub start: Option<Cell>,
    pub marked_as_start: Option<Cell>,
    pub small_board: Option<SmallBoard>,
    /// By the heading that leads into each wall.
    pub walls: [Wall; 4],

    pub transposes_apples: bool,
    /// Rows down and columns right.
    pub apple_shift: (i32, i32),
    pub apple_outside: Outside,
    pub apples_fill_column: bool,
    pub keeps_apples: bool,
    /// An old apple under the body is eaten instead of ending the game.
    pub eats_before_body_test: bool,
    pub eaten_cell_unmarked: bool,
    /// An eaten apple stays until the tail passes over it.
    pub tail_clears_apples: bool,

    pub passes_through: bool,
    pub always_grows: bool,
    pub body_fills_column: bool,
    pub clears_behind_head: bool,
    pub early_tail: Option<EarlyTail>,
    pub tail_guess: Option<TailGuess>,
    pub marks: Marks,

    pub turn_table: Option<TurnTable>,
    pub heading_index: Option<HeadingIndex>,
    pub timing: Option<Timing>,
    pub adds_up_times: bool,
    pub only_first_turn: bool,
    /// Whether L turns, and D turns, are left out.
    pub ignored_sides: [bool; 2],
    pub only_side: Option<Side>,
    pub eating_skips: Option<Skips>,

    pub final_run: Option<FinalRun>,
    pub time_cap: Option<TimeCap>,
    pub after_last_turn: Option<AfterLastTurn>,
    /// No X after the bound can be held.
    pub turn_array: Option<Bound>,
    /// The same reply to every game.
    pub constant: Option<Reply>,
    pub stack: Option<Stack>,
    pub printing: Option<Printing>,
    pub answer_error: i64,
    /// An error in the answer for only one way of dying.
    pub error_on_end: Option<(End, i64)>,
}

impl Rules {
    /// Where the program puts this apple.
    pub fn apple(&self, apple: Cell) -> Cell {
        let read = if self.transposes_apples { apple.transposed() } else { apple };
        let (down, right) = self.apple_shift;
        Cell::new(read.row + down, read.column + right)
    }

    /// The turns that it will make, and the second in which it takes its list to run out.
    pub fn turns(&self, game: &Game) -> (Vec<Turn>, u64) {
        let mut turns = game.turns().to_vec();
        let mut elapsed = 0_u64;
        for turn in &mut turns {
            elapsed =
                if self.adds_up_times { elapsed.saturating_add(turn.second) } else { turn.second };
            turn.second = self.timing.map_or(elapsed, |timing| timing.second_of(elapsed));
        }
        let last = turns.last().map_or(0, |turn| turn.second);
        if self.only_first_turn {
            turns.truncate(1);
        }
        if self.final_run == Some(FinalRun::SkipsLastTurn) {
            turns.pop();
        }
        turns.retain(|turn| !self.ignored_sides[turn.side as usize]);
        if let Some(side) = self.only_side {
            turns.iter_mut().for_each(|turn| turn.side = side);
        }
        if turns.first().is_some_and(|turn| turn.second == 0) {
            match self.timing {
                Some(Timing::EarlyMissingFirst) => drop(turns.remove(0)),
                Some(Timing::EarlyStuckOnFirst) => turns.clear(),
                Some(Timing::Early | Timing::Late) | None => {}
            }
        }
        (turns, last)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wall {
    #[default]
    InPlace,
    TooFar,
    TooNear,
    Missing,
    /// Missing only at row or column N, as when a loop that paints it stops one short.
    OpenAtEnd,
}

/// What comes of an apple stored past the last row or column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outside {
    #[default]
    Harmless,
    Crashes,
    Corrupts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyTail {
    PopsThenTests,
    SkipsTailCell,
    EmptyQueue,
    /// The tail's cell is not body in the second after a meal.
    AfterEating,
}

/// How a program with no queue finds its next tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TailGuess {
    /// It moves the way the head does.
    Heading { after_turn: bool, stray: Stray },
    /// The cell a whole length behind the head, as if the snake were straight.
    Straight,
    /// The first marked neighbour, in this order.
    Neighbour { order: [Heading; 4], straight_first: bool },
    /// Each marked neighbour in turn, because the search has no `break`.
    EveryNeighbour { order: [Heading; 4] },
    /// Some neighbour. Nothing is predicted once the tail touches two body cells.
    AnyNeighbour,
}

/// What comes of clearing a tail that has strayed from the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    Harmless,
    Crashes,
    /// Off the board it counts as a wall hit, as when an index error is the wall test.
    HitsWall,
}

/// How a program knows its body's cells. The ways differ only once it is on a cell twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marks {
    #[default]
    ClearThenMark,
    MarkThenClear,
    List,
}

/// What is wrong in a second loop that plays on after the last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinalRun {
    OffBy(i64),
    SkipsLastTurn,
    PassesThrough,
    AlwaysGrows,
    IgnoresApples,
    /// Nothing is predicted after the last turn.
    Anything,
}

/// A grid that lacks its last row, its last column or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard {
    /// Its size is fixed, and only N = 100 is too large.
    pub only_largest: bool,
    pub rows: bool,
    pub columns: bool,
    pub crashes: bool,
}

impl SmallBoard {
    pub fn lacks(self, cell: Cell, size: i32) -> bool {
        let last = if self.only_largest { 100 } else { size };
        (self.rows && cell.row >= last) || (self.columns && cell.column >= last)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printing {
    WithLabel,
    ToFile,
}
