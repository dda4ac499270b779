//! `baem run`.

use std::path::PathBuf;

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::OneGame;
use super::progress::Progress;
use super::subject::{Running, Subject};
use super::usage::help;
use crate::game::Problem;
use crate::machine::Limits;
use crate::mistakes::Observation;
use crate::report::screen::Screen;
use crate::report::transcript;
use crate::runner;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(display_order = 0, help = help!("The solution to run", "실행할 풀이"))]
    source: PathBuf,
    #[command(flatten)]
    input: OneGame,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let game = args.input.load(Problem::Boj3190, console)?;
    if !game.is_legal() {
        return Err(Error::IllegalTest(args.input.file.clone()));
    }
    runner::prepare();
    let subject = Subject::Source(&args.source);
    let name = subject.name();
    let (prepared, _) = subject.prepare(&args.running, &Progress::start(console.lang, &name))?;
    let program = match prepared {
        Ok(program) => program,
        Err(report) => {
            console.print(
                &Screen { lang: console.lang, name: &name, ascii: false, saved_as: None }
                    .report(&report),
            )?;
            return Ok(Finding::Wrong);
        }
    };
    let limits = Limits { kept_output: program.limits.output as usize, ..program.limits };
    let execution = pollster::block_on(program.play(&game, limits));
    let execution = execution.map_err(|error| Error::running(&name, error))?;
    let seen = Observation::new(game, execution.reply());
    console.print(&transcript::run(console.lang, &seen, &execution))?;
    Ok(if seen.is_failure() { Finding::Wrong } else { Finding::Right })
}
