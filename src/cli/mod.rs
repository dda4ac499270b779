//! The `baem` command: a file for each subcommand, and all wording in both languages.

mod args;
mod check;
mod console;
mod explain;
mod export;
mod generate;
mod input;
mod language;
mod lessons;
mod manual;
mod output;
mod render;
mod replay;
mod showing;
mod solve;
mod trace;
mod usage;
mod validate;
mod words;

use std::io;
use std::process::ExitCode;

use args::Command;
use language::tr;

use crate::text::Ink;

/// What a command that did its work found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Right,
    Wrong,
    /// Some of several things could not be examined, and the messages have been shown.
    Incomplete,
}

/// Why a command did not finish.
#[derive(Debug)]
enum Stop {
    /// With the whole message.
    Failed(String),
    ClosedPipe,
    Interrupted,
}

impl Stop {
    fn because(cause: impl std::fmt::Display) -> Self {
        Self::Failed(console::headed(Ink::Bad, tr!("error", "오류"), cause))
    }
}

/// A bare `?` is for standard output. Errors about files are given their file's name first.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::because(tr!(
            "cannot write the output: {}",
            "출력할 수 없습니다: {}",
            words::system(&error)
        ))
    }
}

type Done = Result<Finding, Stop>;

/// Runs the command line, and alone picks the exit code.
pub fn main() -> ExitCode {
    ExitCode::from(match run() {
        Ok(Finding::Right) | Err(Stop::ClosedPipe) => 0,
        Ok(Finding::Wrong) => 1,
        Ok(Finding::Incomplete) => 2,
        Err(Stop::Failed(message)) => {
            console::tell(message);
            2
        }
        Err(Stop::Interrupted) => 130,
    })
}

fn run() -> Done {
    let Some(command) = args::parse()? else { return Ok(Finding::Right) };
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Mistakes(args) => lessons::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => manual::completions(&args),
        Command::Man => manual::man(),
    }
}
