//! A source or a command named on the command line: building it, checking it, and searching for its fix.

use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;
use pollster::block_on;

use super::error::Error;
use super::file_names::{as_typed, path_as_typed};
use super::progress::Progress;
use super::source_file::SourceFile;
use super::usage::{duration, help, megabytes, whole};
use crate::check::{Options, Outcome, Report, check};
use crate::machine::{Gap, Limits, MEGABYTE, Machine, Program};
use crate::repair::{Repair, repair, repair_compile_error};
use crate::report::fix::Repaired;
use crate::report::unable;
use crate::runner::{LocalMachine, Toolchain, build_file, languages};
use crate::source::Source;
use crate::text::{Lang, tr};

/// From the start of a check, so that one with a slow diagnosis ends within 20 seconds too.
const SEARCH_ENDS: Duration = Duration::from_secs(16);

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
    Source(SourceFile<'a>),
    Command(&'a OsString, &'a [OsString]),
}

/// The program, or the report of its compile error with the machine that refused it.
pub type Prepared = Result<Program<LocalMachine>, (Report, Rc<LocalMachine>)>;

/// A report, and what a search for the fix needs.
pub struct Checked {
    name: String,
    pub report: Report,
    /// None for a command.
    pub source: Option<Source>,
    /// None after the search.
    built: Option<Result<Program<LocalMachine>, Rc<LocalMachine>>>,
    /// How long a check searches, in this language.
    search_time: Duration,
}

impl Subject<'_> {
    /// As the user gave it.
    pub fn name(&self) -> String {
        match *self {
            Self::Source(file) => {
                file.path.to_str().map_or_else(|| path_as_typed(file.path), String::from)
            }
            Self::Command(program, arguments) => {
                [program].into_iter().chain(arguments).map(|word| word.to_string_lossy()).join(" ")
            }
        }
    }

    pub fn name_without_folders(&self) -> String {
        let name = self.name();
        let path = Path::new(&name);
        let file_name = path.file_name().filter(|_| path.is_file());
        file_name.map_or(name.clone(), as_typed)
    }

    /// A command has no source.
    pub fn prepare(
        &self,
        running: &Running,
        progress: &Progress,
    ) -> Result<(Prepared, Option<Source>), Error> {
        let name = self.name();
        let file = match *self {
            Self::Source(file) => file,
            Self::Command(program, arguments) => {
                let limits = running.limits(LocalMachine::COMMAND_LIMITS);
                let program = LocalMachine::command(program, arguments, limits, running.jobs());
                return Ok((Ok(program.map_err(|error| Error::running(&name, error))?), None));
            }
        };
        let (language, mut source) = file.read()?;
        let toolchain = Toolchain::find(language).map_err(|error| Error::running(&name, error))?;
        if let Some(excess) = source.code().excess {
            let why = unable::excess(progress.lang, excess);
            progress.note(&tr!(
                progress.lang,
                "{why}, so it is judged as it is and not analysed",
                "{why}. 분석하지 않고 그대로 채점합니다"
            ));
        }
        let limits = running.limits(language.limits);
        let machine = LocalMachine::new(Some(toolchain), limits, running.jobs());
        let machine = Rc::new(machine.map_err(|error| Error::running(&name, error))?);
        let built = progress.while_compiling(|| {
            let folders = |folder: &str| file.neighbours(folder);
            block_on(build_file(&machine, language, &folders, &mut source, limits))
        });
        let built = built.map_err(|error| Error::running(&name, error))?;
        Ok((
            built
                .map_err(|rejected| (Report::rejected(language.syntax, limits, rejected), machine)),
            Some(source),
        ))
    }

    pub fn check(
        &self,
        running: &Running,
        options: &Options,
        progress: &Progress,
    ) -> Result<Checked, Error> {
        let name = self.name();
        let language = if let Self::Source(file) = self { languages::of(file.place) } else { None };
        let search_time = language.map_or(Duration::ZERO, |language| language.search_time);
        let (prepared, source) = self.prepare(running, progress)?;
        let mut program = match prepared {
            Ok(program) => program,
            Err((report, machine)) => {
                return Ok(Checked {
                    name,
                    report,
                    source,
                    built: Some(Err(machine)),
                    search_time,
                });
            }
        };
        let report = block_on(check(options, &mut program, &mut |event| progress.show(event)));
        let report = report.map_err(|error| Error::running(&name, error))?;
        if let Some((failure, source)) = report.failure().zip(source.as_ref()) {
            let tested = program.machine.test_age(source, failure.errors(), None);
            tested.map_err(|error| Error::running(&name, error))?;
        }
        if let Some(gap) = program.gap {
            progress.note(&gap_note(progress.lang, gap));
        }
        Ok(Checked { name, report, source, built: Some(Ok(program)), search_time })
    }
}

impl Checked {
    pub fn source_text(&self) -> Option<String> {
        self.source.as_ref().map(|source| source.text.clone())
    }

    /// None unless it is a source that fails a game, or has a compile error with an obvious fix. It keeps to a time that is given. Otherwise it
    /// searches as long as a check does, and finishes testing the likeliest edits.
    pub fn repair(
        &mut self,
        options: &Options,
        time: Option<Duration>,
        progress: &Progress,
    ) -> Result<Option<Repaired>, Error> {
        let (Some(source), Some(built)) = (&self.source, self.built.take()) else {
            return Ok(None);
        };
        let machine = built.as_ref().map_or_else(|machine| machine, |program| &program.machine);
        time.inspect(|&time| machine.stop_after(time));
        // A language's time is for two jobs, and in a class a source often has one.
        let slowness = if machine.jobs() == 1 { 2 } else { 1 };
        let left = (SEARCH_ENDS * slowness).saturating_sub(machine.now());
        let time = time.unwrap_or(left.min(self.search_time * slowness));
        let report = &self.report;
        let found = match (&report.outcome, &built, source.risk()) {
            (Outcome::Failed(_), _, Some(risk)) => Ok(Some(Repair::Refused(risk))),
            (Outcome::Failed(_), Ok(program), None) => {
                block_on(repair(program, options, report, time, &mut |tried| {
                    progress.show_edits(tried)
                }))
                .map(Some)
            }
            (Outcome::CompileError(error), _, None) => block_on(repair_compile_error(
                machine,
                (source, error),
                report.limits,
                options,
                time,
            )),
            _ => Ok(None),
        };
        let found = found.map_err(|error| Error::running(&self.name, error))?;
        Ok(found.map(|repair| Repaired::new(repair, &mut self.report)))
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
