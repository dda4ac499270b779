//! `baem trace`.

use std::io::{self, Write};

use super::console::Console;
use super::error::{Done, Finding};
use super::flags::{ASCII_HELP, GameToShow, JSON_HELP, Range};
use crate::text::Document;
use crate::view::trace;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameToShow,
    #[command(flatten)]
    range: Range,
    #[arg(long, help = ASCII_HELP)]
    ascii: bool,
    #[arg(long, help = JSON_HELP)]
    json: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let lang = console.lang;
    let comparison = args.game.load(console)?;
    if args.json {
        // With a mistake, these are the mistaken game's seconds.
        let timeline = comparison.timelines().last().unwrap_or(&comparison.right);
        for second in args.range.within(timeline.last_second)? {
            serde_json::to_writer(&mut console.out, &trace::json(timeline, second))
                .map_err(io::Error::from)?;
            writeln!(console.out)?;
        }
        return Ok(Finding::Right);
    }
    let seconds = args.range.within(comparison.last_second())?;
    if let Some(summary) = comparison.summary(lang) {
        let mut document = Document::default();
        document.paragraph(0, &summary);
        document.blank();
        console.print(&document)?;
    }
    for second in seconds {
        let mut document = match comparison.mistaken {
            Some(_) => trace::side_by_side(lang, &comparison, second, args.ascii),
            None => trace::alone(lang, &comparison.right, second, args.ascii),
        };
        if second < comparison.last_second() {
            document.blank();
        }
        console.print(&document)?;
    }
    Ok(Finding::Right)
}
