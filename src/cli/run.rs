//! `baem run`.

use std::path::PathBuf;

use pollster::block_on;

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::{ASCII_HELP, JSON_HELP, OneGame};
use super::progress::Progress;
use super::source_file::SourceFile;
use super::subject::{Running, Subject};
use super::usage::help;
use crate::game::Problem;
use crate::machine::Limits;
use crate::mistakes::Observation;
use crate::report::screen::Screen;
use crate::report::{json, verdict};
use crate::runner;
use crate::text::printable;
use crate::watch::watch;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(display_order = 0, help = help!("The solution to run", "실행할 풀이"))]
    source: PathBuf,
    #[command(flatten)]
    input: OneGame,
    #[command(flatten)]
    running: Running,
    #[arg(long, help = JSON_HELP)]
    json: bool,
    #[arg(long, help = ASCII_HELP)]
    ascii: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let game = args.input.load(Problem::Boj3190, console)?;
    if !game.is_legal() {
        return Err(Error::IllegalTest(args.input.file.clone()));
    }
    runner::prepare();
    let subject = Subject::Source(SourceFile::at(&args.source));
    let name = subject.name();
    let (prepared, _) = subject.prepare(&args.running, &Progress::start(console.lang, &name))?;
    let screen = Screen {
        lang: console.lang,
        name: &name,
        ascii: args.ascii,
        saved_as: None,
        source_word: None,
    };
    let program = match prepared {
        Ok(program) => program,
        Err((report, _)) if args.json => {
            console.tell_error_message(&format!(
                "{}: {}",
                printable(&name),
                verdict::name(console.lang, report.verdict())
            ));
            return Ok(Finding::Wrong);
        }
        Err((report, _)) => {
            console.print(&screen.report(&report))?;
            return Ok(Finding::Wrong);
        }
    };
    let running = |error| Error::running(&name, error);
    let limits = Limits { kept_output: program.limits.output as usize, ..program.limits };
    let execution = block_on(program.play(&game, limits)).map_err(running)?;
    let mut sources = program.source.iter();
    sources
        .try_for_each(|source| program.machine.test_age(source, &execution.stderr, None))
        .map_err(running)?;
    let seen = Observation::new(game, execution.reply());
    let watched = block_on(watch(&program, &seen, &execution)).map_err(running)?;
    if args.json {
        json::played(watched.as_ref()).iter().try_for_each(|second| console.json(second))?;
    } else {
        console.print(&screen.run(&seen, &execution, watched.as_ref()))?;
    }
    Ok(if seen.is_failure() { Finding::Wrong } else { Finding::Right })
}
