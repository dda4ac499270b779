//! From a source and a game to the program's own snake, and its first difference.
//!
//! 1. [`outline`] lists the source's steps and variables, and [`recorders`] makes a copy that tells
//!    of each step and of each change. It needs no debugger, so it runs in a browser too.
//! 2. The copy plays a few [`probes`], and [`roles`] finds in their traces which variable is the
//!    head, the body, the apples, the heading and the clock.
//! 3. It plays the game in question. [`following`] reads that by seconds, and [`difference`] walks
//!    back from what goes wrong to the second in which that began.
//!
//! No verdict comes from the copy. If it replies otherwise than the program, or the head is not
//! sure, nothing is said.

mod causes;
mod difference;
mod following;
mod outline;
mod probes;
mod recorders;
mod roles;
mod trace;
mod value;
mod variables;
mod watched;

use std::time::Duration;

use itertools::Itertools;

pub use causes::{Cause, Shown, Test, Values};
pub use difference::{Difference, Fact};
pub use watched::{Activity, Second, Watched};

use crate::game::Game;
use crate::machine::{Ending, Error, Execution, Limits, MEGABYTE, Machine, Output, Program, Ran};
use crate::mistakes::{Observation, Reply};
use crate::source::Source;
use following::Following;
use outline::{Kind, Outline};
use probes::Right;
use recorders::{Plan, watched_copy};
use roles::{Probe, Roles};
use trace::Trace;

/// A larger game gets a second copy, which records only what the probes have shown to matter.
const SMALL_SIDE: i32 = 12;
const FEW_SECONDS: u64 = 60;
/// In a longer one, lists are recorded only once a second.
const MANY_SECONDS: u64 = 1000;
/// Steps that are recorded: for reading the input, and for each second.
const STEPS_TO_START: usize = 2000;
const STEPS_A_SECOND: usize = 150;
/// More variables and steps than any real solution has. The copy grows with their product.
const MOST_VARIABLES: usize = 300;
const MOST_STEPS: usize = 1500;
const MOST_OUTPUT: usize = 32 << 20;

