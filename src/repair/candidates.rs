//! The edits of one source that are still to be tried. Their texts are made a few at a time, since
//! all at once could fill the memory.

use std::collections::VecDeque;

use itertools::Itertools;

use super::aim::{Aim, Round};
use crate::machine::{Error, Machine};
use crate::remedies::{self, Remedy};
use crate::source::{Edit, Source};

/// One edit, of the text that the steps before it have made.
#[derive(Clone)]
pub struct Step {
    pub remedy: &'static Remedy,
    pub edit: Edit,
}

pub struct Candidates(VecDeque<(Round, Step)>);

impl Candidates {
    pub fn new(machine: &impl Machine, source: &Source, aim: &Aim) -> Result<Self, Error> {
        let code = source.code();
        let mut steps = Vec::new();
        for &remedy in remedies::ALL.iter().filter(|remedy| aim.allows(remedy)) {
            machine.may_go_on()?;
            let edits = remedy.all_edits(code).into_iter();
            steps.extend(edits.map(|edit| (aim.order(remedy, &edit, code), Step { remedy, edit })));
        }
        let sorted = steps.into_iter().sorted_by_key(|(order, _)| *order);
        Ok(Self(sorted.map(|((round, _), step)| (round, step)).collect()))
    }

    /// That of the next one.
    pub fn round(&self) -> Option<Round> {
        self.0.front().map(|&(round, _)| round)
    }

    /// The next one, if it is of that round.
    pub fn next_in(&mut self, round: Round) -> Option<Step> {
        self.0.pop_front_if(|(own, _)| *own == round).map(|(_, step)| step)
    }
}
