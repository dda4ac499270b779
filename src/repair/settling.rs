//! Chooses among the edits that pass the first games, and confirms the one that is offered.

use itertools::Itertools;

use super::Fix;
use super::branch::Branch;
use super::goal::Standing;
use super::search::Search;
use super::version::Version;
use crate::cases::suite_games;
use crate::check::{self, Options};
use crate::machine::{Error, Machine, Objection, Program};
use crate::mistakes::Observation;
use crate::source::Source;
use crate::watch::agreement;

/// The suite, and at least a thousand generated games.
const CONFIRMING_GAMES: u64 = 1300;
/// Far from any seed that a user would pass to the check itself.
const CONFIRMING_SEED: u64 = 0x5EED_0000_0000;
/// Seconds by which two right programs may differ in their watched state.
const CHANCE: usize = 3;
/// Watching one takes a build.
const MOST_RIVALS: usize = 3;

/// The games of a fix's last test. `number` counts the earlier ones, whose games the search has seen.
pub fn confirming(options: &Options, number: u64) -> Options {
    Options {
        games: Some(CONFIRMING_GAMES),
        duration: None,
        seed: CONFIRMING_SEED + number + 1,
        plays_on_after_objection: true,
        own_games: options.own_games.clone(),
    }
}

impl<M: Machine> Search<'_, M> {
    /// Takes at least one finalist. One that fails a game becomes a branch.
    pub(super) async fn settle(&mut self) -> Result<Option<Fix>, Error> {
        let mut rivals: Vec<Version<M::Binary>> = Vec::new();
        while rivals.len() < MOST_RIVALS
            && let Some(version) = self.finalists.pop_if(|next| {
                rivals.first().is_none_or(|best| {
                    best.rank.is_not_telling && best.rank.steps == next.rank.steps
                })
            })
        {
            let written = |version: &Version<_>| self.diff(&version.source).added_text();
            if !rivals.iter().map(written).contains(&written(&version)) {
                rivals.extend(self.passing_the_rest(version).await?);
            }
        }
        let mut agreements = Vec::new();
        for rival in rivals.iter().filter(|_| rivals.len() > 1) {
            agreements.push(agreement(self.program, &rival.source).await?);
        }
        if rivals.is_empty() {
            return Ok(None);
        }
        let most = agreements.iter().copied().max().unwrap_or(0);
        let best =
            rivals.remove(agreements.iter().position(|own| own + CHANCE >= most).unwrap_or(0));
        self.finalists.extend(rivals.into_iter().rev());
        let best = self.without_a_needless_step(best).await?;
        match self.confirm(best).await {
            Err(Error::Unable(_)) => Ok(None),
            confirmed => confirmed,
        }
    }

    async fn passing_the_rest(
        &mut self,
        version: Version<M::Binary>,
    ) -> Result<Option<Version<M::Binary>>, Error> {
        match self.first_miss(&version).await? {
            Some(Some(failed)) => self.go_on_from(version, failed, None),
            Some(None) => return Ok(Some(version)),
            None => {}
        }
        Ok(None)
    }

    /// Among the goal's games that it has not played yet. None if it cannot be run.
    async fn first_miss(
        &self,
        version: &Version<M::Binary>,
    ) -> Result<Option<Option<Observation>>, Error> {
        let games = [&self.goal.games()[version.standing.played..], &self.goal.rest()].concat();
        let replies = self.screening.replies_to(&version.runnable, &games, 1, true).await?;
        Ok(replies.map(|replies| {
            let mut played = games.iter().zip(replies);
            played
                .find(|(seen, reply)| seen.reply != *reply)
                .map(|(&seen, reply)| Observation { reply, ..seen.clone() })
        }))
    }

    fn go_on_from(
        &mut self,
        version: Version<M::Binary>,
        failed: Observation,
        objection: Option<Objection>,
    ) {
        let index = self.goal.add(failed.game);
        // Of those that fail one game, the first to come is the best.
        let earlier = self.branches[1..].iter().filter(|branch| {
            !branch.version.standing.passes(index) && branch.version.standing.played > index
        });
        let doubt = 2 * earlier.count() + 2 * usize::from(!version.is_classic());
        let standing = Standing {
            played: version.standing.played.max(index + 1),
            misses: vec![(index, failed.reply)],
        };
        let mut aim = self.branches[0].aim.without_lines();
        objection.iter().for_each(|objection| aim.add_objection(objection));
        self.branches.push(Branch::new(Version { standing, ..version }, aim, doubt));
    }

    /// An early step that came by chance may turn out not to be needed.
    async fn without_a_needless_step(
        &self,
        version: Version<M::Binary>,
    ) -> Result<Version<M::Binary>, Error> {
        if version.steps.len() < 2 {
            return Ok(version);
        }
        let (texts, steps): (Vec<_>, Vec<_>) =
            version.with_a_step_undone(&self.original.text).into_iter().unzip();
        let sources = texts.iter().map(|text| self.original.with_text(text)).collect_vec();
        let builds = self.screening.build(&version.source, &sources).await?;
        for ((source, steps), built) in sources.into_iter().zip(steps).zip(builds) {
            if let Ok(runnable) = built
                && let Some(fewer) = self.version(source, steps, runnable).await?
                && fewer.standing.misses.is_empty()
                && let Some(None) = self.first_miss(&fewer).await?
            {
                return Ok(fewer);
            }
        }
        Ok(version)
    }

    async fn confirm(&mut self, version: Version<M::Binary>) -> Result<Option<Fix>, Error> {
        let Some(mut program) = self.build(&version.source).await? else { return Ok(None) };
        // A new objection refuses the edit, so it needs no more games.
        let options = Options {
            plays_on_after_objection: self.objection.is_some(),
            ..confirming(self.options, self.confirmations)
        };
        let tested = check::test(&options, &mut program).await?;
        self.confirmations += 1;
        if let Some(failure) = tested.failure {
            let has_ended = !failure.reply.is_over_limit();
            let objection =
                program.sanitize(&Vec::from_iter(has_ended.then(|| failure.game.clone()))).await?;
            self.go_on_from(version, failure, objection);
            return Ok(None);
        }
        if let Some(objection) = tested.objection
            && !self.had_before(&objection).await?
        {
            return Ok(None);
        }
        let remedies = version.steps.iter().map(|step| step.remedy).collect();
        Ok(Some(Fix { diff: self.diff(&version.source), games: tested.games, remedies }))
    }

    /// Whether sanitizers raise the same objection to the unedited program.
    async fn had_before(&self, objection: &Objection) -> Result<bool, Error> {
        let words =
            |objection: &Objection| objection.what.replace(|mark: char| mark.is_ascii_digit(), "");
        if self.objection.is_some_and(|before| words(before) == words(objection)) {
            return Ok(true);
        }
        let Some(mut original) = self.build(self.original).await? else { return Ok(false) };
        let before = original.sanitize(&suite_games().collect_vec()).await?;
        Ok(before.is_some_and(|before| words(&before) == words(objection)))
    }

    /// None if the compiler refuses it.
    async fn build(&self, source: &Source) -> Result<Option<Program<M>>, Error> {
        Ok(Program::build(&self.program.machine, source, self.program.limits).await?.ok())
    }
}
