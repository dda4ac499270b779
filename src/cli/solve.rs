//! `baem solve`.

use std::io::Write;
use std::path::PathBuf;

use super::console::Console;
use super::error::{Done, Finding, input_name};
use super::flags::{JSON_HELP, ManyFiles, WhichProblem};
use super::input;
use crate::engine::solve;
use crate::game::Problem;
use crate::report::json;
use crate::text::{Ink, reading, tr};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    input: ManyFiles,
    #[arg(long, help = JSON_HELP)]
    json: bool,
}

impl Args {
    pub fn of_files(files: Vec<PathBuf>) -> Self {
        let which = WhichProblem { problem: Problem::Boj3190 };
        Self { input: ManyFiles { files, which }, json: false }
    }
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let lang = console.lang;
    // Held back, so that a refusal comes with no answers.
    let mut solved = Vec::new();
    let mut disagreements = Vec::new();
    for path in args.input.paths() {
        for (number, entry) in
            (1_u64..).zip(input::entries(path, args.input.which.problem, console)?)
        {
            let outcome = solve(&entry.game);
            solved.push(json::solved(&entry.game, outcome));
            let answer = outcome.answer;
            if let Some(stated) = entry.stated_answer.filter(|&stated| stated != answer) {
                let name = input_name(lang, path);
                let what = reading::disagreement(lang, number, stated, answer);
                disagreements.push(tr!(lang, "{name}, {what}", "{name}의 {what}"));
            }
        }
    }
    for game in &solved {
        if args.json { console.json(game)? } else { writeln!(console.out, "{}", game.answer)? }
    }
    for message in &disagreements {
        console.tell_headed(Ink::Warning, &tr!(lang, "differs", "불일치"), message);
    }
    Ok(if disagreements.is_empty() { Finding::Right } else { Finding::Wrong })
}
