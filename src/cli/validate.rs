//! `baem validate`.

use super::console::Console;
use super::error::{Done, Finding, input_name};
use super::flags::ManyFiles;
use super::input;
use crate::format::validate::{MOST_LISTED, validate};
use crate::text::{reading, tr};

pub fn run(args: &ManyFiles, console: &mut Console) -> Done {
    let lang = console.lang;
    let problem = args.which.problem;
    let mut finding = Finding::Right;
    for path in args.paths() {
        let bytes = match input::bytes(path, console) {
            Ok(bytes) => bytes,
            Err(error) => {
                console.tell_error(&error);
                finding = Finding::Incomplete;
                continue;
            }
        };
        let name = input_name(lang, path);
        let departures = validate(&bytes, problem);
        console.print(&reading::validation(lang, &name, &departures, problem))?;
        if departures.is_empty() {
            continue;
        }
        finding = finding.max(Finding::Wrong);
        if departures.len() >= MOST_LISTED {
            console.tell(tr!(
                lang,
                "The list stops at {MOST_LISTED}.",
                "{MOST_LISTED}개까지만 보여 줍니다."
            ));
        }
        if crate::format::read(&bytes, problem).is_err()
            && let Some(other) = input::other_problem(&bytes, problem)
        {
            console.tell(format!("{name}: {}", reading::other_problem(lang, other)));
        }
    }
    Ok(finding)
}
