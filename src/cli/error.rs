//! How a command ends. An error is data until [`Error::message`] words it.

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::causes::{cannot_run, reason};
use super::file_names::path_as_typed;
use super::not_judged::NotJudged;
use super::usage;
use crate::format::ReadError;
use crate::game::Problem;
use crate::machine;
use crate::report::unable;
use crate::runner::{self, languages};
use crate::source::notebook::BadNotebook;
use crate::text::{Lang, clipped, counted, printable, reading, tr};
use crate::view::TooLarge;

pub type Done = Result<Finding, Error>;

/// What a command that did its work found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Right,
    Wrong,
    /// Some of several things could not be examined, and the messages have been shown.
    Incomplete,
}

#[derive(Debug)]
pub enum Error {
    ClosedPipe,
    Interrupted,
    Usage(clap::Error),
    Stdout(io::Error),
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// With no command, a mistyped one is taken for a file.
    NoSuchFileOrCommand(PathBuf),
    Refused {
        path: PathBuf,
        error: Box<ReadError>,
        reads_as: Option<Problem>,
    },
    WhichGame {
        path: PathBuf,
        count: usize,
    },
    NotModelled,
    NoSuchSecond {
        asked: u64,
        last: u64,
    },
    FromAfterTo {
        from: u64,
        to: u64,
    },
    NoTerminal,
    TooLarge(TooLarge),
    UnknownPictureFormat(PathBuf),
    ColumnsWithoutStrip,
    SpeedWithoutGif,
    WouldDestroy(PathBuf),
    FolderNotEmpty(PathBuf),
    CannotRewrite(PathBuf),
    ChangedMeanwhile(PathBuf),
    BadNotebook(PathBuf, BadNotebook),
    NoSources(PathBuf),
    NotJudged(PathBuf, NotJudged),
    ForeignIndex(PathBuf),
    OneSolutionOnly,
    OneFileForTwo,
    ReportNotHtml,
    NoTests(PathBuf),
    IllegalTest(PathBuf),
    WrongTestAnswer {
        path: PathBuf,
        answers: Vec<u64>,
    },
    UnknownLanguage(PathBuf),
    GameForSource(PathBuf),
    SourceFromStdin,
    SourceTooLong(PathBuf),
    Run {
        name: String,
        error: runner::Error,
    },
}

/// A bare `?` is for standard output. Errors about files are given their file's name first.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::Stdout(error)
        }
    }
}

impl From<TooLarge> for Error {
    fn from(error: TooLarge) -> Self {
        Self::TooLarge(error)
    }
}

