//! The `baem` command: arguments, settings, the console, and a small file for each subcommand.

mod args;
mod causes;
mod console;
mod error;
mod file_names;
mod flags;
mod input;
mod not_judged;
mod output;
mod own_tests;
mod progress;
mod settings;
mod source_file;
mod stdout;
mod subject;
mod usage;

mod check;
mod explain;
mod export;
mod fix;
mod generate;
mod manual;
mod mistakes;
mod render;
mod replay;
mod run;
mod solve;
mod trace;
mod validate;

use std::ffi::OsString;
use std::process::ExitCode;

use args::{Command, Request};
use console::Console;
use error::{Done, Error, Finding};
use settings::Settings;

/// Runs the command line, and alone picks the exit code.
pub fn main() -> ExitCode {
    crate::runner::report_file_size_limit();
    // Windows leaves wildcards to the program.
    let words: Vec<OsString> = wild::args_os().skip(1).collect();
    let mut console = Console::new(Settings::resolve(&words));
    let done =
        run(words, &mut console).and_then(|finding| Ok(console.flush().map(|()| finding)?));
    ExitCode::from(match done {
        Ok(Finding::Right) | Err(Error::ClosedPipe) => 0,
        Ok(Finding::Wrong) => 1,
        Ok(Finding::Incomplete) => 2,
        Err(Error::Interrupted) => 130,
        Err(error) => {
            console.tell_error(&error);
            2
        }
    })
}

fn run(words: Vec<OsString>, console: &mut Console) -> Done {
    let command = match args::parse(words, console.lang)? {
        Request::Run(command) => command,
        Request::Show(help) => return Ok(console.help(&help).map(|()| Finding::Right)?),
    };
    // These judge nothing, and may print almost without end.
    console.out.get_mut().ends_with_reader = matches!(command, Command::Trace(_) | Command::Gen(_));
    match command {
        Command::Solve(args) => solve::run(&args, console),
        Command::Validate(args) => validate::run(&args, console),
        Command::Trace(args) => trace::run(&args, console),
        Command::Replay(args) => replay::run(&args, console),
        Command::Render(args) => render::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Fix(args) => fix::run(&args, console),
        Command::Run(args) => run::run(&args, console),
        Command::Explain(args) => explain::run(&args, console),
        Command::Mistakes(args) => mistakes::run(&args, console),
        Command::Gen(args) => generate::run(&args, console),
        Command::Export(args) => export::run(&args, console),
        Command::Completions(shell) => {
            manual::completions(&shell, args::command(console.lang), console)
        }
        Command::Man => manual::man(args::command(console.lang), console),
    }
}
