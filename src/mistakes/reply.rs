//! What a program did with a game, and what a model says that it will do.

use crate::engine::{Outcome, solve};
use crate::game::Game;
use crate::text::{Lang, clipped, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    /// A last line that is not a number as a judge would spell it.
    Text(String),
    Silence,
    Crash,
    /// A crash whose message says that the calls went too deep.
    OutOfStack,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Reply {
    pub fn printed(line: &str) -> Self {
        match line.parse::<i64>() {
            Ok(number) if number.to_string() == line => Self::Number(number),
            _ if line.is_empty() => Self::Silence,
            _ => Self::Text(line.to_owned()),
        }
    }

    /// The ways of printing no answer: nothing, or the result of a function that returns none.
    pub fn absent() -> [Self; 3] {
        ["", "None", "undefined"].map(Self::printed)
    }

    /// As a word of a command. Other text than `None` and `undefined` has no spelling.
    pub fn spelling(&self) -> Option<String> {
        Some(match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => return Self::absent().contains(self).then(|| text.clone()),
            Self::Silence => "nothing".into(),
            Self::Crash | Self::OutOfStack => "crash".into(),
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit => "timeout".into(),
        })
    }

    pub fn from_spelling(word: &str) -> Option<Self> {
        let mut others = Self::absent().into_iter().chain([Self::Crash, Self::TimeLimit]);
        let number = word.parse().ok().map(Self::Number);
        number.or_else(|| others.find(|reply| reply.spelling().as_deref() == Some(word)))
    }

    pub fn is(&self, answer: u64) -> bool {
        *self == Self::Number(answer as i64)
    }

    /// The program crashed, or was stopped at a limit.
    pub fn is_abnormal(&self) -> bool {
        matches!(self, Self::Crash | Self::OutOfStack) || self.is_over_limit()
    }

    /// Which limit an endless program reaches first may depend on the machine.
    pub fn is_over_limit(&self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => format!("\"{}\"", clipped(text, 60)),
            Self::Silence => tr!(lang, "no output", "출력 없음"),
            Self::Crash | Self::OutOfStack => tr!(lang, "a crash", "비정상 종료"),
            Self::TimeLimit => tr!(lang, "no end within the time limit", "시간 초과"),
            Self::MemoryLimit => tr!(lang, "too much memory", "메모리 초과"),
            Self::OutputLimit => tr!(lang, "too much output", "출력 초과"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Exactly(Reply),
    /// That reply, unless the stack runs out first.
    UnlessOutOfStack(Reply),
    /// A crash or a hang.
    Abnormal,
    /// It indexes outside an array in this second, and then very likely fails.
    OutOfBounds(u64),
    /// Anything but a number below this. It is `i64::MIN` where nothing at all is known.
    AtLeast(i64),
}

impl Prediction {
    pub const ANYTHING: Self = Self::AtLeast(i64::MIN);

    pub fn allows(&self, reply: &Reply) -> bool {
        match (self, reply) {
            (Self::Exactly(expected), _) => expected == reply,
            (Self::UnlessOutOfStack(expected), _) => {
                expected == reply || *reply == Reply::OutOfStack
            }
            (Self::Abnormal, _) => reply.is_abnormal(),
            (&Self::OutOfBounds(second), &Reply::Number(number)) => {
                second == 0 || number >= second as i64 - 1
            }
            (Self::AtLeast(least), Reply::Number(number)) => number >= least,
            (Self::OutOfBounds(_) | Self::AtLeast(_), _) => true,
        }
    }

    /// Whether this commits to a failure. Leaving an array just before the end may do no harm.
    pub fn is_failure(&self, answer: u64) -> bool {
        match self {
            Self::Exactly(reply) | Self::UnlessOutOfStack(reply) => !reply.is(answer),
            Self::Abnormal => true,
            Self::OutOfBounds(second) => second + 1 != answer,
            Self::AtLeast(_) => false,
        }
    }

    pub fn is_pass(&self, answer: u64) -> bool {
        matches!(self, Self::Exactly(reply) if reply.is(answer))
    }

    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Exactly(reply) => reply.describe(lang),
            Self::Abnormal => tr!(lang, "a crash or a hang", "비정상 종료 또는 무한 반복"),
            Self::OutOfBounds(_) => {
                tr!(lang, "a crash or a wrong number", "비정상 종료 또는 엉뚱한 값")
            }
            Self::AtLeast(_) | Self::UnlessOutOfStack(_) => {
                tr!(lang, "it depends on the program", "프로그램마다 다름")
            }
        }
    }
}

/// A game, how it really ends, and a program's reply to it.
#[derive(Clone, Debug)]
pub struct Observation {
    pub game: Game,
    pub right: Outcome,
    pub reply: Reply,
}

impl Observation {
    pub fn new(game: Game, reply: Reply) -> Self {
        Self { right: solve(&game), game, reply }
    }

    pub fn is_failure(&self) -> bool {
        !self.reply.is(self.right.answer)
    }
}
