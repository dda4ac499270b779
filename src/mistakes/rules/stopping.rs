//! Ways in which a loop stops while the snake is alive.

use crate::mistakes::reply::{Prediction, Reply};
use crate::text::{Lang, tr};

/// A number of seconds that may depend on the board: `scale` × (N + `padding`)² + `plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub scale: i64,
    pub padding: i64,
    pub plus: i64,
}

impl Bound {
    pub const AREA: Self = Self { scale: 1, padding: 0, plus: 0 };

    pub const fn fixed(seconds: i64) -> Self {
        Self { scale: 0, padding: 0, plus: seconds }
    }

    pub fn on(self, size: i32) -> i64 {
        self.scale * (i64::from(size) + self.padding).pow(2) + self.plus
    }
}

/// As a program would write it: `100`, `N*N` or `2*(N+1)*(N+1)-1`.
impl std::fmt::Display for Bound {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { scale, padding, plus } = *self;
        let side = if padding == 0 { "N".to_owned() } else { format!("(N{padding:+})") };
        match scale {
            0 => return write!(out, "{plus}"),
            1 => write!(out, "{side}*{side}")?,
            _ => write!(out, "{scale}*{side}*{side}")?,
        }
        if plus == 0 { Ok(()) } else { write!(out, "{plus:+}") }
    }
}

/// No second after the bound is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeCap {
    pub bound: Bound,
    /// Every turn is played first, as when a made-up last turn ends the final run.
    pub only_final_run: bool,
    pub gives_up: GivesUp,
}

/// The loop stops this many seconds after the last turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AfterLastTurn {
    pub extra_seconds: u64,
    pub gives_up: GivesUp,
}

/// What a program does when it stops with the snake alive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GivesUp {
    /// It prints the last second that it played, plus this.
    Second(i64),
    Always(Reply),
    Abnormally,
}

impl GivesUp {
    pub fn after(&self, seconds: u64) -> Prediction {
        match self {
            Self::Second(plus) => {
                Prediction::Exactly(Reply::Number((seconds as i64).saturating_add(*plus)))
            }
            Self::Always(reply) => Prediction::Exactly(reply.clone()),
            Self::Abnormally => Prediction::Abnormal,
        }
    }

    /// The end of a sentence that says when it stops.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Second(_) => {
                tr!(lang, "and prints the current second", "그때의 시각을 출력합니다")
            }
            Self::Always(Reply::Silence) => {
                tr!(lang, "and prints nothing", "아무것도 출력하지 않습니다")
            }
            Self::Always(reply) => {
                tr!(lang, "and prints {}", "항상 같은 값({})을 출력합니다", reply.describe(lang))
            }
            Self::Abnormally => {
                tr!(lang, "and crashes or hangs", "비정상 종료하거나 끝나지 않습니다")
            }
        }
    }
}

/// The stack of a program that makes one more call each second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    EndsAfter(u64),
    /// It may run out in any game longer than [`Self::SMALLEST`].
    MayEnd,
}

impl Stack {
    /// Seconds. Python's default of 1,000 calls is the smallest stack, and a second may take a few.
    pub const SMALLEST: u64 = 250;
}
