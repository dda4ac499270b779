//! Results in words: a check's report as text, JSON or a page, and the other commands' texts.

mod clue;
mod errors;
pub mod explanation;
mod findings;
pub mod fix;
pub mod json;
pub mod lesson;
pub mod page;
pub mod screen;
pub mod table;
pub mod transcript;
mod verdict;
mod warnings;
