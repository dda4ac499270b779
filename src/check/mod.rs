//! The whole check: [`Options`] and a [`Program`] go in, and a [`Report`] comes out.
//!
//! Nothing here starts a process, reads a clock or prints. A front supplies the program, is told of
//! progress through [`Event`]s, and shows the report.

mod games;
mod output;
mod program;
mod report;
mod session;
#[cfg(test)]
mod tests;

pub use games::{Options, Origin, OwnGame};
pub use output::Output;
pub use program::{Ending, Execution, Exit, Limits, MEGABYTE, Objection, Program, Task, Warning};
pub use report::{Failure, Outcome, Report, Verdict};
pub use session::Event;

use crate::cases::suite;
use crate::diagnosis::diagnose;
use crate::game::Game;
use crate::mistakes::Observation;
use session::Session;

/// Passing games that are kept for the diagnosis. Later ones are only counted, to bound memory.
const PASSES_KEPT: usize = 300;

pub async fn check<P: Program>(
    options: &Options,
    program: &mut P,
    on_event: &mut dyn FnMut(Event),
) -> Result<Report, P::Error> {
    let mut session = Session::new(program, on_event);
    session.tell(Event::Playing { games: options.count() });
    let mut passed = Vec::new();
    let failure = play_until_failure(options, &mut session, &mut passed).await?;

    // Games that hang would hang again under the sanitizers, so they get only those that ended.
    let fixed_games = options.own_games.len() + suite().len();
    let mut ended: Vec<Game> =
        passed.iter().take(fixed_games).map(|seen| seen.game.clone()).collect();
    let mut outcome = Outcome::Passed;
    if let Some(first) = failure {
        let failure = explain(options, &mut session, passed, first).await?;
        let smallest = &failure.diagnosis.smallest;
        if !smallest.reply.is_over_limit() {
            ended.insert(0, smallest.game.clone());
        }
        outcome = Outcome::Failed(Box::new(failure));
    }

    let Session { program, runs, has_extra_output, .. } = session;
    let mut warnings = program.warnings();
    warnings.extend(has_extra_output.then_some(Warning::ExtraOutput));
    warnings.extend(program.sanitize(&ended).await?.map(Warning::UndefinedBehaviour));
    Ok(Report { limits: program.limits(), runs, warnings, outcome })
}

async fn play_until_failure<P: Program>(
    options: &Options,
    session: &mut Session<'_, P>,
    passed: &mut Vec<Observation>,
) -> Result<Option<Observation>, P::Error> {
    let started = session.program.now();
    let mut games = options.games();
    while !options.is_time_up(session.runs, session.program.now() - started) {
        let batch: Vec<Game> = games.by_ref().take(session.batch_size()).collect();
        if batch.is_empty() {
            break;
        }
        for seen in session.play_until_failure(batch).await? {
            if seen.is_failure() {
                return Ok(Some(seen));
            }
            if passed.len() < PASSES_KEPT {
                passed.push(seen);
            }
        }
    }
    Ok(None)
}

async fn explain<P: Program>(
    options: &Options,
    session: &mut Session<'_, P>,
    passed: Vec<Observation>,
    first: Observation,
) -> Result<Failure, P::Error> {
    let number = session.runs;
    session.tell(Event::Diagnosing);
    let diagnosis = diagnose(session, passed, first, options.seed).await?;
    let Observation { game, right, reply } = &diagnosis.smallest;
    let execution = session.failed_execution(game);
    let crash = execution.and_then(|execution| match execution.ending {
        Ending::Exited(exit) if reply.is_abnormal() => {
            Some((exit, session.program.in_own_terms(&execution.stderr.end())))
        }
        _ => None,
    });
    let last_number = execution.and_then(|execution| {
        execution.stdout.end().lines().rev().find_map(|line| line.trim().parse().ok())
    });
    let printed_the_answer = last_number == Some(right.answer) && !reply.is_over_limit();
    Ok(Failure { number, origin: options.origin(number - 1), diagnosis, crash, printed_the_answer })
}
