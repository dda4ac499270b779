//! Results in words: a check's report as text, JSON or a page, and the other commands' texts.

pub mod explanation;
mod findings;
pub mod json;
pub mod lesson;
pub mod page;
pub mod screen;
pub mod table;
mod verdict;
mod warnings;
