//! The part of a fix that is offered if no whole one is found.

use std::cmp::Reverse;

use super::branch::DOUBT;
use super::search::Search;
use super::version::Version;
use super::{Gain, Repair};
use crate::machine::{Error, Machine};
use crate::watch::agreement;

impl<M: Machine> Search<'_, M> {
    pub fn offer_an_explained_part(&mut self) {
        self.progress.partial = self.best_part(0).map(|part| self.partial(part));
    }

    /// The furthest source with no more doubt than that.
    fn best_part(&self, most_doubt: usize) -> Option<&Version<M::Binary>> {
        let first = &self.branches[0].version.standing;
        let branches = self.branches[1..].iter().filter(|branch| branch.doubt <= most_doubt);
        let versions = branches.map(|branch| &branch.version);
        let versions = versions.filter(|version| self.goal.is_clean_gain(first, &version.standing));
        versions.min_by_key(|version| (Reverse(version.standing.score()), version.rank))
    }

    /// An edit that nothing explains may pass games by chance, so the watched state must be better too.
    pub async fn offer_an_unexplained_part(&mut self) -> Result<(), Error> {
        let explained = self.best_part(0).map_or(self.original, |part| &part.source);
        let is_further =
            |part: &&Version<_>| part.source.text != explained.text && !part.rank.is_not_in_place;
        let Some(part) = self.best_part(DOUBT).filter(is_further) else { return Ok(()) };
        if agreement(self.program, &part.source).await? > agreement(self.program, explained).await?
        {
            self.progress.partial = Some(self.partial(part));
        }
        Ok(())
    }

    fn partial(&self, part: &Version<M::Binary>) -> Repair {
        Repair::Partial { diff: self.diff(&part.source), gain: Gain::PassesMore }
    }
}
