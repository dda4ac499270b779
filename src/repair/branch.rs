//! A source that the search may go on from, and how much it doubts that source.

use super::aim::{Aim, Round};
use super::candidates::{Candidates, Step};
use super::goal::Nearness;
use super::version::Version;
use crate::remedies::{Kind, enlarge_array};

const MOST_STEPS: usize = 5;
/// What each reason to doubt a step adds: it is not the best of its round, it is no clean gain,
/// nothing explains it, or it is a wide edit.
pub const DOUBT: usize = 2;

pub struct Branch<B> {
    pub version: Version<B>,
    pub aim: Aim,
    /// None until it is first gone on from.
    pub candidates: Option<Candidates>,
    /// Classic edits after which it gives another wrong number to its first failed game.
    pub changed: Vec<Version<B>>,
    pub doubt: usize,
}

impl<B> Branch<B> {
    pub fn new(version: Version<B>, aim: Aim, doubt: usize) -> Self {
        Self { version, aim, candidates: None, changed: Vec::new(), doubt }
    }

    /// Whether something else than the games speaks for the last step of that edited form of it.
    pub fn explains(&self, edited: &Version<B>) -> bool {
        let gave_no_number = Nearness::of(&self.version.standing.misses[0].1) < Nearness::Number;
        edited.steps.last().is_some_and(|&Step { remedy, .. }| match remedy.kind {
            Kind::Telling => true,
            // More room ends a crash whatever its cause.
            Kind::Classic if remedy == &enlarge_array::REMEDY => self.aim.named.contains(&remedy),
            Kind::Classic => gave_no_number || self.aim.named.contains(&remedy),
            Kind::General | Kind::Wide => false,
        })
    }

    /// None if all its edits have been tried.
    pub fn round(&self) -> Option<Round> {
        let first = (self.version.steps.len() < MOST_STEPS).then_some(Round::Named);
        self.candidates.as_ref().map_or(first, Candidates::round)
    }

    /// With that of the edits in that round.
    pub fn doubt_of(&self, round: Round) -> usize {
        let more = match round {
            Round::Named => 0,
            Round::Likely => 1,
            Round::Possible => 2,
            Round::Unlikely => 4,
            Round::Rest => 8,
        };
        self.doubt + more
    }
}
