//! `baem fix`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::console::Console;
use super::error::{Done, Error, Finding, path_name};
use super::flags::JSON_HELP;
use super::output;
use super::own_tests::OwnTests;
use super::progress::Progress;
use super::source_file::SourceFile;
use super::subject::{Running, Subject};
use super::usage::{duration, help};
use crate::check::{Options, Verdict};
use crate::repair::{Fix, unified};
use crate::report::{fix, json};
use crate::runner::{self, languages};
use crate::source::{Source, notebook};
use crate::text::{printable, tr};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = help!("A solution in Python, C, C++, Java or JavaScript", "고칠 풀이 (Python, C, C++, Java, JavaScript)"))]
    source: PathBuf,
    #[arg(long, help = help!("Apply the fix, and keep the old file as SOURCE.orig", "파일을 고치고, 원래 파일은 SOURCE.orig로 남깁니다"))]
    write: bool,
    #[arg(long = "for", value_name = "TIME", default_value = "60s", value_parser = duration,
        help = help!("How long to search at most (default 60s)", "찾아볼 최대 시간 (기본값 60s)"))]
    duration: Duration,
    #[command(flatten)]
    tests: OwnTests,
    #[command(flatten)]
    running: Running,
    #[arg(long, help = JSON_HELP)]
    json: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    runner::prepare();
    let lang = console.lang;
    let subject = Subject::Source(SourceFile::at(&args.source));
    let name = subject.name();
    let own_games = args.tests.load(console)?;
    let options = Options { plays_on_after_objection: true, own_games, ..Options::default() };
    let mut checked = subject.check(&args.running, &options, &Progress::start(lang, &name))?;
    let verdict = checked.report.verdict();
    let repaired = checked.repair(&options, Some(args.duration), &Progress::start(lang, &name))?;
    let found = repaired.as_ref().and_then(|repaired| repaired.repair.fix());

    let mut is_right = verdict == Verdict::Accepted;
    let mut kept_as = None;
    let bytes =
        checked.source.as_ref().zip(found).map(|(source, fix)| both_files(args, source, fix));
    let bytes = bytes.transpose()?.flatten();
    if args.write && found.is_some() {
        let [old, new] = bytes.as_ref().ok_or_else(|| Error::CannotRewrite(args.source.clone()))?;
        kept_as = Some(output::replace_keeping_original(&args.source, old, new)?);
        is_right = true;
    }
    let label = printable(&name);
    match (found, &bytes) {
        _ if args.json => console.json(&json::fixed(&name, verdict, found))?,
        (None, _) => {}
        (Some(fix), _) if console.is_terminal => {
            console.print(&fix::coloured(&fix.diff.unified(&label)))?
        }
        (Some(_), Some([old, new])) => console.out.write_all(&unified(&label, old, new))?,
        (Some(fix), None) => console.out.write_all(fix.diff.unified(&label).as_bytes())?,
    }
    console.tell(fix::outcome(lang, &checked.report, repaired.as_ref()));
    if let Some(path) = kept_as {
        console.tell(tr!(
            lang,
            "The fix is written. The old file is kept as {}.",
            "파일을 고쳤습니다. 원래 파일: {}",
            path_name(&path)
        ));
    } else if bytes.is_some() {
        console.tell(tr!(lang, "Add --write to apply it.", "--write를 붙이면 파일에 적용합니다."));
    }
    Ok(if is_right { Finding::Right } else { Finding::Wrong })
}

/// The file before and after the fix. None if writing it would change other bytes too.
fn both_files(args: &Args, source: &Source, fix: &Fix) -> Result<Option<[Vec<u8>; 2]>, Error> {
    if !languages::is_notebook(&args.source) {
        return Ok(source.rewritten(&fix.diff.new).map(|new| [source.bytes.clone(), new]));
    }
    let old =
        std::fs::read(&args.source).map_err(|error| Error::Read(args.source.clone(), error))?;
    if notebook::code_of(&old).ok().is_none_or(|code| code.as_bytes() != source.bytes) {
        return Err(Error::ChangedMeanwhile(args.source.clone()));
    }
    Ok(notebook::with_code(&old, &fix.diff.new).map(|new| [old, new]))
}
