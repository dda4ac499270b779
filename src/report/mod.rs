//! Results in words: a check's report as text, JSON, CSV or a page, and the other commands' texts.

pub mod change;
pub mod checklist;
mod clue;
pub mod difference;
pub mod errors;
pub mod explanation;
pub mod findings;
pub mod fix;
pub mod index;
pub mod json;
pub mod lesson;
pub mod page;
pub mod private;
mod remarks;
pub mod row;
pub mod screen;
pub mod spreadsheet;
pub mod submission;
pub mod table;
mod totals;
pub mod transcript;
pub mod unable;
pub mod verdict;
pub mod warnings;
