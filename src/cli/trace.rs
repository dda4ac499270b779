//! `baem trace`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::console::Console;
use super::language::tr;
use super::showing::{self, Range, Shown};
use super::{Done, Finding, words};
use crate::engine::timeline::{Finish, Timeline};
use crate::game::Cell;
use crate::text::Ink;
use crate::view::text;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    shown: showing::Args,
    #[command(flatten)]
    range: Range,
    #[arg(long, help = words::ascii_help())]
    ascii: bool,
    #[arg(long, help = words::json_help())]
    json: bool,
}

pub fn run(args: &Args) -> Done {
    let (shown, mut console) = (args.shown.load()?, Console::new());

    if args.json {
        // With a mistake, these are the mistaken game's seconds. Without it they are the right one's.
        let timeline = shown.mistaken.as_ref().map_or(&shown.right, |mistaken| &mistaken.timeline);
        for second in args.range.within(timeline.last_second)? {
            write_json(&mut console, timeline, second)?;
        }
    } else {
        let seconds = args.range.within(shown.last_second())?;
        if let Some(summary) = shown.summary() {
            console.paragraph(0, &summary)?;
            console.line("")?;
        }
        for second in seconds {
            write_text(&mut console, &shown, second, args.ascii)?;
        }
    }
    console.flush()?;
    Ok(Finding::Right)
}

fn write_text(console: &mut Console, shown: &Shown, second: u64, ascii: bool) -> io::Result<()> {
    /// The most cells each way that fit 80 columns.
    const ROOM: i32 = 24;
    /// The longest legal snake.
    const LISTED: usize = 101;
    if shown.mistaken.is_some() {
        shown.show_second(console, second, ascii)?;
    } else {
        let timeline = &shown.right;
        let title = console
            .paint(Ink::Strong, crate::text::play::second(crate::cli::language::lang(), second));
        let (event, state) = (
            crate::text::play::event(crate::cli::language::lang(), timeline, second),
            crate::text::play::state(crate::cli::language::lang(), timeline, second),
        );
        console.line(format_args!("{title}: {event}; {state}"))?;
        console.line(crate::text::play::snake(
            crate::cli::language::lang(),
            timeline,
            second,
            LISTED,
        ))?;
        if timeline.size > ROOM {
            let size = timeline.size;
            console.inked(
                Ink::Faint,
                tr!("(a part of the {size} x {size} board)", "({size} x {size} 보드의 일부)"),
            )?;
        }
        console.lines(&text::board(timeline, second, ROOM, ascii))?;
    }
    if second < shown.last_second() { console.line("") } else { Ok(()) }
}

#[derive(Serialize)]
struct Json<Snake, Apples> {
    second: u64,
    heading: &'static str,
    snake: Snake,
    apples: Apples,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<[i32; 2]>,
}

/// A list that is written as it is made, since a snake can be too long to hold.
struct Streamed<Make>(Make);

impl<Cells: Iterator<Item = [i32; 2]>, Make: Fn() -> Cells> Serialize for Streamed<Make> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn write_json(console: &mut Console, timeline: &Timeline, second: u64) -> io::Result<()> {
    let frame = timeline.frame(second);
    let (end, cell) = match frame.finish {
        Some(Finish::Hit { end, cell }) => {
            (Some(crate::text::play::end_id(end)), Some(timeline.coordinates(cell)))
        }
        Some(Finish::Stopped) | None => (None, None),
    };
    let (first, last) = (Cell::new(1, 1), Cell::new(timeline.size, timeline.size));
    let placed = |cell| timeline.coordinates(cell);
    let snake = Streamed(|| timeline.body(second).map(placed));
    let apples = Streamed(|| timeline.apples_between(second, first, last).map(placed));
    let heading = crate::text::play::heading_id(frame.heading);
    serde_json::to_writer(&mut *console, &Json { second, heading, snake, apples, end, cell })?;
    console.line("")
}