impl Error {
    pub fn running(name: &str, error: impl Into<runner::Error>) -> Self {
        match error.into() {
            runner::Error::Machine(machine::Error::Interrupted) => Self::Interrupted,
            error => Self::Run { name: name.to_owned(), error },
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        let name = |path: &Path| input_name(lang, path);
        match self {
            Self::ClosedPipe | Self::Interrupted => tr!(lang, "interrupted", "중단되었습니다"),
            Self::Usage(error) => usage::message(lang, error),
            Self::Stdout(error) => tr!(
                lang,
                "cannot write the output: {}",
                "출력할 수 없습니다: {}",
                reason(lang, error)
            ),
            Self::Read(path, error) => tr!(
                lang,
                "cannot read {}: {}",
                "{}: 읽을 수 없습니다. {}",
                name(path),
                reason(lang, error)
            ),
            Self::Write(path, error) => tr!(
                lang,
                "cannot write {}: {}",
                "{}: 쓸 수 없습니다. {}",
                path_name(path),
                reason(lang, error)
            ),
            Self::NoSuchFileOrCommand(path) => tr!(
                lang,
                "cannot read {}: no such file. If you meant a command, `baem --help` lists them",
                "{}: 그런 파일이 없습니다. 명령을 적으려던 것이라면 `baem --help`를 보세요",
                name(path)
            ),
            Self::Refused { path, error, .. } => {
                format!("{}: {}", name(path), reading::cause(lang, error.cause).0)
            }
            Self::WhichGame { path, count } => {
                let games = counted(*count, "game");
                tr!(
                    lang,
                    "{} holds {games}; pick one with --game I, where I is 1 to {count}",
                    "{}에는 게임이 {count}개 있습니다. --game I로 하나를 고르세요 (I는 1부터 {count}까지)",
                    name(path)
                )
            }
            Self::NotModelled => tr!(
                lang,
                "mistakes are modelled only for problem 3190, and there for N and L of at most 1000",
                "실수 재현은 3190번 문제만 지원하고, N과 L이 1000 이하여야 합니다"
            ),
            Self::NoSuchSecond { asked, last } => tr!(
                lang,
                "there is no second {asked}: the game ends in second {last}",
                "게임이 {last}초에 끝나므로 {asked}초 장면은 없습니다"
            ),
            Self::FromAfterTo { from, to } => tr!(
                lang,
                "--from {from} is after --to {to}",
                "--from 값({from})이 --to 값({to})보다 큽니다"
            ),
            Self::NoTerminal => tr!(
                lang,
                "replay needs a terminal; `baem trace` prints the same seconds as text",
                "replay는 터미널에서만 쓸 수 있습니다. 같은 내용을 글로 보려면 `baem trace`를 쓰세요"
            ),
            Self::TooLarge(error) => error.message(lang),
            Self::UnknownPictureFormat(path) => tr!(
                lang,
                "{} must end in .html, .svg, .png or .gif",
                "{}: 확장자가 .html, .svg, .png, .gif 중 하나여야 합니다",
                path_name(path)
            ),
            Self::ColumnsWithoutStrip => tr!(
                lang,
                "--columns is for a strip: a .svg or a .png, with --from or --to",
                "--columns는 연속 장면에만 씁니다. .svg나 .png를 만들면서 --from이나 --to를 함께 적으세요"
            ),
            Self::SpeedWithoutGif => {
                tr!(lang, "--speed is for a .gif", "--speed는 .gif를 만들 때만 씁니다")
            }
            Self::WouldDestroy(path) => tr!(
                lang,
                "{} is a source or an input, and writing there would destroy it; choose another name",
                "{}: 소스나 입력 파일이라 덮어쓸 수 없습니다. 다른 이름을 고르세요",
                path_name(path)
            ),
            Self::FolderNotEmpty(path) => tr!(
                lang,
                "{} already holds files; choose another folder, or add --force",
                "{} 폴더에 이미 파일이 있습니다. 다른 폴더를 고르거나 --force를 붙이세요",
                path_name(path)
            ),
            Self::CannotRewrite(path) => tr!(
                lang,
                "{} is not wholly in one encoding, so writing it could change other lines; run without --write, and make the edit yourself",
                "{}: 인코딩이 일정하지 않아 고쳐 쓰면 다른 줄이 바뀔 수 있습니다. --write 없이 실행하고 직접 고치세요",
                path_name(path)
            ),
            Self::ChangedMeanwhile(path) => tr!(
                lang,
                "{} was changed during the search, so it is left as it is; run the command again",
                "{}: 찾는 동안 파일이 바뀌어 그대로 두었습니다. 다시 실행하세요",
                path_name(path)
            ),
            Self::BadNotebook(path, BadNotebook::Malformed(line)) => tr!(
                lang,
                "{} is not a notebook that can be read (line {line}); save it again from Jupyter",
                "{}: 노트북 형식이 깨져 있습니다({line}번째 줄). Jupyter에서 다시 저장하세요",
                path_name(path)
            ),
            Self::BadNotebook(path, BadNotebook::OtherLanguage(language)) => tr!(
                lang,
                "{} is a notebook in {}, and only those in Python are judged",
                "{}: {} 노트북입니다. Python 노트북만 채점할 수 있습니다",
                path_name(path),
                clipped(language, 30)
            ),
            Self::NoSources(folder) => tr!(
                lang,
                "{} holds no source outside hidden and build folders; the known endings are {}",
                "{} 폴더에 소스가 없습니다(숨김 폴더와 빌드 폴더 제외). 지원하는 확장자: {}",
                path_name(folder),
                known_endings()
            ),
            Self::NotJudged(path, why) => format!("{}: {}", path_name(path), why.message(lang)),
            Self::ForeignIndex(path) => tr!(
                lang,
                "{} was not written by baem, and would be replaced; give --report another folder",
                "{}: baem이 만든 파일이 아니어서 덮어쓰지 않습니다. --report에 다른 폴더를 적어 주세요",
                path_name(path)
            ),
            Self::OneSolutionOnly => tr!(
                lang,
                "--save and --report FILE.html take one solution; for several, use --csv FILE or --report DIR",
                "--save와 --report FILE.html은 풀이가 하나일 때만 씁니다. 여러 풀이에는 --csv FILE이나 --report DIR을 쓰세요"
            ),
            Self::OneFileForTwo => tr!(
                lang,
                "two of --save, --report and --csv name the same file; give each its own",
                "--save, --report, --csv 중 둘이 같은 파일을 가리킵니다. 서로 다른 이름을 적어 주세요"
            ),
            Self::ReportNotHtml => tr!(
                lang,
                "--report writes a web page, so its name must end in .html, or in / for a folder",
                "--report는 웹 페이지를 만드니 이름이 .html로, 폴더라면 /로 끝나야 합니다"
            ),
            Self::NoTests(folder) => tr!(
                lang,
                "{} holds no .in file",
                "{} 폴더에 .in 파일이 없습니다",
                path_name(folder)
            ),
            Self::IllegalTest(path) => tr!(
                lang,
                "{} is outside the problem's limits, so it is no fair test; `baem validate` shows where",
                "{}: 문제의 제한을 벗어나 채점에 쓸 수 없습니다. 어디인지는 `baem validate`로 확인하세요",
                name(path)
            ),
            Self::WrongTestAnswer { path, answers } => tr!(
                lang,
                "{} differs from the right answer, which is {}; correct or remove it",
                "{} 내용이 정답({})과 다릅니다. 고치거나 지우세요",
                path_name(path),
                answers.iter().join(" ")
            ),
            Self::UnknownLanguage(path) => tr!(
                lang,
                "cannot tell the language of {}: the known endings are {}\n  For anything else, give the command that runs it: baem check -- COMMAND",
                "{}: 어떤 언어인지 알 수 없습니다. 지원하는 확장자: {}\n  그 밖의 언어는 실행 명령을 적어 주세요: baem check -- 명령",
                path_name(path),
                known_endings()
            ),
            Self::GameForSource(path) => tr!(
                lang,
                "{0} is a game, not a solution\n  To run a solution on it: baem run SOURCE {0}",
                "{0}: 풀이가 아니라 입력 파일입니다.\n  이 입력으로 풀이를 돌려 보려면: baem run 풀이 {0}",
                path_name(path)
            ),
            Self::SourceFromStdin => tr!(
                lang,
                "a solution cannot be read from standard input; save it as a file, such as sol.py, and name that",
                "풀이는 표준 입력으로 받을 수 없습니다. sol.py 같은 파일로 저장한 뒤 그 이름을 적어 주세요"
            ),
            Self::SourceTooLong(path) => format!("{}: {}", path_name(path), unable::too_long(lang)),
            Self::Run { name, error } => cannot_run(lang, &printable(name), error),
        }
    }
}

fn known_endings() -> String {
    let endings = languages::ALL.iter().flat_map(|language| language.extensions);
    endings.map(|ending| format!(".{ending}")).join(" ")
}

pub fn path_name(path: &Path) -> String {
    printable(&path_as_typed(path))
}

pub fn input_name(lang: Lang, path: &Path) -> String {
    if path == Path::new("-") {
        tr!(lang, "standard input", "표준 입력")
    } else {
        path_name(path)
    }
}
