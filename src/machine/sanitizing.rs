//! A second build of a C or C++ solution, which stops at undefined behaviour.

use itertools::Itertools;

use super::{Built, Ending, Error, Execution, MEGABYTE, Machine, Objection, Order, Program};
use super::{Ran, Remark, Style};
use crate::game::Game;
use crate::source::{Source, Syntax};

/// Why undefined behaviour may have gone unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The compiler has no sanitizers.
    OnlyAssertions,
    CannotRun,
    Hangs,
}

/// It is built when it is first needed, since that takes seconds.
pub struct Sanitized<B> {
    binary: Option<B>,
    /// Those that are still to be tried, each with the gap that it leaves if it fails.
    styles: &'static [(Style, Gap)],
    gap: Option<Gap>,
    said: String,
    /// The game of the last objection.
    objected: Option<Game>,
}

impl<B> Default for Sanitized<B> {
    fn default() -> Self {
        Self { binary: None, styles: &[], gap: None, said: String::new(), objected: None }
    }
}

impl<B> Sanitized<B> {
    pub fn of(source: &Source) -> Self {
        let styles = &[(Style::Sanitized, Gap::OnlyAssertions), (Style::Asserting, Gap::CannotRun)];
        let is_c = matches!(source.syntax, Some(Syntax::C | Syntax::Cpp));
        Self { styles: if is_c { styles } else { &[] }, ..Self::default() }
    }

    pub fn next_style(&self) -> Option<Style> {
        self.styles.first().filter(|_| self.binary.is_none()).map(|&(style, _)| style)
    }

    /// Takes what came of building in the next style.
    pub fn take(&mut self, built: Built<B>) {
        self.binary = built.binary.ok();
        self.said = built.said;
        if self.binary.is_none() {
            self.gap = self.styles.split_off_first().map(|&(_, gap)| gap);
        }
    }
}

impl<M: Machine> Program<M> {
    /// None before it has been sanitized.
    pub fn remarks(&self) -> Vec<Remark> {
        self.source
            .iter()
            .flat_map(|source| Remark::all(&self.sanitized.said, source.code()))
            .collect()
    }

    /// That of the build which works, if one does.
    pub fn sanitized_style(&self) -> Option<Style> {
        self.sanitized.binary.as_ref().and(self.sanitized.styles.first()).map(|&(style, _)| style)
    }

    pub fn objected_game(&self) -> Option<&Game> {
        self.sanitized.objected.as_ref()
    }

    /// The first objection that sanitizers raise to these games, if the language has any.
    pub async fn sanitize(&mut self, games: &[Game]) -> Result<Option<Objection>, Error> {
        while let (Some(style), Some(source)) = (self.sanitized.next_style(), &self.source) {
            let order = Order { source: &source.portable(), style };
            self.sanitized.take(self.machine.build(&[order]).await?.remove(0));
        }
        self.gap = self.gap.or(self.sanitized.gap);
        let Some(binary) = &self.sanitized.binary else { return Ok(None) };
        // Sanitizers slow a program down, and need much memory of their own.
        let mut runs =
            games.iter().map(|game| self.run(binary, game, self.limits.time * 3)).collect_vec();
        runs.iter_mut().for_each(|run| run.limits.memory = 4096 * MEGABYTE);
        let has_ended = |execution: &Execution| matches!(execution.ending, Ending::Exited(_));
        let goes_on = |ran: &Ran| {
            ran.as_ref().is_ok_and(|ran| has_ended(ran) && Objection::of(ran).is_none())
        };
        let all = self.machine.run(&runs, |_, ran| !goes_on(ran)).await?;
        let objection = all.iter().flatten().last().and_then(Objection::of);
        // A single game may be the one that the program fails anyway.
        let never_works = all.len() > 1 && !all.iter().flatten().any(Execution::succeeded);
        match all.last().filter(|_| objection.is_none()) {
            Some(Ok(last)) if !has_ended(last) => self.gap = Some(Gap::Hangs),
            Some(last) if last.is_err() || never_works => self.gap = Some(Gap::CannotRun),
            Some(_) | None => {}
        }
        if objection.is_some() {
            self.sanitized.objected = games.get(all.len() - 1).cloned();
        }
        Ok(objection)
    }
}
