//! `baem solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::console::{headed, tell};
use super::input::{self, ManyFiles, WhichProblem};
use super::language::tr;
use super::{Done, Finding, words};
use crate::engine::{self, timeline::coordinates};
use crate::game::Problem;
use crate::text::Ink;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    input: ManyFiles,
    #[command(flatten)]
    which: WhichProblem,
    #[arg(long, help = words::json_help())]
    json: bool,
}

impl Args {
    pub fn of_files(files: Vec<PathBuf>) -> Self {
        Self {
            input: ManyFiles { files },
            which: WhichProblem { problem: Problem::Boj3190 },
            json: false,
        }
    }
}

#[derive(serde::Serialize)]
struct Json {
    answer: u64,
    end: &'static str,
    cell: [i32; 2],
    length: u64,
}

pub fn run(args: &Args) -> Done {
    // Held back, so that a refusal comes with no answers.
    let (mut answers, mut disagreements) = (Vec::new(), Vec::new());
    for path in args.input.paths() {
        for (number, entry) in (1_u64..).zip(input::entries(path, args.which.problem)?) {
            let engine::Outcome { answer, end, cell, length } = engine::solve(&entry.game);
            if args.json {
                let cell = coordinates(entry.game.problem(), entry.game.size(), cell);
                let json = Json { answer, end: crate::text::play::end_id(end), cell, length };
                serde_json::to_writer(&mut answers, &json).map_err(io::Error::from)?;
                answers.push(b'\n');
            } else {
                writeln!(answers, "{answer}")?;
            }
            if let Some(stated) = entry.stated_answer.filter(|&stated| stated != answer) {
                let name = input::name(path);
                disagreements.push(tr!(
                    "{name}, game {number}: the text says {stated}, but the answer is {answer}. Was the game or its answer miscopied?",
                    "{name}의 {number}번째 게임: 적힌 답은 {stated}이지만 정답은 {answer}입니다. 잘못 옮겨 적지 않았는지 확인하세요."
                ));
            }
        }
    }
    io::stdout().write_all(&answers)?;
    for message in &disagreements {
        tell(headed(Ink::Warning, tr!("differs", "불일치"), message));
    }
    Ok(if disagreements.is_empty() { Finding::Right } else { Finding::Wrong })
}
