//! `baem gen`.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::error::{Done, Finding};
use super::flags::SEED_HELP;
use super::usage::{self, help};
use crate::cases::{Kind, generate};
use crate::text::{Lang, tr};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(long, value_name = "S", default_value = "0", value_parser = usage::whole(0, u64::MAX), help = SEED_HELP)]
    seed: u64,
    #[arg(long, value_name = "C", default_value = "1", value_parser = usage::whole(0, u64::MAX),
        help = help!("How many games (default 1)", "테스트 케이스 수 (기본값 1)"))]
    count: u64,
    #[arg(long, value_name = "K", default_value = "mixed", value_parser = kind_name(), help = kinds_help())]
    kind: Kind,
}

fn kind_name() -> impl TypedValueParser<Value = Kind> {
    let by_name = |name: String| {
        Kind::ALL.into_iter().find(|&(_, known)| known == name).map(|(kind, _)| kind).ok_or(name)
    };
    PossibleValuesParser::new(Kind::ALL.map(|(_, name)| name)).try_map(by_name)
}

fn kinds_help() -> String {
    let about = |lang, kind| match kind {
        Kind::Mixed => {
            tr!(lang, "each of the others in turn (default)", "나머지를 번갈아 (기본값)")
        }
        Kind::Walk => tr!(lang, "wanders, and ends in any way", "돌아다니다 끝남"),
        Kind::Tail => {
            tr!(lang, "just hits or just misses its tail", "꼬리에 아슬아슬하게 닿거나 피함")
        }
        Kind::Revisit => {
            tr!(lang, "crosses cells whose apples it ate", "사과를 먹은 칸을 다시 지남")
        }
        Kind::Coil => tr!(lang, "touches itself on a small board", "작은 보드에서 몸끼리 맞닿음"),
        Kind::Start => tr!(lang, "eats all the way back to (1,1)", "계속 먹으며 (1,1)로 돌아옴"),
        Kind::Spin => tr!(lang, "turns mostly to one side", "주로 한쪽으로 회전"),
        Kind::Wall => tr!(lang, "keeps to the walls", "벽을 따라다님"),
        Kind::Long => tr!(lang, "lasts up to thousands of seconds", "수천 초까지 이어짐"),
    };
    let list =
        |lang| Kind::ALL.map(|(kind, name)| format!("{name}: {}", about(lang, kind))).join("\n");
    format!(help!("{}", "{}"), list(Lang::English), list(Lang::Korean))
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    for index in 0..args.count {
        let gap = if index == 0 { "" } else { "\n" };
        write!(console.out, "{gap}{}", generate(args.kind, args.seed, index))?;
    }
    Ok(Finding::Right)
}
