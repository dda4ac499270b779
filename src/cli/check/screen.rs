//! One solution's result, on about one screen.

use std::io;
use std::path::Path;

use itertools::Itertools;

use super::judged::{Failure, Judged};
use super::{Args, account};
use crate::cli::console::{Console, path_name, printable};
use crate::cli::language::tr;
use crate::game::Game;
use crate::text::Ink;

pub fn show(console: &mut Console, judged: &Judged, args: &Args) -> io::Result<()> {
    let ink = account::ink(judged.verdict());
    console.line(format!(
        "{}: {}",
        printable(&judged.name),
        console.paint(ink, account::verdict(judged.verdict()))
    ))?;
    console.paragraph(0, &account::grounds(judged))?;
    for section in account::findings(judged) {
        console.section(Ink::Strong, &section)?;
    }
    if let Some(failure) = judged.failure() {
        counterexample(console, failure, args)?;
    }
    account::warnings(judged).iter().try_for_each(|section| console.section(Ink::Warning, section))
}

fn counterexample(console: &mut Console, failure: &Failure, args: &Args) -> io::Result<()> {
    let shown = account::shown(failure);
    console.line("")?;
    console.inked(Ink::Strong, account::counterexample_title(failure))?;
    console.line(&shown.game)?;

    shown.show_second(console, account::telling_second(failure, &shown), args.ascii)?;

    // `--mistake` plays the typical form, which must not pass for this program's if it differs here.
    let flags = shown.mistaken.iter().flat_map(|mistaken| {
        let mistakes = mistaken.model.mistakes();
        let typical = crate::mistakes::Model::typical(&mistakes);
        let is_alike = typical.timeline(&shown.game).first_difference(&mistaken.timeline).is_none();
        mistakes
            .into_iter()
            .filter(move |_| is_alike)
            .map(|mistake| format!(" --mistake {}", mistake.id))
    });
    console.line("")?;
    console.line(tr!("Replay it:", "다시 보기:"))?;
    console.line(format!(
        "  {}",
        replay_command(&shown.game, args.save.as_deref(), &flags.format("").to_string())
    ))
}

/// One line that means the same in sh, PowerShell and cmd.
fn replay_command(game: &Game, saved: Option<&Path>, flags: &str) -> String {
    match saved.map(path_name) {
        Some(name) => format!("baem replay {}{flags}", quoted(&name)),
        None => {
            format!("echo {} | baem replay{flags}", game.to_string().split_whitespace().join(" "))
        }
    }
}

fn quoted(name: &str) -> String {
    let name = if name.starts_with('-') { format!("./{name}") } else { name.to_owned() };
    let is_plain = |character: char| {
        character.is_alphanumeric()
            || "._-/".contains(character)
            || (cfg!(windows) && "\\:".contains(character))
    };
    if name.chars().all(is_plain) {
        return name;
    }
    format!("'{}'", name.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}
