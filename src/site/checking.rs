//! Checks a source and searches for its fix, or runs it on one game.

use std::rc::Rc;
use std::time::Duration;

use super::doubt::Doubt;
use super::exchange::in_both_languages;
use super::host::{Host, Progress};
use super::machine::Browser;
use super::shown::Shown;
use crate::check::{self, Event, Options, Outcome, Report, Verdict};
use crate::game::Game;
use crate::machine::{Error, Limits, Program};
use crate::mistakes::Observation;
use crate::repair::{repair, repair_compile_error};
use crate::report::fix::Repaired;
use crate::source::{LARGEST_SOURCE, Source, Syntax};
use crate::watch::watch;

type Answer = Result<String, String>;

pub async fn check(host: &impl Host, syntax: Syntax, text: String) -> Answer {
    let mut source = source(syntax, text);
    let machine = Rc::new(Browser::new(host, syntax));
    let options = Options { plays_on_after_objection: true, ..Options::default() };
    let mut program = match build(&machine, syntax, &mut source).await {
        Ok(program) => program,
        Err(answer) => return answer,
    };
    let checked = match &mut program {
        Ok(program) => check::check(&options, program, &mut progress(host)).await,
        Err(report) => Ok(report.clone()),
    };
    let mut report = match checked {
        Ok(report) => report,
        Err(error) => return stopped(error),
    };
    report.checklist.doubt_passed_limits();
    let doubt = match Doubt::of(&*machine, program.as_ref().ok(), &source, &report).await {
        Ok(doubt) => doubt,
        Err(error) => return stopped(error),
    };
    let first = shown(&source, &report, doubt.as_ref())?;
    if report.verdict() == Verdict::Accepted || doubt.is_some() {
        return Ok(first);
    }

    host.show_report(first);
    Progress::Searching { done: 0 }.show(host);
    let mut on_tried = |done| Progress::Searching { done }.show(host);
    let time = search_time(syntax);
    let found = match (&program, &report.outcome) {
        (Ok(program), _) => repair(program, &options, &report, time, &mut on_tried).await.map(Some),
        (Err(_), Outcome::CompileError(error)) => {
            repair_compile_error(&machine, (&source, error), report.limits, &options, time).await
        }
        (Err(_), _) => Ok(None),
    };
    match found {
        Ok(repair) => {
            let repaired = repair.map(|repair| Repaired::new(repair, &mut report));
            in_both_languages(|lang| {
                Shown::report(lang, &source.name, &report, None, repaired.as_ref())
            })
        }
        Err(error) => stopped(error),
    }
}

pub async fn run(host: &impl Host, syntax: Syntax, text: String, game: Game) -> Answer {
    if !game.is_legal() {
        return Err("a program is given only legal games".into());
    }
    let mut source = source(syntax, text);
    let machine = Rc::new(Browser::new(host, syntax));
    let program = match build(&machine, syntax, &mut source).await {
        Ok(Ok(program)) => program,
        Ok(Err(report)) => {
            let doubt = Doubt::of(&*machine, None, &source, &report).await;
            return doubt.map_or_else(stopped, |doubt| shown(&source, &report, doubt.as_ref()));
        }
        Err(answer) => return answer,
    };
    let execution = match program.play(&game, program.limits).await {
        Ok(execution) => execution,
        Err(error) => return stopped(error),
    };
    let seen = Observation::new(game, execution.reply());
    match watch(&program, &seen, &execution).await {
        Ok(watched) => {
            in_both_languages(|lang| Shown::run(lang, &seen, &execution, watched.as_ref()))
        }
        Err(error) => stopped(error),
    }
}

/// The program or its compile error, or else what to answer.
async fn build<'a, H: Host>(
    machine: &Rc<Browser<'a, H>>,
    syntax: Syntax,
    source: &mut Source,
) -> Result<Result<Program<Browser<'a, H>>, Report>, Answer> {
    if source.bytes.len() > LARGEST_SOURCE {
        return Err(in_both_languages(|lang| Shown::doubt(lang, &Doubt::TooLong)));
    }
    let limits = Limits::in_language(syntax);
    let built = Program::build_own(machine, source, limits).await.map_err(stopped)?;
    Ok(built.map_err(|rejected| Report::rejected(Some(syntax), limits, rejected)))
}

fn shown(source: &Source, report: &Report, doubt: Option<&Doubt>) -> Answer {
    in_both_languages(|lang| Shown::report(lang, &source.name, report, doubt, None))
}

/// Its name is the one under which the host builds it.
fn source(syntax: Syntax, text: String) -> Source {
    let extension = match syntax {
        Syntax::Python => "py",
        Syntax::C => "c",
        Syntax::Cpp => "cpp",
        Syntax::Java => "java",
        Syntax::JavaScript => "js",
    };
    Source::new(format!("solution.{extension}"), text.into_bytes(), Some(syntax))
}

fn search_time(syntax: Syntax) -> Duration {
    Duration::from_secs(match syntax {
        Syntax::Python | Syntax::JavaScript => 8,
        Syntax::C | Syntax::Cpp | Syntax::Java => 20,
    })
}

fn progress(host: &impl Host) -> impl FnMut(Event) {
    let mut progress = Progress::Diagnosing { done: 0 };
    move |event| {
        progress = match (event, progress) {
            (Event::Playing { games }, _) => Progress::Playing { done: 0, total: games },
            (Event::Sanitizing { passed }, _) => Progress::Sanitizing { passed },
            (Event::PrintsMuch, _) => progress,
            (Event::Diagnosing, _) => Progress::Diagnosing { done: 0 },
            (Event::Ran(done), Progress::Playing { total, .. }) => {
                Progress::Playing { done, total }
            }
            (Event::Ran(done), _) => Progress::Diagnosing { done },
        };
        progress.show(host);
    }
}

fn stopped(error: Error) -> Answer {
    match error {
        Error::Unable(unable) => {
            in_both_languages(|lang| Shown::doubt(lang, &Doubt::Unable(unable.clone())))
        }
        Error::System(fault) => Err(fault.to_string()),
        Error::Interrupted | Error::OutOfTime => Err("the check was stopped".into()),
    }
}
