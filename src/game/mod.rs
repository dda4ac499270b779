//! A valid game as data. A [`Game`] that exists is valid, so nothing after this checks again.

mod geometry;
mod limits;

pub use geometry::{Cell, Heading, Side, Turn};
pub use limits::Field;

/// Which of the two Snake problems a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// The snake starts in the top left corner and grows by eating apples.
    Boj3190,
    /// The snake starts in the centre and grows every second. That problem's point (x, y) is the
    /// cell in row `L + 1 - y` and column `L + 1 + x`.
    Boj10875,
}

/// Why [`Game::new`] refused. An `index` counts from 0 in the list that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidGame {
    #[error("the board's size is not in 1..=10^9")]
    Size,
    #[error("there are more than 10^7 apples or turns")]
    TooMany,
    #[error("apple {} is off the board", index + 1)]
    AppleOffBoard { index: usize },
    #[error("apple {} is on the starting cell", index + 1)]
    AppleOnStart { index: usize },
    #[error("apple {} repeats an earlier one", index + 1)]
    AppleRepeated { index: usize },
    #[error("the second of turn {} is not in 1..=10^18", index + 1)]
    TurnOutOfRange { index: usize },
    #[error("turn {} is not later than the one before it", index + 1)]
    TurnOutOfOrder { index: usize },
}

/// A board, its apples and the snake's turns. `Display` writes it in the problem's clean format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    problem: Problem,
    size: i32,
    apples: Vec<Cell>,
    /// Sorted once to find repeats, and kept because the run engine needs the same order.
    sorted_apples: Vec<Cell>,
    turns: Vec<Turn>,
}

/// Where the snake of problem 3190 starts.
pub const CORNER: Cell = Cell::new(1, 1);

impl Game {
    /// A game of problem 3190, checked in O(K log K + L) time.
    ///
    /// ```
    /// use baem::{Cell, Game, Side, Turn};
    ///
    /// let game = Game::new(3, vec![Cell::new(1, 2)], vec![Turn::new(2, Side::Right)])?;
    /// assert_eq!(game.to_string(), "3\n1\n1 2\n1\n2 D\n");
    /// # Ok::<(), baem::InvalidGame>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `size` is in 1..=10^9, the apples are distinct, on the board and not on (1,1), the
    /// turns' seconds rise strictly within 1..=10^18, and there are at most 10^7 of each.
    pub fn new(size: i32, apples: Vec<Cell>, turns: Vec<Turn>) -> Result<Self, InvalidGame> {
        if !Field::Size.solvable().contains(&(size as u64)) {
            return Err(InvalidGame::Size);
        }
        if !Field::AppleCount.solvable().contains(&(apples.len() as u64))
            || !Field::TurnCount.solvable().contains(&(turns.len() as u64))
        {
            return Err(InvalidGame::TooMany);
        }
        let sorted_apples = sort_and_check_apples(size, &apples)?;
        check_turns(&turns)?;
        Ok(Self { problem: Problem::Boj3190, size, apples, sorted_apples, turns })
    }

    /// A game of problem 10875, whose turns are already counted from the start.
    pub(crate) fn ever_growing(reach: i32, turns: Vec<Turn>) -> Result<Self, InvalidGame> {
        Ok(Self { problem: Problem::Boj10875, ..Self::new(2 * reach + 1, Vec::new(), turns)? })
    }

    /// Whose rules apply.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> i32 {
        self.size
    }

    /// The apples, in the order given.
    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// The turns, earliest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(crate) fn sorted_apples(&self) -> &[Cell] {
        &self.sorted_apples
    }

    pub(crate) fn start(&self) -> Cell {
        match self.problem {
            Problem::Boj3190 => CORNER,
            Problem::Boj10875 => Cell::new(self.size / 2 + 1, self.size / 2 + 1),
        }
    }

    pub(crate) fn always_grows(&self) -> bool {
        self.problem == Problem::Boj10875
    }

    /// Whether it is a game of problem 3190 within the statement's limits.
    #[cfg(feature = "checker")]
    pub(crate) fn is_legal(&self) -> bool {
        self.problem == Problem::Boj3190
            && Field::Size.legal().contains(&(self.size as u64))
            && Field::AppleCount.legal().contains(&(self.apples.len() as u64))
            && Field::TurnCount.legal().contains(&(self.turns.len() as u64))
            && Field::Second.legal().contains(&self.last_turn())
    }

    /// The second of the last turn, or 0.
    pub(crate) fn last_turn(&self) -> u64 {
        self.turns.last().map_or(0, |turn| turn.second)
    }
}

fn sort_and_check_apples(size: i32, apples: &[Cell]) -> Result<Vec<Cell>, InvalidGame> {
    for (index, &apple) in apples.iter().enumerate() {
        if !apple.is_on_board(size) {
            return Err(InvalidGame::AppleOffBoard { index });
        }
        if apple == CORNER {
            return Err(InvalidGame::AppleOnStart { index });
        }
    }
    let mut sorted = apples.to_vec();
    crate::parallel::sort(&mut sorted, Cell::key);
    let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) else { return Ok(sorted) };
    let index = apples.iter().rposition(|&apple| apple == pair[0]).unwrap_or_default();
    Err(InvalidGame::AppleRepeated { index })
}

fn check_turns(turns: &[Turn]) -> Result<(), InvalidGame> {
    let mut previous = 0;
    for (index, turn) in turns.iter().enumerate() {
        if !Field::Second.solvable().contains(&turn.second) {
            return Err(InvalidGame::TurnOutOfRange { index });
        }
        if turn.second <= previous {
            return Err(InvalidGame::TurnOutOfOrder { index });
        }
        previous = turn.second;
    }
    Ok(())
}
