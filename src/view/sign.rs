//! The sign that a page draws where a game ends: a hit, or a program that stops, crashes or hangs.

use serde::Serialize;

use super::scene::fatal_cell;
use crate::engine::timeline::{Finish, NEVER, Stop, Timeline};
use crate::game::Cell;
use crate::text::{Lang, tr};

/// As the page's script names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sign {
    Fatal,
    Stop,
    Crash,
    Hang,
}

/// A sign, its cell, and the second from which it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub sign: Sign,
    pub cell: Cell,
    pub second: u64,
}

impl Sign {
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn meaning(self, lang: Lang) -> String {
        match self {
            Self::Fatal => tr!(lang, "hit", "충돌"),
            Self::Stop => tr!(lang, "the program stops", "프로그램이 끝남"),
            Self::Crash => tr!(lang, "the program fails", "실행 오류"),
            Self::Hang => tr!(lang, "the program hangs", "프로그램이 끝나지 않음"),
        }
    }
}

impl Ending {
    /// None where the game can only be followed no further.
    pub fn of(timeline: &Timeline) -> Option<Self> {
        let sign = match timeline.finish {
            Finish::Hit { .. } => Sign::Fatal,
            Finish::Stopped(Stop::LeavesLoop) => Sign::Stop,
            Finish::Stopped(Stop::Crashes | Stop::CrashesOrHangs | Stop::OutOfBounds) => {
                Sign::Crash
            }
            Finish::Stopped(Stop::Hangs) => Sign::Hang,
            Finish::Stopped(Stop::ThroughWall | Stop::Unknown) => return None,
        };
        let cell = fatal_cell(timeline, NEVER).unwrap_or(timeline.frame(NEVER).head);
        Some(Self { sign, cell, second: timeline.last_second })
    }
}
