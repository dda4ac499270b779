//! The whole check: [`Options`] and a [`Program`] go in, and a [`Report`] comes out.
//!
//! Nothing here starts a process, reads a clock or prints. A front supplies the machine, is told of
//! progress through [`Event`]s, and shows the report.

mod apart;
mod contradiction;
mod flood;
mod games;
mod marking;
mod misreading;
mod reading;
mod report;
mod reveal;
mod rule;
mod session;
mod staging;
mod testing;
#[cfg(test)]
mod tests;
mod timing;

use itertools::Itertools;

pub use games::{Options, Origin, OwnGame};
pub use reading::Extra;
pub use report::{Failure, Outcome, Report, Verdict};
pub use reveal::Reveal;
pub use rule::{Checklist, Rule};
pub use session::Event;
#[cfg(feature = "cli")]
pub use staging::rule_of;
pub use testing::test;

use crate::cases::{plain, suite, suite_games};
use crate::diagnosis::{Diagnosis, ReplySource, diagnose};
use crate::engine::solve;
use crate::machine::{Error, Execution, InputForm, Machine, Objection, Program, Warning};
use crate::mistakes::Observation;
use crate::watch::{objected_line, watch};
use misreading::find_input_form;
use reading::Reading;
use session::{Played, Session};
use testing::{fixed_games, play, play_and_sanitize};

/// Small games with different answers, on which to look for the answer among other text.
const GAMES_FOR_READING: usize = 12;
const SMALL_BOARD: i32 = 12;

pub async fn check<M: Machine>(
    options: &Options,
    program: &mut Program<M>,
    on_event: &mut dyn FnMut(Event),
) -> Result<Report, Error> {
    let mut session = Session::new(program, on_event);
    let mut report = check_once(options, &mut session).await?;
    if session.starts_over() {
        report = check_once(options, &mut session).await?;
    }
    // The runs from here on are not counted, and cannot change the verdict.
    match &mut report.outcome {
        Outcome::Failed(failure) => {
            if let Failure {
                logic_passed: None,
                execution: Some(execution),
                diagnosis,
                watched,
                ..
            } = &mut **failure
            {
                *watched = watch(session.program, &diagnosis.smallest, execution).await?;
                watched.iter().for_each(|watched| contradiction::drop_names(diagnosis, watched));
            }
            report.checklist = match marking::checklist(&mut session, failure).await {
                Err(Error::Unable(_)) => Checklist::default(),
                checklist => checklist?,
            };
        }
        // So few games may have missed a rule.
        _ if report.runs < suite().len() => {
            report.checklist = staging::judge(&mut session, None).await?.checklist
        }
        _ => report.checklist = Checklist::all_kept(),
    }
    session.program.input_form = InputForm::Clean;
    Ok(report)
}

async fn check_once<M: Machine>(
    options: &Options,
    session: &mut Session<'_, M>,
) -> Result<Report, Error> {
    let (played, mut objection) = play_and_sanitize(options, session).await?;
    let mut outcome = Outcome::Passed;
    if let Some(first) = played.failure.clone() {
        // Games that hang would hang again under the sanitizers, so they get only those that ended.
        let mut ended = fixed_games(options, &played);
        let failure = explain(options, session, played, first).await?;
        let smallest = &failure.diagnosis.smallest;
        if !smallest.reply.is_over_limit() {
            ended.insert(0, smallest.game.clone());
        }
        objection = session.program.sanitize(&ended).await?.or(objection);
        outcome =
            Outcome::Failed(Box::new(Failure { remarks: session.program.remarks(), ..failure }));
    }

    let program = &session.program;
    if let (Some(Objection { line: line @ None, .. }), Some(game)) =
        (&mut objection, program.objected_game())
    {
        *line = objected_line(program, game).await?;
    }
    let mut warnings = program.warnings.clone();
    warnings.extend(session.has_extra_output.then_some(Warning::ExtraOutput));
    warnings.extend(objection.map(Warning::UndefinedBehaviour));
    Ok(Report {
        limits: program.limits,
        syntax: program.syntax(),
        runs: session.runs,
        warnings,
        outcome,
        checklist: Checklist::default(),
        reveal: Reveal::default(),
    })
}

async fn explain<M: Machine>(
    options: &Options,
    session: &mut Session<'_, M>,
    mut played: Played,
    first: Observation,
) -> Result<Failure, Error> {
    let number = played.count;
    session.tell(Event::Diagnosing);
    let mut extras = Vec::new();
    let passed_quietly = match session.failed_execution(&first.game) {
        Some(execution) => {
            flood::passed_quietly(options, session.program, &first, execution).await?
        }
        None => None,
    };
    if let Some(count) = passed_quietly {
        extras.push(Extra::Flood);
        played = Played { count, failure: None, ..played };
    } else if let Some(mut execution) = session.failed_execution(&first.game).cloned() {
        let found = find_input_form(session.program, (&first, number == 1), &execution);
        if let Some(in_own_form) = found.await? {
            extras.push(Extra::Input(session.program.input_form));
            execution = in_own_form;
        }
        if let Some((reading, found)) = find_reading(session, &execution).await? {
            extras.extend(found);
            session.read_by(Some(reading));
        }
        if !extras.is_empty() {
            played = play(options, session).await?;
        }
    }
    let has_own_form = session.program.input_form != InputForm::Clean;
    let judges_verdict = (has_own_form && played.failure.is_some()).then(|| Verdict::of(&first));
    let logic_passed = played.failure.is_none().then_some(played.count);
    let diagnosis = match played.failure {
        Some(failure) => {
            let syntax = session.program.syntax();
            diagnose(session, played.passes, failure, syntax, options.seed).await?
        }
        None => {
            session.read_by(None);
            session.program.input_form = InputForm::Clean;
            // Each smaller game that it fails would take the whole limit again.
            let is_cut_short = passed_quietly.is_some();
            let smallest = if is_cut_short {
                first
            } else {
                smallest_as_a_judge_reads_it(session, first).await?
            };
            Diagnosis {
                smallest,
                naming: None,
                shown: None,
                clue: None,
                is_cut_short,
                seen: played.passes,
            }
        }
    };
    let execution = session.failed_execution(&diagnosis.smallest.game).cloned();
    let source = session.program.source.as_ref();
    Ok(Failure {
        crash_line: execution.as_ref().zip(source).and_then(|(ran, source)| ran.crash_line(source)),
        number,
        origin: options.origin(number - 1),
        extras,
        logic_passed,
        judges_verdict,
        diagnosis,
        proved: Vec::new(),
        execution,
        source: source.map(|source| source.text.clone()),
        watched: None,
        remarks: Vec::new(),
    })
}

async fn find_reading<M: Machine>(
    session: &mut Session<'_, M>,
    failed: &Execution,
) -> Result<Option<(Reading, Vec<Extra>)>, Error> {
    if !Reading::could_help(failed) {
        return Ok(None);
    }
    let small = suite_games().filter(|game| game.size() <= SMALL_BOARD);
    let games = small.unique_by(|game| solve(game).answer).take(GAMES_FOR_READING).collect_vec();
    let executions = session.executions(&games).await?;
    let samples = games.iter().map(|game| solve(game).answer).zip(executions).collect_vec();
    Ok(Reading::best(&samples))
}

async fn smallest_as_a_judge_reads_it<M: Machine>(
    session: &mut Session<'_, M>,
    first: Observation,
) -> Result<Observation, Error> {
    let Some(game) = plain::smallest_lasting(3) else { return Ok(first) };
    let seen = Observation::new(game.clone(), session.reply_with_full_limits(&game).await?);
    Ok(if seen.is_failure() { seen } else { first })
}
