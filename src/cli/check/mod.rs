//! `baem check`.

mod archive;
mod class;
mod course_sites;
mod facts;
mod files;
mod listing;
mod names;
mod side_by_side;
mod single;
mod solutions;
mod sources;
mod students;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::{ASCII_HELP, JSON_HELP, SEED_HELP};
use super::own_tests::OwnTests;
use super::progress::Progress;
use super::source_file::SourceFile;
use super::subject::{Checked, Running, Subject};
use super::usage::{duration, help, whole};
use crate::check::{Options, Reveal, Verdict};
use crate::repair::Repair;
use crate::report::fix::Repaired;
use crate::report::row::Row;
use crate::runner;
use files::Files;
use sources::{Found, Given};

const INDEX_PAGE: &str = "index.html";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "SOURCE", display_order = 1, required_unless_present = "command", conflicts_with = "command", help = help!(
        "Solutions in Python, C, C++, Java, JavaScript, Rust, Kotlin or Go, or folders or zips of them",
        "채점할 풀이나 풀이가 든 폴더, zip 파일 (Python, C, C++, Java, JavaScript, Rust, Kotlin, Go)"))]
    sources: Vec<PathBuf>,
    #[arg(last = true, display_order = 2, value_name = "COMMAND", help = help!("Or, after --, a command to run", "또는 -- 뒤에 실행할 명령"))]
    command: Vec<OsString>,

    #[arg(long, value_name = "COUNT", value_parser = whole(1, u64::MAX),
        help = help!("How many test cases to run (default 300)", "돌려 볼 테스트 케이스 수 (기본값 300)"))]
    games: Option<u64>,
    #[arg(long = "for", value_name = "TIME", value_parser = duration,
        help = help!("Keep testing for this long, such as 60s or 5m", "이 시간 동안 계속 돌립니다 (예: 60s, 5m)"))]
    duration: Option<Duration>,
    #[arg(long, value_name = "S", default_value = "0", value_parser = whole(0, u64::MAX), help = SEED_HELP)]
    seed: u64,
    #[command(flatten)]
    tests: OwnTests,
    #[command(flatten)]
    running: Running,
    #[arg(long, help = help!("Exit with 1 on a warning too", "경고만 있어도 종료 코드 1로 끝냅니다"))]
    strict: bool,
    #[arg(long, help = help!("Do not search for the line to change", "고칠 줄을 찾지 않습니다"))]
    no_fix: bool,
    #[arg(long, value_name = "STEP", default_value = "fix", value_parser = reveal(), help = help!(
        "How much the text and the pages give away: game, second, rule, line or fix (the default)",
        "화면과 페이지에 어디까지 보여 줄지: game(반례), second(시각), rule(규칙), line(줄), fix(수정, 기본값)"))]
    reveal: Reveal,

    #[arg(long, value_name = "FILE", help = help!("Write the smallest failing game there", "가장 작은 반례를 파일로 저장합니다"))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE.html|DIR", help = help!(
        "Write a page with the verdict, the source and a replay; or a folder of them, with an index",
        "결과와 소스, 리플레이를 담은 웹 페이지를 만듭니다. 폴더를 적으면 풀이별 페이지와 목록을 만듭니다"))]
    report: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help!("Write a spreadsheet with a row for each solution", "풀이마다 한 줄씩 결과를 담은 CSV 파일을 만듭니다"))]
    csv: Option<PathBuf>,
    #[arg(long, help = ASCII_HELP)]
    ascii: bool,
    #[arg(long, help = JSON_HELP)]
    json: bool,
}

fn reveal() -> impl TypedValueParser<Value = Reveal> {
    let steps = [
        ("game", Reveal::Game),
        ("second", Reveal::Second),
        ("rule", Reveal::Rule),
        ("line", Reveal::Line),
        ("fix", Reveal::Fix),
    ];
    let step =
        move |word: String| steps.into_iter().find(|(name, _)| *name == word).unwrap_or_default().1;
    PossibleValuesParser::new(steps.map(|(name, _)| name)).map(step)
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let options = Options {
        games: args.games,
        duration: args.duration,
        seed: args.seed,
        plays_on_after_objection: args.games.is_none() && args.duration.is_none(),
        own_games: args.tests.load(console)?,
    };
    runner::prepare();
    let targets = [&args.report, &args.tests.folder];
    let targets = Vec::from_iter(targets.into_iter().flatten().map(PathBuf::as_path));
    let (given, mut aside) = Given::list(&args.sources, &targets)?;
    let mut class = given.class();
    let rows = given.rows(std::mem::take(&mut class.students), &mut aside);
    if let Some(folder) = args.sources.first().filter(|_| rows.iter().all(Found::is_stray_text)) {
        return Err(Error::NoSources(folder.clone()));
    }
    let files = Files::new(args, &rows, &given.listed, console.lang)?;
    let subject = match (&args.sources[..], args.command.split_first()) {
        (_, Some((name, arguments))) => Subject::Command(name, arguments),
        ([source], None) if !args.names_a_folder() => Subject::Source(SourceFile::at(source)),
        _ => {
            class::tell_what_is_left_out(&given, &class, console);
            return class::run(args, &given, rows, &options, files, console);
        }
    };
    let page_name = rows.first().and_then(|row| row.identity.page_name.as_deref());
    single::run(args, &subject, page_name.unwrap_or("command.html"), &options, &files, console)
}

impl Args {
    fn names_a_folder(&self) -> bool {
        self.sources.iter().any(|path| sources::is_folder(path))
    }

    /// None if there is nothing to say of a fix.
    fn repair(
        &self,
        checked: &mut Checked,
        options: &Options,
        progress: &Progress,
    ) -> Result<Option<Repaired>, Error> {
        // JSON, the spreadsheet and an index are always complete.
        let is_used =
            self.reveal >= Reveal::Line || self.json || self.csv.is_some() || self.report.is_some();
        let repaired =
            if self.no_fix || !is_used { None } else { checked.repair(options, None, progress)? };
        Ok(repaired.filter(|repaired| !matches!(repaired.repair, Repair::Unsupported)))
    }

    fn finding(&self, row: &Row) -> Finding {
        match row.verdict {
            _ if !row.counts() => Finding::Right,
            None => Finding::Incomplete,
            Some(Verdict::Accepted) if !self.strict || row.warnings.is_empty() => Finding::Right,
            Some(_) => Finding::Wrong,
        }
    }
}
