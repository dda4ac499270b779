//! The command line. Each subcommand's own flags are in its file.

use std::ffi::OsString;
use std::io::IsTerminal;

use clap::builder::StyledStr;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::error::Error;
use super::usage::{self, help};
use super::{
    check, explain, export, fix, flags, generate, manual, mistakes, render, replay, run, solve,
    trace,
};
use crate::text::Lang;

#[derive(Parser)]
#[command(
    name = "baem",
    version,
    about = help!(
        "Solve, show and check the Snake problem (Baekjoon 3190).",
        "뱀 문제(백준 3190)를 풀고, 보여 주고, 내 풀이를 채점합니다."
    ),
    after_help = help!(
        "Examples:\n  baem check my_solution.py   Find a failing game, the mistake, and the line to change\n  baem game.txt               Print the answer\n  baem trace game.txt         Show every second",
        "예시:\n  baem check my_solution.py   반례와 실수, 고칠 줄을 찾아 줍니다\n  baem game.txt               정답을 출력합니다\n  baem trace game.txt         1초씩 보여 줍니다"
    )
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,

    // These two are read by `Settings`, before parsing.
    #[arg(long, global = true, value_name = "ko|en", value_parser = ["ko", "en"], display_order = 100,
        help = help!("Language; otherwise BAEM_LANG, then the system's", "언어. 생략하면 BAEM_LANG, 그다음 시스템 설정을 따릅니다"))]
    lang: Option<String>,

    #[arg(long, global = true, value_name = "auto|always|never", value_parser = ["auto", "always", "never"],
        display_order = 100, help = help!("When to use colour", "색을 쓸지 여부"))]
    color: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help!("Print each game's answer (the default command)", "각 게임의 정답을 출력합니다 (기본 명령)"))]
    Solve(solve::Args),
    #[command(about = help!("Say whether a file is one legal game in the clean format", "파일이 문제의 조건과 형식에 정확히 맞는지 검사합니다"))]
    Validate(flags::ManyFiles),
    #[command(about = help!("Print every second of a game", "게임을 1초씩 출력합니다"))]
    Trace(trace::Args),
    #[command(about = help!("Step through a game in the terminal", "터미널에서 게임을 한 단계씩 돌려 봅니다"))]
    Replay(replay::Args),
    #[command(about = help!("Draw a game as a web page, a picture or an animation", "게임을 웹 페이지, 그림, 움직이는 그림으로 만듭니다"))]
    Render(render::Args),
    #[command(about = help!("Judge a solution, and explain its failure", "풀이를 채점하고 틀린 이유를 알려 줍니다"))]
    Check(Box<check::Args>),
    #[command(about = help!("Find a small edit that makes a solution pass", "풀이를 통과하게 만드는 작은 수정을 찾아 줍니다"))]
    Fix(fix::Args),
    #[command(about = help!("Run a solution on one game, and show all that it prints", "풀이를 입력 하나로 실행하고 출력을 모두 보여 줍니다"))]
    Run(run::Args),
    #[command(about = help!("List the mistakes that give a wrong answer on a game", "주어진 오답이 나오는 실수를 찾아 줍니다"))]
    Explain(explain::Args),
    #[command(about = help!("List the known mistakes, or show one", "흔한 실수의 목록이나 설명을 보여 줍니다"))]
    Mistakes(mistakes::Args),
    #[command(about = help!("Print legal games that catch mistakes", "실수를 잘 잡아내는 테스트 케이스를 만들어 출력합니다"))]
    Gen(generate::Args),
    #[command(about = help!("Write test data for another judge", "다른 채점기에서 쓸 테스트 데이터를 만듭니다"))]
    Export(export::Args),
    #[command(about = help!("Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"))]
    Completions(manual::CompletionsArgs),
    #[command(about = help!("Print the man page", "man 페이지를 출력합니다"))]
    Man,
}

pub enum Request {
    Run(Command),
    /// Help, or the version.
    Show(StyledStr),
}

pub fn command(lang: Lang) -> clap::Command {
    usage::in_language(lang, Cli::command())
}

pub fn parse(mut words: Vec<OsString>, lang: Lang) -> Result<Request, Error> {
    if words.is_empty() && std::io::stdin().is_terminal() {
        words.push("--help".into());
    }
    put_command_first(&mut words);

    // Building the parser takes longer than solving a legal game, so plain `solve` does without.
    if words[0] == "solve" && !words.iter().any(is_flag) {
        return Ok(Request::Run(Command::Solve(solve::Args::of_files(
            words.drain(1..).map(Into::into).collect(),
        ))));
    }
    let matches =
        command(lang).try_get_matches_from([OsString::from("baem")].into_iter().chain(words));
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(Request::Run(cli.command)),
        Err(error) if error.use_stderr() => Err(Error::Usage(error)),
        Err(help) => Ok(Request::Show(help.render())),
    }
}

/// Flags may come before the command, and no command means `solve`.
fn put_command_first(words: &mut Vec<OsString>) {
    let takes_value =
        |word: &OsString| ["--lang", "--color", "--problem"].iter().any(|flag| word == flag);
    let first_operand = (0..words.len())
        .take_while(|&at| words[at] != "--")
        .find(|&at| !is_flag(&words[at]) && (at == 0 || !takes_value(&words[at - 1])));
    let is_about_baem =
        |word: &OsString| ["-h", "--help", "-V", "--version"].iter().any(|flag| word == flag);
    match first_operand {
        Some(at) if words[at].to_str().is_some_and(Command::has_subcommand) => {
            words[..=at].rotate_right(1)
        }
        Some(at) if words[at] == "help" => {
            words.remove(at);
            words.push("--help".into());
        }
        None if words.iter().any(is_about_baem) => {}
        _ => words.insert(0, "solve".into()),
    }
}

fn is_flag(word: &OsString) -> bool {
    word.as_encoded_bytes().starts_with(b"-") && word != "-"
}
