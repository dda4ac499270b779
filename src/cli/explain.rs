//! `baem explain`.

use std::io::{self, Write};

use serde_json::Value;

use super::console::Console;
use super::input::OneGame;
use super::language::tr;
use super::{Done, Finding, showing, words};
use crate::diagnosis::explain::{Explanation, deciding_game, explanations};
use crate::engine::solve;
use crate::game::Problem;
use crate::mistakes::Reply;
use crate::text::Ink;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    input: OneGame,
    #[arg(long, value_name = "ANSWER", allow_negative_numbers = true, value_parser = reply, help = tr!(
        "What your program gave: a number, or nothing, crash or timeout",
        "내 프로그램의 결과: 숫자 또는 nothing(출력 없음), crash(비정상 종료), timeout(시간 초과)"))]
    got: Reply,
    #[arg(long, help = words::json_help())]
    json: bool,
}

fn reply(text: &str) -> Result<Reply, String> {
    match text.trim() {
        "" | "nothing" => Ok(Reply::Silence),
        "crash" => Ok(Reply::Crash),
        "timeout" => Ok(Reply::TimeLimit),
        number => number.parse().map(Reply::Number).map_err(|_| {
            tr!(
                "Give a whole number, or nothing, crash or timeout.",
                "정수 또는 nothing, crash, timeout 중 하나를 적어 주세요."
            )
        }),
    }
}

#[derive(serde::Serialize)]
struct Json {
    expected: u64,
    got: Value,
    mistakes: Vec<&'static str>,
}

pub fn run(args: &Args) -> Done {
    let game = args.input.load(Problem::Boj3190)?;
    showing::require_modelled(&game)?;
    let (expected, candidates, mut console) = (
        solve(&game).answer,
        explanations(&crate::mistakes::Observation::new(game.clone(), args.got.clone())),
        Console::new(),
    );
    if args.json {
        let got = match args.got {
            Reply::Number(number) => number.into(),
            Reply::Crash => "crash".into(),
            Reply::TimeLimit => "timeout".into(),
            _ => "nothing".into(),
        };
        console.json(&Json {
            expected,
            got,
            mistakes: candidates.iter().map(|candidate| candidate.mistake.id).collect(),
        })?;
    } else if args.got.is(expected) {
        console.line(tr!(
            "{expected} is the right answer to this game.",
            "이 게임의 정답이 {expected}입니다. 맞는 답입니다."
        ))?;
    } else {
        console.line(tr!(
            "Right: {expected}, yours: {}.",
            "정답: {expected}, 내 프로그램: {}.",
            args.got.describe(crate::cli::language::lang())
        ))?;
        list(&mut console, &candidates)?;
        offer_game(&mut console, &candidates)?;
    }
    console.flush()?;
    Ok(Finding::Right)
}

fn list(console: &mut Console, candidates: &[Explanation]) -> io::Result<()> {
    if candidates.iter().all(|candidate| candidate.is_fitted) {
        console.line(tr!(
            "No single known mistake gives that by itself.",
            "알려진 실수 하나만으로 그대로 나오는 결과는 아닙니다."
        ))?;
    }
    for group in candidates.chunk_by(|a, b| a.is_fitted == b.is_fitted) {
        console.line("")?;
        console.inked(
            Ink::Strong,
            match group[0].is_fitted {
                false => tr!(
                    "Mistakes that give it, the commonest first",
                    "이 결과가 나오는 실수 (흔한 순)"
                ),
                true => tr!(
                    "Mistakes that can be fitted to it, as to many answers",
                    "값을 끼워 맞추면 이 결과도 나오는 실수"
                ),
            },
        )?;
        for Explanation { mistake, model, .. } in group {
            let detail = model
                .forms()
                .iter()
                .filter_map(|form| form.detail(crate::cli::language::lang()))
                .map(|detail| format!(" {detail}"));
            console.line(format!("  {}", mistake.id))?;
            console.paragraph(
                4,
                &(mistake.what.get(crate::cli::language::lang()).to_owned()
                    + &detail.collect::<String>()),
            )?;
        }
    }
    console.line("")?;
    console.paragraph(
        0,
        &tr!(
            "One game is only a hint. `baem check` runs your program on many to confirm it.",
            "게임 하나로는 짐작만 할 수 있습니다. `baem check`는 여러 게임을 돌려 확인해 줍니다."
        ),
    )
}

fn offer_game(console: &mut Console, candidates: &[Explanation]) -> io::Result<()> {
    let Some(game) = deciding_game(candidates) else { return Ok(()) };
    console.line("")?;
    console.inked(
        Ink::Strong,
        tr!(
            "To tell them apart, run your program on this game",
            "어느 쪽인지 가리려면 이 게임을 돌려 보세요"
        ),
    )?;
    console.line(&game)?;
    console.line(tr!("  right: {}", "  정답: {}", solve(&game).answer))?;
    candidates.iter().try_for_each(|candidate| {
        console.line(format!(
            "  {}: {}",
            candidate.mistake.id,
            candidate.model.predict(&game).describe(crate::cli::language::lang())
        ))
    })
}
