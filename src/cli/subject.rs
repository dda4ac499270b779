//! A source or a command named on the command line: building it, checking it, and searching for its fix.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::error::Error;
use super::progress::Progress;
use super::usage::{duration, help, megabytes, whole};
use crate::check::{Limits, MEGABYTE, Options, Outcome, Report, check};
use crate::game::Problem;
use crate::repair::{Repair, repair};
use crate::report::fix::Repaired;
use crate::runner::{Build, Gap, LocalWorkbench, Rejected, Solution, Toolchain, languages};
use crate::source::Source;
use crate::text::{Lang, tr};

#[derive(clap::Args)]
pub struct Running {
    #[arg(long, short, value_name = "COUNT", value_parser = whole(1, 1024),
        help = help!("Test cases to run at once (default: all cores)", "동시에 돌릴 테스트 케이스 수 (기본값: 코어 수)"))]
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

    fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.jobs.map_or_else(cores, |jobs| jobs as usize)
    }
}

pub enum Subject<'a> {
    Source(&'a Path),
    Command(&'a OsString, &'a [OsString]),
}

/// A subject that is ready to run.
pub struct Prepared {
    pub solution: Solution,
    /// None for a command.
    source: Option<(Source, Toolchain)>,
}

/// A report, and what a search for the fix needs.
pub struct Checked {
    name: String,
    pub report: Report,
    prepared: Option<Prepared>,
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

    /// A page is for passing on, so it does not tell where its owner keeps things.
    pub fn name_without_folders(&self) -> String {
        let name = self.name();
        let path = Path::new(&name);
        let file_name = path.file_name().filter(|_| path.is_file());
        file_name.map_or(name.clone(), |name| name.to_string_lossy().into_owned())
    }

    /// The program, or the report of its compile error.
    pub fn prepare(
        &self,
        running: &Running,
        progress: &Progress,
    ) -> Result<Result<Prepared, Report>, Error> {
        progress.while_compiling(|| self.build(running))
    }

    fn build(&self, running: &Running) -> Result<Result<Prepared, Report>, Error> {
        let name = self.name();
        let ready = |build, source| match Solution::new(build, running.jobs()) {
            Ok(solution) => Ok(Ok(Prepared { solution, source })),
            Err(error) => Err(Error::running(&name, error)),
        };
        let path = match *self {
            Self::Source(path) => path,
            Self::Command(program, arguments) => {
                let build =
                    Build::of_command(program, arguments, running.limits(Build::COMMAND_LIMITS));
                return ready(build.map_err(|error| Error::running(&name, error))?, None);
            }
        };
        if path == Path::new("-") {
            return Err(Error::SourceFromStdin);
        }
        let bytes = std::fs::read(path).map_err(|error| Error::Read(path.into(), error))?;
        let language = languages::of(path).ok_or_else(|| {
            match crate::format::read(&bytes, Problem::Boj3190) {
                Ok(_) => Error::GameForSource(path.into()),
                Err(_) => Error::UnknownLanguage(path.into()),
            }
        })?;
        let toolchain = Toolchain::find(language).map_err(|error| Error::running(&name, error))?;
        let mut source = Source::new(self.name_without_folders(), bytes, language.syntax);
        let limits = running.limits(language.limits);
        match Build::of_file(&toolchain, path, &mut source, limits)
            .map_err(|error| Error::running(&name, error))?
        {
            Ok(build) => ready(build, Some((source, toolchain))),
            Err(Rejected { error, warnings, .. }) => {
                let outcome = Outcome::CompileError(error);
                Ok(Err(Report { syntax: language.syntax, limits, runs: 0, warnings, outcome }))
            }
        }
    }

    pub fn check(
        &self,
        running: &Running,
        options: &Options,
        lang: Lang,
    ) -> Result<Checked, Error> {
        let name = self.name();
        let progress = Progress::start(lang, &name);
        let mut prepared = match self.prepare(running, &progress)? {
            Ok(prepared) => prepared,
            Err(report) => return Ok(Checked { name, report, prepared: None }),
        };
        let report = pollster::block_on(check(options, &mut prepared.solution, &mut |event| {
            progress.show(event)
        }));
        let report = report.map_err(|error| Error::running(&name, error))?;
        if let Some(gap) = prepared.solution.gap {
            progress.note(&gap_note(lang, gap));
        }
        Ok(Checked { name, report, prepared: Some(prepared) })
    }
}

impl Checked {
    /// None unless it is a source that fails a game. With no time given, that of a check is used.
    pub fn repair(
        &mut self,
        time: Option<Duration>,
        lang: Lang,
    ) -> Result<Option<(Source, Repaired)>, Error> {
        let Some(failure) = self.report.failure() else { return Ok(None) };
        let Some(Prepared { solution, source: Some((source, toolchain)) }) = self.prepared.take()
        else {
            return Ok(None);
        };
        let progress = Progress::start(lang, &self.name);
        let search = || {
            let time = time.unwrap_or(toolchain.language.search_time);
            let mut workbench = LocalWorkbench::new(toolchain, solution, &source, failure)?;
            pollster::block_on(repair(&mut workbench, &source, &self.report, time, &mut |tried| {
                progress.show_edits(tried)
            }))
        };
        let repair = Repair::refusal(&source)
            .map_or_else(search, Ok)
            .map_err(|error: std::io::Error| Error::running(&self.name, error))?;
        Ok(Some((source, Repaired::new(repair, &mut self.report))))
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