/// `execution` is the program's own on this game, and `seen` has what counts as its reply.
pub async fn watch<M: Machine>(
    program: &Program<M>,
    seen: &Observation,
    execution: &Execution,
) -> Result<Option<Watched>, Error> {
    let is_suitable = |source: &&Source| {
        source.syntax.is_some() && source.code().excess.is_none() && source.risk().is_none()
    };
    let Some(source) = program.source.as_ref().filter(is_suitable).map(Source::portable) else {
        return Ok(None);
    };
    let outline = Outline::of(source.code());
    if outline.variables.0.len() > MOST_VARIABLES || outline.steps.len() > MOST_STEPS {
        return Ok(None);
    }
    // A long game that is too slow would be too slow again.
    if execution.reply().is_over_limit() && seen.right.answer > MANY_SECONDS {
        return Ok(None);
    }
    let watcher = Watcher {
        program,
        source: &source,
        outline: &outline,
        stops: execution.reply().is_over_limit(),
    };
    let game = &seen.game;
    let is_small = game.size() <= SMALL_SIDE && seen.right.answer <= FEW_SECONDS;
    let mut games = probes::games();
    games.extend(is_small.then(|| game.clone()));
    let Some(mut runs) = watcher.record(&games, &|_, _| true).await? else { return Ok(None) };
    let mut own = if is_small { runs.pop() } else { None };
    let probe = |(game, ran): (&Game, &Ran)| {
        Some(Probe { right: Right::of(game), trace: watcher.trace(game, ran)? })
    };
    let probes: Option<Vec<Probe>> = games.iter().zip(&runs).map(probe).collect();
    let roles = probes.as_ref().and_then(|probes| Roles::find(&outline, probes));

    if let (None, Some(roles), Some(probes)) = (&own, &roles, &probes) {
        let is_scalar = |variable: usize| {
            probes.iter().flat_map(|probe| &probe.trace.writes[variable]).all(|write| {
                write.value.numbers().len() <= 3
                    && write.value.items().is_none_or(|items| items.len() <= 3)
            })
        };
        let scalars =
            (0..outline.variables.0.len()).filter(|&variable| is_scalar(variable)).collect_vec();
        let followed = roles.places().iter().map(|place| place.variable).collect_vec();
        let is_recorded = |step: usize, variable: usize| {
            let is_entry = outline.steps[step].kind == Kind::Entry;
            let is_detailed = !is_entry && seen.right.answer <= MANY_SECONDS;
            match scalars.contains(&variable) {
                true => {
                    !is_entry
                        || roles.head.steps.contains(&step)
                        || outline.steps[step].mentions.contains(&variable)
                }
                false => {
                    followed.contains(&variable)
                        && (is_detailed || roles.head.steps.contains(&step))
                }
            }
        };
        own = watcher
            .record(std::slice::from_ref(game), &is_recorded)
            .await?
            .and_then(|mut runs| runs.pop());
    }
    let Some(trace) = own.and_then(|ran| {
        watcher.trace(game, &ran).filter(|trace| replies_alike(trace, &ran, execution))
    }) else {
        return Ok(None);
    };

    let right = Right::of(game);
    let crash_lines = execution.lines_named(&source.name);
    if let Some(game) =
        roles.as_ref().and_then(|roles| Following::new(&outline, roles, &right, &trace))
    {
        // Right programs keep all sorts of things, so only a game that fails is compared.
        let difference =
            seen.is_failure().then(|| game.difference(&seen.reply, &crash_lines)).flatten();
        let passes = |Probe { right, trace }: &Probe| {
            let printed = trace.printed(0..trace.end());
            printed.split_whitespace().last() == Some(&right.answer().to_string())
        };
        let watched = game.watched(difference);
        let seems_right = !seen.is_failure() && probes.iter().flatten().all(passes);
        return Ok(if seems_right { watched.where_it_is(&right) } else { Some(watched) });
    }
    let cause = match seen.reply {
        Reply::Crash => causes::failing_step(&outline, &trace, &crash_lines)
            .map(|step| causes::crash(&outline, &trace, step)),
        ref reply => causes::spinning(&outline, &trace, None).filter(|_| reply.is_over_limit()),
    };
    Ok(cause.map(|cause| Watched { cause: Some(cause), ..Watched::default() }))
}

struct Watcher<'a, M: Machine> {
    program: &'a Program<M>,
    source: &'a Source,
    outline: &'a Outline<'a>,
    /// The program does not end by itself, so the recorder ends it.
    stops: bool,
}

impl<M: Machine> Watcher<'_, M> {
    /// None if the copy cannot be built.
    async fn record(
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
        let time = if games.len() > 1 { Duration::from_secs(2) } else { Duration::from_secs(10) };
        let limits = Limits {
            time,
            memory: 1024 * MEGABYTE,
            output: MOST_OUTPUT as u64,
            kept_output: MOST_OUTPUT,
        };
        self.program.play_copy(&copy, games, limits).await
    }

    fn trace(&self, game: &Game, ran: &Ran) -> Option<Trace> {
        let execution = ran.as_ref().ok()?;
        let mut trace = Trace::read(&execution.stdout.text(), self.outline, game.size())?;
        trace.is_cut |= !matches!(execution.ending, Ending::Exited(_));
        Some(trace)
    }
}

fn replies_alike(trace: &Trace, ran: &Ran, original: &Execution) -> bool {
    let Ok(copy) = ran else { return false };
    if original.reply().is_over_limit() {
        return trace.is_cut;
    }
    let mut stdout = Output::keeping(MOST_OUTPUT);
    stdout.push(trace.printed(0..trace.end()).as_bytes());
    Execution { stdout, ..copy.clone() }.reply() == original.reply()
}
