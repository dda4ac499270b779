//! Builds a watched copy, and runs it.

use std::time::Duration;

use itertools::Itertools;

use super::outline::{Kind, Outline};
use super::probes::{Probe, Right};
use super::recorders::{Plan, watched_copy};
use super::roles::Roles;
use super::trace::{Trace, Write};
use super::{MANY_SECONDS, probes};
use crate::game::Game;
use crate::machine::{
    Ending, Error, Execution, Limits, MEGABYTE, Machine, Output, Program, Ran, Style,
};
use crate::source::Source;

/// Steps that are recorded: for reading the input, and for each second.
const STEPS_TO_START: usize = 2000;
const STEPS_A_SECOND: usize = 150;
const TIME_FOR_A_PROBE: Duration = Duration::from_secs(2);
const TIME_FOR_A_LARGE_GAME: Duration = Duration::from_secs(10);
const MOST_OUTPUT: usize = 32 << 20;

pub struct Watcher<'a, M: Machine> {
    pub program: &'a Program<M>,
    pub source: &'a Source,
    pub outline: &'a Outline<'a>,
    /// The program does not end by itself, so the recorder ends it.
    pub stops: bool,
    pub style: Style,
}

impl<M: Machine> Watcher<'_, M> {
    /// Up to the first game that hangs. None if the copy cannot be built.
    pub async fn record(
        &self,
        games: &[Game],
        is_recorded: &dyn Fn(usize, usize) -> bool,
    ) -> Result<Option<Vec<Ran>>, Error> {
        let most = |measure: fn(&Game) -> usize| games.iter().map(measure).max().unwrap_or(0);
        let side = most(|game| game.size().max(probes::SIDE) as usize) + 2;
        let seconds = most(|game| crate::solve(game).answer.max(probes::SECONDS) as usize);
        // A program may look at every cell of its body in each second.
        let length = most(|game| crate::solve(game).length as usize);
        let plan = Plan {
            side,
            length: side + seconds.max(most(|game| game.apples().len())),
            steps: STEPS_TO_START + 3 * side * side + seconds * (STEPS_A_SECOND + 4 * length),
            stops: self.stops,
            is_recorded,
        };
        let copy = self.source.with_text(&watched_copy(self.outline, &plan));
        let time = if games.len() > 1 {
            self.program.limits.time.min(TIME_FOR_A_PROBE)
        } else {
            TIME_FOR_A_LARGE_GAME
        };
        let limits = Limits {
            time,
            memory: 1024 * MEGABYTE,
            output: MOST_OUTPUT as u64,
            kept_output: MOST_OUTPUT,
        };
        self.program.play_copy((&copy, self.style), games, limits).await
    }

    /// From runs that start with the probes. None unless each has a trace.
    pub fn probes(&self, runs: &[Ran]) -> Option<Vec<Probe>> {
        let probe = |(index, game)| {
            Some(Probe { right: Right::of(game), trace: self.trace(game, runs.get(index)?)? })
        };
        probes::games().iter().enumerate().map(probe).collect()
    }

    /// A large game, with only the followed variables and those that are small.
    pub async fn record_roles(
        &self,
        game: &Game,
        roles: &Roles,
        probes: &[Probe],
    ) -> Result<Option<Ran>, Error> {
        let is_small = |variable: usize| {
            let mut writes = probes.iter().flat_map(|probe| &probe.trace.writes[variable]);
            writes.all(|Write { value, .. }| {
                value.numbers().len() <= 3 && value.items().is_none_or(|items| items.len() <= 3)
            })
        };
        let small = (0..self.outline.variables.0.len())
            .filter(|&variable| is_small(variable))
            .collect_vec();
        let followed = roles.places().iter().map(|place| place.variable).collect_vec();
        let is_short = crate::solve(game).answer <= MANY_SECONDS;
        let is_recorded = |number: usize, variable: usize| {
            let step = &self.outline.steps[number];
            let starts_a_second = roles.head.steps.contains(&number);
            match small.contains(&variable) {
                true => {
                    starts_a_second || step.kind != Kind::Entry || step.mentions.contains(&variable)
                }
                false => {
                    followed.contains(&variable)
                        && (starts_a_second || (is_short && step.kind != Kind::Entry))
                }
            }
        };
        Ok(self
            .record(std::slice::from_ref(game), &is_recorded)
            .await?
            .and_then(|mut runs| runs.pop()))
    }

    pub fn trace(&self, game: &Game, ran: &Ran) -> Option<Trace> {
        let execution = ran.as_ref().ok()?;
        let mut trace = Trace::read(&execution.stdout.text(), self.outline, game.size())?;
        trace.is_cut |= !matches!(execution.ending, Ending::Exited(_));
        Some(trace)
    }
}

pub fn replies_alike(trace: &Trace, ran: &Ran, original: &Execution) -> bool {
    let Ok(copy) = ran else { return false };
    if original.reply().is_over_limit() {
        return trace.is_cut;
    }
    let mut stdout = Output::keeping(MOST_OUTPUT);
    stdout.push(trace.printed(0..trace.end()).as_bytes());
    Execution { stdout, ..copy.clone() }.reply() == original.reply()
}
