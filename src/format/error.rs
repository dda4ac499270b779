//! Why a text was refused, and where.

use std::fmt;
use std::ops::Range;

use super::lexer::is_line_end;
use crate::game::{Field, InvalidGame};

/// What the grammar wanted next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Number(Field),
    Side,
}

impl fmt::Display for Wanted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(field) => write!(out, "a number for `{}`", field.symbol()),
            Self::Side => out.write_str("a direction letter"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the text holds no game")]
    NoGame,
    #[error("the text is larger than 1 GiB")]
    TooLarge,
    #[error("expected {0}")]
    Unexpected(Wanted),
    #[error("the text ends before {0}")]
    EndsEarly(Wanted),
    #[error("`{}` is not in {:?}", .0.symbol(), .0.solvable())]
    OutOfRange(Field),
    #[error("`{}` is {stated}, but the lines that follow number {found}", field.symbol())]
    WrongCount { field: Field, stated: u64, found: u64 },
    #[error("an apple is off the board of size {size}")]
    OffBoard { size: u64, zero: bool },
    #[error("this number is neither a game nor the answer to one")]
    StrayNumber,
    #[error("this is either N and K, or an apple whose N and K stand among words")]
    CountsAmongWords,
    #[error("{0}")]
    Invalid(InvalidGame),
}

/// A cause, and the bytes of the decoded text that it is about.
#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub span: Range<usize>,
}

/// A line, cut down to what can be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub excerpt: String,
    /// Bytes of `excerpt`.
    pub span: Range<usize>,
}

impl Place {
    pub fn find(text: &str, span: Range<usize>) -> Self {
        Self::on_line(Self::line_of(text, span.start), text, span)
    }

    pub fn line_of(text: &str, at: usize) -> usize {
        1 + text[..at].matches(is_line_end).count() - text[..at].matches("\r\n").count()
    }

    pub fn on_line(line: usize, text: &str, span: Range<usize>) -> Self {
        fn clip(characters: impl Iterator<Item = char>) -> Vec<char> {
            const SHOWN: usize = 30;
            let mut kept: Vec<char> =
                characters.take_while(|&c| !is_line_end(c)).take(SHOWN + 1).collect();
            if kept.len() > SHOWN {
                kept[SHOWN] = '…';
            }
            kept
        }
        let mut excerpt: String = clip(text[..span.start].chars().rev()).iter().rev().collect();
        let start = excerpt.len();
        excerpt.extend(clip(text[span.clone()].chars()));
        let end = excerpt.len();
        excerpt.extend(clip(text[span.end..].chars()));
        Self { line, excerpt, span: start..end }
    }
}

/// Why [`read`](crate::read) refused a text. `Display` gives the line and the cause in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) cause: Cause,
    pub(crate) place: Option<Place>,
}

impl ReadError {
    pub(crate) fn nowhere(cause: Cause) -> Self {
        Self { cause, place: None }
    }

    /// The line at fault, counted from 1, unless the fault is in the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => self.cause.fmt(out),
        }
    }
}

impl std::error::Error for ReadError {}
