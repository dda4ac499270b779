//! A source or a command named on the command line: building it, checking it, and searching for its fix.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::error::Error;
use super::progress::Progress;
use super::usage::{duration, help, megabytes, whole};
use crate::check::{Limits, MEGABYTE, Options, Outcome, Program, Report, check};
use crate::format;
use crate::game::Problem;
use crate::repair::{Repair, repair};
use crate::report::fix::Repaired;
use crate::runner::{
    Build, Gap, Language, LocalWorkbench, Rejected, Solution, Toolchain, build_file, languages,
};
use crate::source::{Source, notebook};
use crate::text::{Lang, tr};

#[derive(Clone, clap::Args)]
pub struct Running {
    #[arg(long, short, value_name = "COUNT", value_parser = whole(1, 1024),
        help = help!("Test cases, or solutions, to run at once (default: all cores)", "동시에 돌릴 테스트 케이스나 풀이의 수 (기본값: 코어 수)"))]
    jobs: Option<u64>,
    #[arg(long, value_name = "TIME", value_parser = duration,
        help = help!("CPU time for a test case, such as 2 or 500ms (default: by language)", "테스트 케이스당 CPU 시간 (예: 2, 500ms. 기본값은 언어별)"))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes,
        help = help!("Resident memory (default: by language)", "메모리 제한 (기본값은 언어별)"))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = megabytes,
        help = help!("Standard output (default 64)", "표준 출력 제한 (기본값 64)"))]
    output_limit: Option<u64>,
}

impl Running {
    fn limits(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.map_or(usual.memory, |limit| limit * MEGABYTE),
            output: self.output_limit.map_or(usual.output, |limit| limit * MEGABYTE),
            ..usual
        }
    }

    /// How many of that many solutions to judge at once, and the share of the jobs that each gets.
    pub fn shared_among(&self, count: usize) -> (usize, Self) {
        let lanes = self.jobs().min(count);
        (lanes, Self { jobs: Some((self.jobs() / lanes) as u64), ..self.clone() })
    }

    fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.jobs.map_or_else(cores, |jobs| jobs as usize)
    }
}

pub enum Subject<'a> {
    Source(&'a Path),
    Command(&'a OsString, &'a [OsString]),
}

pub struct Prepared {
    /// The program, or the report of its compile error.
    pub solution: Result<Solution, Report>,
    /// None for a command.
    source: Option<(Source, Toolchain)>,
}

/// A report, and what a search for the fix needs.
pub struct Checked {
    name: String,
    pub report: Report,
    /// None for a command.
    pub source: Option<Source>,
    built: Option<(Solution, Toolchain)>,
}

impl Subject<'_> {
    /// As the user gave it.
    pub fn name(&self) -> String {
        match *self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(program, arguments) => {
                [program].into_iter().chain(arguments).map(|word| word.to_string_lossy()).join(" ")
            }
        }
    }

    pub fn name_without_folders(&self) -> String {
        let name = self.name();
        let path = Path::new(&name);
        let file_name = path.file_name().filter(|_| path.is_file());
        file_name.map_or(name.clone(), |name| name.to_string_lossy().into_owned())
    }

    pub fn prepare(&self, running: &Running, progress: &Progress) -> Result<Prepared, Error> {
        progress.while_compiling(|| self.build(running))
    }

    fn build(&self, running: &Running) -> Result<Prepared, Error> {
        let name = self.name();
        let ready = |build| {
            Solution::new(build, running.jobs()).map_err(|error| Error::running(&name, error))
        };
        let path = match *self {
            Self::Source(path) => path,
            Self::Command(program, arguments) => {
                let build =
                    Build::of_command(program, arguments, running.limits(Build::COMMAND_LIMITS));
                let solution = ready(build.map_err(|error| Error::running(&name, error))?)?;
                return Ok(Prepared { solution: Ok(solution), source: None });
            }
        };
        let (language, bytes) = read(path)?;
        let toolchain = Toolchain::find(language).map_err(|error| Error::running(&name, error))?;
        let mut source = Source::new(self.name_without_folders(), bytes, language.syntax);
        let limits = running.limits(language.limits);
        let built = build_file(&toolchain, path, &mut source, limits);
        let solution = match built.map_err(|error| Error::running(&name, error))? {
            Ok(build) => Ok(ready(build)?),
            Err(Rejected { error, warnings, .. }) => {
                let outcome = Outcome::CompileError(error);
                Err(Report { syntax: language.syntax, limits, runs: 0, warnings, outcome })
            }
        };
        Ok(Prepared { solution, source: Some((source, toolchain)) })
    }

    pub fn check(
        &self,
        running: &Running,
        options: &Options,
        progress: &Progress,
    ) -> Result<Checked, Error> {
        let name = self.name();
        let Prepared { solution, source } = self.prepare(running, progress)?;
        let (source, toolchain) = source.unzip();
        let mut solution = match solution {
            Ok(solution) => solution,
            Err(report) => return Ok(Checked { name, report, source, built: None }),
        };
        let report =
            pollster::block_on(check(options, &mut solution, &mut |event| progress.show(event)));
        let report = report.map_err(|error| Error::running(&name, error))?;
        if let Some(gap) = solution.gap {
            progress.note(&gap_note(progress.lang, gap));
        }
        Ok(Checked { name, report, source, built: Some(solution).zip(toolchain) })
    }
}

