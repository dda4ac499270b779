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
mod watcher;

pub use causes::{Cause, Shown, Test, Values};
pub use difference::{Difference, Fact};
pub use watched::{Activity, Second, Watched};

use crate::game::Game;
use crate::machine::{Error, Execution, Machine, Objection, Program, Style};
use crate::mistakes::{Observation, Reply};
use crate::source::Source;
use following::Following;
use outline::Outline;
use probes::{Probe, Right};
use roles::Roles;
use watcher::{Watcher, replies_alike};

/// A larger game gets a second copy, which records only what the probes have shown to matter.
const SMALL_SIDE: i32 = 12;
const FEW_SECONDS: u64 = 60;
/// In a longer one, lists are recorded only once a second.
const MANY_SECONDS: u64 = 1000;
/// More variables and steps than any real solution has. The copy grows with their product.
const MOST_VARIABLES: usize = 300;
const MOST_STEPS: usize = 1500;

/// `execution` is the program's own on this game, and `seen` has what counts as its reply.
pub async fn watch<M: Machine>(
    program: &Program<M>,
    seen: &Observation,
    execution: &Execution,
) -> Result<Option<Watched>, Error> {
    match &program.source {
        Some(source) => watch_edited(program, source, seen, execution).await,
        None => Ok(None),
    }
}

/// The same for an edited form of the program's source.
pub async fn watch_edited<M: Machine>(
    program: &Program<M>,
    source: &Source,
    seen: &Observation,
    execution: &Execution,
) -> Result<Option<Watched>, Error> {
    let source = source.portable();
    let Some(outline) = outline_of(&source) else { return Ok(None) };
    // A long game that is too slow would be too slow again.
    if execution.reply().is_over_limit() && seen.right.answer > MANY_SECONDS {
        return Ok(None);
    }
    let watcher = Watcher {
        program,
        source: &source,
        outline: &outline,
        stops: execution.reply().is_over_limit(),
        style: Style::Quick,
    };
    let game = &seen.game;
    let is_small = game.size() <= SMALL_SIDE && seen.right.answer <= FEW_SECONDS;
    let mut games = probes::games();
    games.extend(is_small.then(|| game.clone()));
    let Some(mut runs) = watcher.record(&games, &|_, _| true).await? else { return Ok(None) };
    // It may hang in a probe, though not in this game.
    if runs.len() < games.len() && !watcher.stops {
        let stopping = Watcher { stops: true, ..watcher };
        runs = stopping.record(&games, &|_, _| true).await?.unwrap_or_default();
    }
    if runs.len() < games.len() {
        return Ok(None);
    }
    let mut own = if is_small { runs.pop() } else { None };
    let probes = watcher.probes(&runs);
    let roles = probes.as_ref().and_then(|probes| Roles::find(&outline, probes));

    if let (None, Some(roles), Some(probes)) = (&own, &roles, &probes) {
        own = watcher.record_roles(game, roles, probes).await?;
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
        if game.skips_a_second(difference.as_ref().map_or(usize::MAX, |found| found.second + 1)) {
            return Ok(None);
        }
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

/// The line on which a checked build stops in that game. A library's assertion names only its own.
pub async fn objected_line<M: Machine>(
    program: &Program<M>,
    game: &Game,
) -> Result<Option<u32>, Error> {
    let (Some(source), Some(style)) = (&program.source, program.sanitized_style()) else {
        return Ok(None);
    };
    let source = source.portable();
    let Some(outline) = outline_of(&source) else { return Ok(None) };
    let watcher = Watcher { program, source: &source, outline: &outline, stops: false, style };
    let runs = watcher.record(std::slice::from_ref(game), &|_, _| false).await?.unwrap_or_default();
    let stopped =
        runs.iter().find(|ran| ran.as_ref().is_ok_and(|ran| Objection::of(ran).is_some()));
    let trace = stopped.and_then(|ran| watcher.trace(game, ran)).filter(|trace| !trace.is_cut);
    let step = trace.and_then(|trace| causes::failing_step(&outline, &trace, &[]));
    Ok(step.map(|step| outline.steps[step].line() as u32))
}

/// None for a source that is not watched.
fn outline_of(source: &Source) -> Option<Outline<'_>> {
    let is_suitable =
        source.syntax.is_some() && source.code().excess.is_none() && source.risk().is_none();
    let outline = is_suitable.then(|| Outline::of(source.code()))?;
    (outline.variables.0.len() <= MOST_VARIABLES && outline.steps.len() <= MOST_STEPS)
        .then_some(outline)
}

/// How often, in the seconds of the probes, a variable of that source holds what it should. It
/// tells an edit that corrects a fault from one that only makes up for it.
pub async fn agreement<M: Machine>(program: &Program<M>, source: &Source) -> Result<usize, Error> {
    let source = source.portable();
    let Some(outline) = outline_of(&source) else { return Ok(0) };
    let watcher =
        Watcher { program, source: &source, outline: &outline, stops: true, style: Style::Quick };
    let runs = watcher.record(&probes::games(), &|_, _| true).await?.unwrap_or_default();
    let probes = watcher.probes(&runs).unwrap_or_default();
    let Some(roles) = Some(&probes)
        .filter(|probes| !probes.is_empty())
        .and_then(|probes| Roles::find(&outline, probes))
    else {
        return Ok(0);
    };
    let games = probes
        .iter()
        .filter_map(|Probe { right, trace }| Following::new(&outline, &roles, right, trace));
    Ok(games.map(|game| game.agreement()).sum())
}
