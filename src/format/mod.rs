//! Bytes to games and back: a forgiving reader, a strict validator, and a writer.

mod block;
mod clean;
mod decode;
pub mod error;
mod grammar;
mod label;
mod lexer;
mod pieces;
mod reader;
#[cfg(test)]
mod tests;
mod unwrap;
#[cfg(feature = "checker")]
pub mod validate;
#[cfg(test)]
mod wrapped_tests;
mod write;

#[cfg(feature = "checker")]
pub use decode::{decode, decode_with_encoding};
pub use error::ReadError;
#[cfg(feature = "checker")]
pub use lexer::is_invisible;

use std::ops::RangeInclusive;

use crate::game::{Game, Problem};

/// The most that [`read`] takes.
pub const MAX_BYTES: u64 = 1 << 30;

/// A game found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game.
    pub game: Game,
    /// The answer that the text gives right after it, which may be wrong.
    pub stated_answer: Option<u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    pub entries: Vec<Entry>,
    pub passed_over: PassedOver,
}

/// The lines of numbers that are no game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PassedOver {
    pub lines: Vec<RangeInclusive<usize>>,
    pub has_more: bool,
}

/// Reads every game in a text, in time and memory linear in its size. There is at least one.
///
/// It takes UTF-8, UTF-16 and CP949, and any line ends and spacing. It finds games in comments and
/// strings too, and passes over titles, prose, code and other numbers between them. A game whose
/// lines do not add up is refused.
///
/// ```
/// let post = "# A short one\r\n4 0 2\r\n3 d\r\n5 R\r\noutput: 9\r\n";
/// let entries = baem::read(post.as_bytes(), baem::Problem::Boj3190)?;
/// assert_eq!(entries[0].game.to_string(), "4\n0\n2\n3 D\n5 D\n");
/// assert_eq!(entries[0].stated_answer, Some(9));
/// # Ok::<(), baem::ReadError>(())
/// ```
///
/// # Errors
///
/// If the text has no game, has no single meaning, breaks a limit of [`Game::new`], or is larger
/// than 1 GiB.
pub fn read(bytes: &[u8], problem: Problem) -> Result<Vec<Entry>, ReadError> {
    read_fully(bytes, problem).map(|reading| reading.entries)
}

pub fn read_fully(bytes: &[u8], problem: Problem) -> Result<Reading, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::nowhere(error::Cause::TooLarge));
    }
    if problem == Problem::Boj3190
        && let Some(game) = clean::read(bytes)
    {
        let entries = vec![Entry { game, stated_answer: None }];
        return Ok(Reading { entries, passed_over: PassedOver::default() });
    }
    reader::read(&decode::decode(bytes), problem)
}
