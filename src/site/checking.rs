//! Checks a source and searches for its fix, or runs it on one game.

use std::time::Duration;

use super::doubt::Doubt;
use super::exchange::in_both_languages;
use super::host::{Host, Progress};
use super::program::{BrowserProgram, Stop};
use super::shown::Shown;
use super::workbench::BrowserWorkbench;
use crate::check::{self, CompileError, Event, Limits, Options, Outcome, Program, Report, Task};
use crate::game::Game;
use crate::mistakes::Observation;
use crate::repair::repair;
use crate::report::fix::Repaired;
use crate::source::{Source, Syntax};

pub async fn check(host: &impl Host, syntax: Syntax, text: String) -> Result<String, String> {
    let source = source(syntax, text);
    let mut program = match BrowserProgram::build(host, syntax, source.clone()).await? {
        Ok(program) => program,
        Err(error) => return refused(&source, syntax, error),
    };
    let options = Options { plays_on_after_objection: true, ..Options::default() };
    let mut report = match check::check(&options, &mut program, &mut progress(host)).await {
        Ok(report) => report,
        Err(stop) => return stopped(stop),
    };
    let doubt = Doubt::of(&report, source.code());
    let shown = |report: &Report, repaired: Option<&Repaired>| {
        in_both_languages(|lang| {
            Shown::report(lang, &source.name, report, doubt.as_ref(), repaired)
        })
    };
    if report.failure().is_none() || doubt.is_some() {
        return shown(&report, None);
    }

    host.show_report(shown(&report, None)?);
    Progress::Searching { done: 0 }.show(host);
    let mut on_tried = |done| Progress::Searching { done }.show(host);
    let mut workbench = BrowserWorkbench(program);
    match repair(&mut workbench, &source, &report, search_time(syntax), &mut on_tried).await {
        Ok(repair) => {
            let repaired = Repaired::new(repair, &mut report);
            shown(&report, Some(&repaired))
        }
        // An edited copy has got further, to where the browser cannot follow. The report stands.
        Err(Stop::Doubt(_)) => shown(&report, None),
        Err(Stop::Fault(fault)) => Err(fault),
    }
}

pub async fn run(
    host: &impl Host,
    syntax: Syntax,
    text: String,
    game: Game,
) -> Result<String, String> {
    if !game.is_legal() {
        return Err("a program is given only legal games".into());
    }
    let source = source(syntax, text);
    let mut program = match BrowserProgram::build(host, syntax, source.clone()).await? {
        Ok(program) => program,
        Err(error) => return refused(&source, syntax, error),
    };
    let task = Task { game: game.clone(), limits: program.limits(), must_be_fresh: true };
    match program.execute(&[task], |_, _| true).await {
        Ok(executions) => {
            let seen = Observation::new(game, executions[0].reply());
            in_both_languages(|lang| Shown::run(lang, &seen, &executions[0]))
        }
        Err(stop) => stopped(stop),
    }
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
            (Event::Diagnosing, _) => Progress::Diagnosing { done: 0 },
            (Event::Ran(done), Progress::Playing { total, .. }) => {
                Progress::Playing { done, total }
            }
            (Event::Ran(done), _) => Progress::Diagnosing { done },
        };
        progress.show(host);
    }
}

fn refused(source: &Source, syntax: Syntax, error: CompileError) -> Result<String, String> {
    let report = Report {
        syntax: Some(syntax),
        limits: Limits::in_language(syntax),
        runs: 0,
        warnings: Vec::new(),
        outcome: Outcome::CompileError(error),
    };
    let doubt = Doubt::of(&report, source.code());
    in_both_languages(|lang| Shown::report(lang, &source.name, &report, doubt.as_ref(), None))
}

fn stopped(stop: Stop) -> Result<String, String> {
    match stop {
        Stop::Doubt(doubt) => in_both_languages(|lang| Shown::doubt(lang, &doubt)),
        Stop::Fault(fault) => Err(fault),
    }
}
