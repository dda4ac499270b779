//! Ways in which a turn goes wrong.

use itertools::Itertools;

use crate::game::{Heading, Side};

/// The new heading, by the old one and then by left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnTable(pub [[Heading; 2]; 4]);

impl TurnTable {
    pub fn from_fn(turned: impl Fn(Heading, Side) -> Heading) -> Self {
        let row = |heading| [Side::Left, Side::Right].map(|side| turned(heading, side));
        Self(Heading::CLOCKWISE.map(row))
    }

    pub fn turned(&self, heading: Heading, side: Side) -> Heading {
        self.0[heading as usize][side as usize]
    }

    pub fn entries() -> impl Iterator<Item = (Heading, Side)> + Clone {
        Heading::CLOCKWISE.into_iter().cartesian_product([Side::Left, Side::Right])
    }

    pub fn wrong_entries(&self) -> impl Iterator<Item = (Heading, Side)> {
        Self::entries()
            .filter(|&(heading, side)| self.turned(heading, side) != heading.turned(side))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// A second early, so that X = 1 turns before the first move.
    Early,
    /// A second early, and X = 1 is missed.
    EarlyMissingFirst,
    /// A second early, and X = 1 blocks the queue of turns for good.
    EarlyStuckOnFirst,
    Late,
}

impl Timing {
    pub fn second_of(self, x: u64) -> u64 {
        if self == Self::Late { x.saturating_add(1) } else { x - 1 }
    }
}

/// An index into a table of headings, which a turn moves by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadingIndex {
    pub start: i32,
    /// The side that adds one.
    pub rising: Side,
    /// The lowest index that still works (−4 in Python), or none if it wraps.
    pub lowest: Option<i32>,
    pub past_three: PastThree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastThree {
    Fails,
    /// `(d + 1) % 4` as in Python, which corrects a negative index too.
    Modulo,
    /// `if d == 4: d = 0`.
    Reset,
    /// The remainder is taken only on use.
    Grows,
}

impl HeadingIndex {
    /// The index after a turn, unless it has left the table.
    pub fn turned(&self, index: i32, side: Side) -> Option<i32> {
        if side != self.rising {
            return match self.lowest {
                Some(lowest) => (index > lowest).then_some(index - 1),
                None => Some((index + 3) % 4),
            };
        }
        match self.past_three {
            PastThree::Fails if index == 3 => None,
            PastThree::Reset if index == 3 => Some(0),
            PastThree::Modulo => Some((index + 1).rem_euclid(4)),
            PastThree::Fails | PastThree::Reset | PastThree::Grows => Some(index + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skips {
    ThatTurn,
    /// The skipped turn stays at the front of the queue.
    AllLaterTurns,
}
