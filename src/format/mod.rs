//! Bytes to games and back: a forgiving reader, a strict validator, and a writer.

mod clean;
mod decode;
pub mod error;
mod grammar;
mod label;
mod lexer;
mod reader;
#[cfg(test)]
mod tests;
#[cfg(feature = "checker")]
pub mod validate;
mod write;

#[cfg(feature = "checker")]
pub use decode::{decode, decode_with_encoding};
pub use error::ReadError;
#[cfg(feature = "checker")]
pub use lexer::is_invisible;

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

/// Reads every game in a text, in time and memory linear in its size. There is at least one.
///
/// It takes UTF-8, UTF-16 and CP949, any line ends and spacing, and passes over titles, prose and
/// code between games. Nothing inside a game is skipped or guessed.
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
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::nowhere(error::Cause::TooLarge));
    }
    if problem == Problem::Boj3190
        && let Some(game) = clean::read(bytes)
    {
        return Ok(vec![Entry { game, stated_answer: None }]);
    }
    reader::read(&decode::decode(bytes), problem)
}
