//! `baem replay`.

use std::io;

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::{ASCII_HELP, GameToShow, existing_second};
use super::usage::{help, whole};
use crate::replay::{Look, replay};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameToShow,
    #[arg(long, visible_alias = "from", value_name = "S", value_parser = whole(0, u64::MAX),
        help = help!("The second to start at", "처음 보여 줄 시각(초)"))]
    at: Option<u64>,
    #[arg(long, help = ASCII_HELP)]
    ascii: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    if !console.is_terminal {
        return Err(Error::NoTerminal);
    }
    let comparison = args.game.load(console)?;
    let start = existing_second(args.at.unwrap_or(0), comparison.last_second())?;
    let look = Look { lang: console.lang, ascii: args.ascii, colour: console.colours_stdout };
    match replay(&comparison, start, look) {
        Ok(()) => Ok(Finding::Right),
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Error::Interrupted),
        Err(_) => Err(Error::NoTerminal),
    }
}
