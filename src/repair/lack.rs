//! What a program's design lacks, where no small edit could make up for it.

use crate::check::Report;
use crate::engine::End;
use crate::remedies::keeps_cells_in_order;
use crate::source::Code;
use crate::watch::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// Nothing holds the body.
    Body,
    /// A grid holds it, and nothing says which cell is the tail.
    Order,
}

impl Lack {
    /// The watched run and the source must agree on it.
    pub fn of(report: &Report) -> Option<Self> {
        let failure = report.failure()?;
        let watched = failure.watched.as_ref().filter(|watched| !watched.keeps_order)?;
        let syntax = report.syntax?;
        if keeps_cells_in_order(&Code::parse(syntax, failure.source.as_ref()?)) {
            return None;
        }
        let has_body = watched.seconds.iter().any(|second| second.snake.is_some());
        let guesses = report
            .mistakes()
            .iter()
            .any(|mistake| ["tail-guessed", "clears-behind-head"].contains(&mistake.id));
        match failure.difference()?.fact {
            Fact::GoesOn { end: End::Body, .. } if !has_body => Some(Self::Body),
            _ if guesses && !report.is_ambiguous() => Some(Self::Order),
            _ => None,
        }
    }
}
