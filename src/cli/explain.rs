//! `baem explain`.

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::{JSON_HELP, OneGame};
use super::usage::{BadValue, help};
use crate::diagnosis::explain::explanations;
use crate::game::Problem;
use crate::mistakes::{Observation, Reply, can_model};
use crate::report::{explanation, json};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    input: OneGame,
    #[arg(long, value_name = "ANSWER", allow_negative_numbers = true, value_parser = reply, help = help!(
        "What your program gave: a number, None, undefined, or nothing, crash or timeout",
        "내 프로그램의 결과: 숫자, None, undefined 또는 nothing(출력 없음), crash(비정상 종료), timeout(시간 초과)"))]
    got: Reply,
    #[arg(long, help = JSON_HELP)]
    json: bool,
}

fn reply(text: &str) -> Result<Reply, BadValue> {
    let word = Some(text.trim()).filter(|word| !word.is_empty()).unwrap_or("nothing");
    Reply::from_spelling(word).ok_or(BadValue::Reply)
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let game = args.input.load(Problem::Boj3190, console)?;
    if !can_model(&game) {
        return Err(Error::NotModelled);
    }
    let seen = Observation::new(game, args.got.clone());
    let found = explanations(&seen);
    if args.json {
        console.json(&json::explained(&seen, &found))?;
    } else {
        console.print(&explanation::explanation(console.lang, &seen, &found))?;
    }
    Ok(Finding::Right)
}
