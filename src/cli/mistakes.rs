//! `baem mistakes`.

use super::console::Console;
use super::error::{Done, Finding};
use super::flags::{ASCII_HELP, mistake_id};
use super::usage::help;
use crate::mistakes::{Mistake, catalogue};
use crate::report::lesson;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "ID", value_parser = mistake_id(),
        help = help!("One mistake, to see with its game and boards", "반례, 보드와 함께 볼 실수"))]
    mistake: Option<&'static Mistake>,
    #[arg(long, conflicts_with = "mistake", help = help!("Show every mistake that way", "모든 실수를 반례와 함께 보여 줍니다"))]
    all: bool,
    #[arg(long, help = ASCII_HELP)]
    ascii: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let chosen = if args.all { catalogue::ALL } else { args.mistake.as_slice() };
    for mistake in chosen {
        console.print(&lesson::lesson(console.lang, mistake, args.ascii))?;
    }
    if chosen.is_empty() {
        console.print(&lesson::list(console.lang))?;
    }
    Ok(Finding::Right)
}
