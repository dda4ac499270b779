//! A failing program's checklist: the stages' marks, put right by what was watched, each broken
//! rule with its smallest game.

use itertools::Itertools;

use super::apart::smallest_apart;
use super::report::Failure;
use super::rule::{Checklist, Mark, Rule};
use super::session::Session;
use super::staging::{self, Staged};
use crate::cases::{Stage, plain, stages, suite};
use crate::diagnosis::ReplySource;
use crate::engine::{End, solve};
use crate::game::Game;
use crate::machine::{Error, Machine};
use crate::mistakes::Observation;
use crate::watch::{Fact, Watched, watch};

/// A smallest failing game that is past one of these fails for its size.
const MANY_SECONDS: u64 = 60;
const MANY_CELLS: u64 = 20;

pub async fn checklist<M: Machine>(
    session: &mut Session<'_, M>,
    failure: &Failure,
) -> Result<Checklist, Error> {
    let smallest = &failure.diagnosis.smallest;
    let mut checklist = Checklist::all_kept();
    let mut failed = Vec::new();
    if failure.logic_passed.is_none() {
        let staged = staging::judge(session, Some(smallest)).await?;
        failed = staged.failed.clone();
        checklist = with_what_was_watched(session, failure, staged).await?;
        if checklist.broken().is_empty() {
            checklist.set(rule_of(session, failure).await?, Mark::Broken(smallest.clone()));
        }
        checklist.knows_only_samples =
            checklist.score() <= 1 && knows_only_samples(session).await?;
    }
    if !failure.extras.is_empty() {
        let game = plain::smallest_lasting(3).filter(|_| failure.logic_passed.is_none());
        let form = std::mem::take(&mut session.program.input_form);
        let seen = match game {
            Some(game) => Observation::new(
                game.clone(),
                session.program.play(&game, session.program.limits).await?.reply(),
            ),
            None => smallest.clone(),
        };
        session.program.input_form = form;
        checklist.set(
            Rule::Output,
            Mark::Broken(if seen.is_failure() { seen } else { smallest.clone() }),
        );
    }
    let broken =
        checklist.broken().into_iter().map(|(rule, seen)| (rule, seen.clone())).collect_vec();
    for (rule, seen) in &broken {
        let is_as_it_stands =
            failed.iter().any(|&(stage, is_plain)| is_plain && staging::rule_of(stage) == *rule);
        let others =
            broken.iter().map(|&(other, _)| other).filter(|other| other != rule).collect_vec();
        if others.is_empty() {
            checklist.set(*rule, Mark::Broken(smallest.clone()));
        } else if is_as_it_stands && !seen.reply.is_over_limit() {
            checklist
                .set(*rule, Mark::Broken(smallest_apart(session, seen.clone(), &others).await?));
        }
    }
    Ok(checklist)
}

/// Answers cannot tell a wrong move from a wrong body, nor a missing body from missing apples.
async fn with_what_was_watched<M: Machine>(
    session: &mut Session<'_, M>,
    failure: &Failure,
    Staged { mut checklist, failed, gave_a_number }: Staged,
) -> Result<Checklist, Error> {
    let broken = || Mark::Broken(failure.diagnosis.smallest.clone());
    let fact = failure.difference().map(|difference| &difference.fact);
    let has_failed = |stage| failed.iter().any(|&(failed, _)| failed == stage);
    let mut ends_on_a_free_cell = false;
    if let (Some(Fact::Body { .. } | Fact::EndsEarly(_)), Mark::Broken(seen)) =
        (fact, checklist.mark(Rule::Turns))
        && has_failed(Stage::Turning)
    {
        let own = watched(session, &seen.game).await?.and_then(|watched| watched.difference);
        ends_on_a_free_cell =
            own.is_some_and(|own| matches!(own.fact, Fact::Body { .. } | Fact::EndsEarly(Some(_))));
    }
    let mut blame = |instead_of, rule| {
        checklist.set(instead_of, Mark::NotReached);
        checklist.set(rule, broken());
    };
    let has_moved = failure.watched.as_ref().is_some_and(|watched| watched.seconds.len() > 1);
    match fact {
        Some(Fact::GoesOn { .. } | Fact::Crash | Fact::Hang) if !gave_a_number && has_moved => {
            blame(Rule::Output, Rule::Walls)
        }
        _ if !gave_a_number => blame(Rule::Walls, Rule::Output),
        _ if ends_on_a_free_cell => blame(Rule::Turns, Rule::Body),
        Some(Fact::Apple { .. })
            if has_failed(Stage::Collision) && !has_failed(Stage::TailMoves) =>
        {
            blame(Rule::Body, Rule::Apples)
        }
        _ => {}
    }
    let is_hidden =
        has_failed(Stage::Collision) && checklist.mark(Rule::Apples).is_kept().is_none();
    if is_hidden && failure.watched.is_some() && has_right_apples(session).await? {
        checklist.set(Rule::Apples, Mark::Kept);
    }
    Ok(checklist)
}

/// Whether its own apples are the right ones in every second of a game that returns to them.
async fn has_right_apples<M: Machine>(session: &mut Session<'_, M>) -> Result<bool, Error> {
    let Some((_, game)) = stages().iter().find(|(stage, _)| *stage == Stage::EatenOnce) else {
        return Ok(false);
    };
    Ok(watched(session, game).await?.is_some_and(|watched| watched.has_right_apples(game)))
}

async fn watched<M: Machine>(
    session: &mut Session<'_, M>,
    game: &Game,
) -> Result<Option<Watched>, Error> {
    let execution = session.program.play(game, session.program.limits).await?;
    watch(session.program, &Observation::new(game.clone(), execution.reply()), &execution).await
}

/// For a program that passes every stage, by the little that its smallest failing game needs.
async fn rule_of<M: Machine>(
    session: &mut Session<'_, M>,
    failure: &Failure,
) -> Result<Rule, Error> {
    let Observation { game, right, .. } = &failure.diagnosis.smallest;
    let sizes =
        [game.size() as u64, right.length, game.apples().len() as u64, game.turns().len() as u64];
    if right.answer.max(game.last_turn()) > MANY_SECONDS
        || sizes.iter().any(|&size| size > MANY_CELLS)
    {
        return Ok(Rule::Limits);
    }
    if let Some(longer) = plain::with_leftover_turn(game)
        && session.reply_with_full_limits(&longer).await?.is(right.answer)
    {
        return Ok(Rule::FinalRun);
    }
    Ok(match failure.difference().map(|difference| &difference.fact) {
        Some(Fact::Heading { .. }) => Rule::Turns,
        Some(Fact::Apple { .. } | Fact::Growth { .. }) => Rule::Apples,
        Some(Fact::Body { .. }) => Rule::Body,
        _ if right.length > 1 || right.end == End::Body => Rule::Body,
        _ if !game.apples().is_empty() => Rule::Apples,
        _ if game.turns().iter().filter(|turn| turn.second < right.answer).count() > 1 => {
            Rule::Turns
        }
        _ => Rule::Walls,
    })
}

async fn knows_only_samples<M: Machine>(session: &mut Session<'_, M>) -> Result<bool, Error> {
    let samples = suite().iter().take(3).map(|case| (&case.game, true));
    let straight = stages()
        .iter()
        .filter(|(stage, _)| *stage == Stage::Straight)
        .map(|(_, game)| (game, false));
    for (game, is_known) in samples.chain(straight) {
        let reply = session.replies(std::slice::from_ref(game)).await?.remove(0);
        if reply.is(solve(game).answer) != is_known {
            return Ok(false);
        }
    }
    Ok(true)
}
