//! `baem mistakes`.

use std::io::{self, Write};

use super::console::Console;
use super::language::tr;
use super::showing::{self, Shown};
use super::{Done, Finding, words};
use crate::mistakes::Mistake;
use crate::text::Ink;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "ID", value_parser = showing::mistake_id(),
        help = tr!("One mistake, to see with its game and boards", "예시 게임, 보드와 함께 볼 실수"))]
    mistake: Option<&'static Mistake>,
    #[arg(long, conflicts_with = "mistake", help = tr!("Show every mistake that way", "모든 실수를 예시와 함께 보여 줍니다"))]
    all: bool,
    #[arg(long, help = words::ascii_help())]
    ascii: bool,
}

pub fn run(args: &Args) -> Done {
    let mut console = Console::new();
    match args.mistake {
        Some(mistake) => lesson(&mut console, mistake, args.ascii)?,
        None if args.all => crate::mistakes::catalogue::ALL
            .iter()
            .try_for_each(|&mistake| lesson(&mut console, mistake, args.ascii))?,
        None => {
            for &mistake in crate::mistakes::catalogue::ALL {
                let id = console.paint(Ink::Strong, format!("{:21}", mistake.id));
                console.line(format!(
                    "{id} {}",
                    mistake.what.get(crate::cli::language::lang()).to_owned()
                ))?;
            }
            console.line("")?;
            console.paragraph(0, &tr!(
                "The commonest come first. `baem mistakes ID` shows one with its smallest game and boards, and --all shows them all.",
                "흔한 순서입니다. `baem mistakes ID`는 하나를 가장 작은 게임, 보드와 함께 보여 주고, --all은 전부 보여 줍니다."
            ))?;
        }
    }
    console.flush()?;
    Ok(Finding::Right)
}

fn lesson(console: &mut Console, mistake: &'static Mistake, ascii: bool) -> io::Result<()> {
    let shown = Shown::example(mistake.example(), &[mistake]);
    console.section(Ink::Strong, &words::mistakes::section(mistake, None))?;
    console.line("")?;
    console.line(&shown.game)?;
    console.paragraph(0, &shown.summary().unwrap_or_default())?;
    console.line("")?;
    shown.show_second(console, shown.first_difference().unwrap_or(shown.last_second()), ascii)
}
