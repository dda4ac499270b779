//! `baem validate`.

use std::io::Write;

use super::console::{Console, printable, tell};
use super::input::{self, ManyFiles, WhichProblem};
use super::language::tr;
use super::{Done, Finding, Stop};
use crate::format::validate::{MOST_LISTED, validate};
use crate::text::Ink;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    input: ManyFiles,
    #[command(flatten)]
    which: WhichProblem,
}

pub fn run(args: &Args) -> Done {
    let (mut console, problem) = (Console::new(), args.which.problem);
    let mut finding = Finding::Right;
    for path in args.input.paths() {
        let bytes = match input::bytes(path) {
            Err(Stop::Failed(message)) => {
                tell(message);
                finding = Finding::Incomplete;
                continue;
            }
            bytes => bytes?,
        };
        let (name, departures) = (input::name(path), validate(&bytes, problem));
        if departures.is_empty() {
            console.line(format!(
                "{name}: {}",
                console.paint(Ink::Good, tr!("valid", "올바른 입력입니다"))
            ))?;
        } else {
            finding = finding.max(Finding::Wrong);
        }
        for (departure, place) in &departures {
            let message =
                crate::text::reading::departure(crate::cli::language::lang(), *departure, problem);
            console.line(match place {
                Some(place) if !place.span.is_empty() => {
                    format!("{name}:{}: {message}: \"{}\"", place.line, printable(&place.excerpt))
                }
                Some(place) => format!("{name}:{}: {message}", place.line),
                None => format!("{name}: {message}"),
            })?;
        }
        console.flush()?;
        if departures.len() >= MOST_LISTED {
            tell(tr!("The list stops at {MOST_LISTED}.", "{MOST_LISTED}개까지만 보여 줍니다."));
        }
        if !departures.is_empty()
            && crate::format::read(&bytes, problem).is_err()
            && let Some(other) = input::other_problem(&bytes, problem)
        {
            tell(format!(
                "{name}: {}",
                crate::text::reading::other_problem(crate::cli::language::lang(), other)
            ));
        }
    }
    Ok(finding)
}
