//! `baem check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console::Console;
use super::error::{Done, Error, Finding, path_name};
use super::flags::{ASCII_HELP, JSON_HELP, SEED_HELP};
use super::subject::{Running, Subject};
use super::usage::{duration, help, whole};
use super::{output, own_tests};
use crate::check::{Options, Report, Verdict};
use crate::repair::Repair;
use crate::report::fix::Repaired;
use crate::report::screen::Screen;
use crate::report::table::Table;
use crate::report::{json, page};
use crate::runner;
use crate::text::Lang;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "SOURCE", display_order = 1, required_unless_present = "command", conflicts_with = "command", help = help!(
        "Solutions in Python, C, C++, Java, JavaScript, Rust, Kotlin or Go",
        "채점할 풀이 (Python, C, C++, Java, JavaScript, Rust, Kotlin, Go)"))]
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
    #[arg(long, value_name = "DIR",
        help = help!("First run your own NAME.in and NAME.out pairs", "직접 만든 NAME.in, NAME.out 쌍을 먼저 돌립니다"))]
    tests: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
    #[arg(long, help = help!("Exit with 1 on a warning too", "경고만 있어도 종료 코드 1로 끝냅니다"))]
    strict: bool,
    #[arg(long, help = help!("Do not search for the line to change", "고칠 줄을 찾지 않습니다"))]
    no_fix: bool,

    #[arg(long, value_name = "FILE", help = help!("Write the smallest failing game there", "가장 작은 반례를 파일로 저장합니다"))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE.html", help = help!("Write a page with the verdict and a replay", "결과와 리플레이를 담은 웹 페이지를 만듭니다"))]
    report: Option<PathBuf>,
    #[arg(long, help = ASCII_HELP)]
    ascii: bool,
    #[arg(long, help = JSON_HELP)]
    json: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let command = args.command.split_first().map(|(name, rest)| Subject::Command(name, rest));
    let subjects: Vec<Subject> =
        args.sources.iter().map(|path| Subject::Source(path)).chain(command).collect();
    check_targets(args)?;
    let own_games = args.tests.as_deref().map(|folder| own_tests::load(folder, console));
    let options = Options {
        games: args.games,
        duration: args.duration,
        seed: args.seed,
        plays_on_after_objection: args.games.is_none() && args.duration.is_none(),
        own_games: own_games.transpose()?.unwrap_or_default(),
    };
    runner::prepare();

    let lang = console.lang;
    let table = (subjects.len() > 1 && !args.json)
        .then(|| Table::new(lang, subjects.iter().map(Subject::name)));
    table.iter().try_for_each(|table| console.print(&table.heading()))?;
    let mut finding = Finding::Right;
    for subject in &subjects {
        console.flush()?;
        let found = match judge(subject, args, &options, table.as_ref(), console) {
            Err(
                error @ (Error::Read(..)
                | Error::UnknownLanguage(_)
                | Error::GameForSource(_)
                | Error::SourceFromStdin
                | Error::Run { .. }),
            ) => {
                console.tell_error(&error);
                table
                    .iter()
                    .try_for_each(|table| console.print(&table.unjudged_row(&subject.name())))?;
                Finding::Incomplete
            }
            done => done?,
        };
        finding = finding.max(found);
    }
    table.iter().try_for_each(|table| console.print(&table.footer()))?;
    Ok(finding)
}

fn judge(
    subject: &Subject,
    args: &Args,
    options: &Options,
    table: Option<&Table>,
    console: &mut Console,
) -> Done {
    let lang = console.lang;
    let name = subject.name();
    let mut checked = subject.check(&args.running, options, lang)?;
    // The files come first, so that Ctrl-C does not lose them.
    let written = write_files(args, subject, &checked.report, None, lang);
    if !args.json && table.is_none() {
        let saved_as = args.save.as_deref().and_then(shell_word);
        console.print(
            &Screen { lang, name: &name, ascii: args.ascii, saved_as }.report(&checked.report),
        )?;
        console.flush()?;
    }
    let repaired = if args.no_fix { None } else { checked.repair(None, lang)? };
    let repaired = repaired
        .map(|(_, repaired)| repaired)
        .filter(|repaired| !matches!(repaired.repair, Repair::Unsupported));
    let report = &checked.report;
    let written = written.and_then(|()| {
        repaired
            .iter()
            .try_for_each(|repaired| write_files(args, subject, report, Some(repaired), lang))
    });
    let fix = repaired.as_ref().and_then(|repaired| repaired.repair.fix());
    if args.json {
        console.json(&json::checked(&name, report, fix))?;
    } else if let Some(table) = table {
        console.print(&table.row(&name, report, fix))?;
    } else if let Some(repaired) = &repaired {
        console.print(&repaired.document(lang))?;
    }
    written?;
    let is_wrong =
        report.verdict() != Verdict::Accepted || (args.strict && !report.warnings.is_empty());
    Ok(if is_wrong { Finding::Wrong } else { Finding::Right })
}

fn check_targets(args: &Args) -> Result<(), Error> {
    let listed = args.tests.iter().flat_map(std::fs::read_dir).flatten().flatten();
    let tests =
        Vec::from_iter(listed.map(|entry| entry.path()).filter(|path| own_tests::is_test(path)));
    let files = args.sources.iter().chain(&tests).map(AsRef::as_ref);
    let inputs = files.chain(args.command.iter().map(AsRef::as_ref));
    for target in args.save.iter().chain(&args.report) {
        if args.sources.len() > 1 {
            return Err(Error::OneSolutionOnly);
        }
        output::check_target(target, inputs.clone())?;
    }
    if let (Some(save), Some(report)) = (&args.save, &args.report)
        && output::is_same_target(save, report)
    {
        return Err(Error::OneFileForTwo);
    }
    let is_html =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("html"));
    if args.report.as_ref().is_none_or(is_html) { Ok(()) } else { Err(Error::ReportNotHtml) }
}

fn write_files(
    args: &Args,
    subject: &Subject,
    report: &Report,
    repaired: Option<&Repaired>,
    lang: Lang,
) -> Result<(), Error> {
    if let (Some(path), Some(failure)) =
        (&args.save, report.failure().filter(|_| repaired.is_none()))
    {
        output::write(path, failure.diagnosis.smallest.game.to_string())?;
    }
    if let Some(path) = &args.report {
        output::write(
            path,
            page::page(lang, &subject.name_without_folders(), report, repaired)?.to_string(),
        )?;
    }
    Ok(())
}

/// None where no word would bring the game back. On Windows it must suit both cmd and PowerShell.
fn shell_word(path: &Path) -> Option<String> {
    let name = path_name(path);
    if !path.is_file() || path.starts_with("/dev/") || path.to_str() != Some(&name) {
        return None;
    }
    let name = if name.starts_with('-') { format!("./{name}") } else { name };
    let plain_marks = if cfg!(windows) { "._-/\\:" } else { "._-/" };
    if name.chars().all(|mark| mark.is_alphanumeric() || plain_marks.contains(mark)) {
        Some(name)
    } else if cfg!(windows) {
        (!name.contains(['$', '`', '%', '!', '“', '”', '„'])).then(|| format!("\"{name}\""))
    } else {
        Some(format!("'{}'", name.replace('\'', r"'\''")))
    }
}
