//! The range of each number in a game.

use std::ops::RangeInclusive;

/// A number in a game's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    AppleCount,
    Coordinate,
    TurnCount,
    Second,
    /// Problem 10875's `L`: from the centre of the board to its edge.
    Reach,
    /// Problem 10875's `N`.
    LegCount,
    /// Problem 10875's `t`: seconds since the previous turn.
    Leg,
}

impl Field {
    /// What the engines take.
    pub const fn solvable(self) -> RangeInclusive<u64> {
        match self {
            Self::Size | Self::Coordinate => 1..=1_000_000_000,
            Self::AppleCount | Self::TurnCount => 0..=10_000_000,
            Self::Second => 1..=1_000_000_000_000_000_000,
            Self::Reach => 1..=100_000_000,
            Self::LegCount => 0..=1000,
            Self::Leg => 1..=200_000_000,
        }
    }

    /// What the problem's statement allows.
    #[cfg(feature = "checker")]
    pub const fn legal(self) -> RangeInclusive<u64> {
        match self {
            Self::Size => 2..=100,
            Self::AppleCount => 0..=100,
            Self::Coordinate | Self::TurnCount => 1..=100,
            Self::Second => 1..=10_000,
            Self::Reach | Self::LegCount | Self::Leg => self.solvable(),
        }
    }

    /// The problem's own letter for it.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Size | Self::LegCount => "N",
            Self::AppleCount => "K",
            Self::Coordinate => "row column",
            Self::TurnCount | Self::Reach => "L",
            Self::Second => "X",
            Self::Leg => "t",
        }
    }
}