fn read(path: &Path) -> Result<(&'static Language, Vec<u8>), Error> {
    if path == Path::new("-") {
        return Err(Error::SourceFromStdin);
    }
    let bytes = std::fs::read(path).map_err(|error| Error::Read(path.into(), error))?;
    match languages::of(path) {
        Some(python) if notebook::is_named_by(path) => notebook::code_of(&bytes)
            .map(|code| (python, code.into_bytes()))
            .map_err(|fault| Error::BadNotebook(path.into(), fault)),
        Some(language) => Ok((language, bytes)),
        // A source may hold a game in a comment.
        None if is_plain_game(&bytes) => Err(Error::GameForSource(path.into())),
        None => Err(Error::UnknownLanguage(path.into())),
    }
}

fn is_plain_game(bytes: &[u8]) -> bool {
    let starts_with_number = format::decode(bytes).trim_start().starts_with(char::is_numeric);
    starts_with_number && format::read(bytes, Problem::Boj3190).is_ok()
}

impl Checked {
    pub fn source_text(&self) -> Option<String> {
        self.source.as_ref().map(|source| source.text.clone())
    }

    /// None unless it is a source that fails a game. With no time given, that of a check is used.
    pub fn repair(
        &mut self,
        time: Option<Duration>,
        progress: &Progress,
    ) -> Result<Option<Repaired>, Error> {
        let (Some(failure), Some(source), Some((solution, toolchain))) =
            (self.report.failure(), &self.source, self.built.take())
        else {
            return Ok(None);
        };
        let search = || {
            // A language's time is for two jobs, and in a class a source often has one.
            let usual = toolchain.language.search_time * if solution.jobs() == 1 { 2 } else { 1 };
            let mut workbench = LocalWorkbench::new(toolchain, solution, source, failure)?;
            pollster::block_on(repair(
                &mut workbench,
                source,
                &self.report,
                time.unwrap_or(usual),
                &mut |tried| progress.show_edits(tried),
            ))
        };
        let repair = Repair::refusal(source)
            .map_or_else(search, Ok)
            .map_err(|error: std::io::Error| Error::running(&self.name, error))?;
        Ok(Some(Repaired::new(repair, &mut self.report)))
    }
}

fn gap_note(lang: Lang, gap: Gap) -> String {
    match gap {
        Gap::OnlyAssertions => tr!(
            lang,
            "this compiler has no sanitizers, so most undefined behaviour was not looked for",
            "이 컴파일러에는 새니타이저가 없어, 정의되지 않은 동작은 일부만 검사했습니다"
        ),
        Gap::CannotRun => tr!(
            lang,
            "the sanitizers cannot run here, so undefined behaviour was not looked for",
            "새니타이저를 실행할 수 없어, 정의되지 않은 동작은 검사하지 못했습니다"
        ),
        Gap::Hangs => tr!(
            lang,
            "the build with sanitizers did not finish a game, so undefined behaviour may have been missed",
            "새니타이저를 넣은 빌드가 끝나지 않아, 정의되지 않은 동작을 놓쳤을 수 있습니다"
        ),
    }
}
