//! Text for people: two languages, safe printing, and the words for games and their files.

mod lang;
pub mod play;
pub mod reading;
mod safe;
mod styled;

pub(crate) use lang::tr;
pub use lang::{Lang, Phrase, counted, phrase};
pub use safe::{clipped, escape, padded, printable};
pub use styled::{Document, Ink, Line, Piece, Section, line, wrap};
