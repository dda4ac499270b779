//! From a file's name on the command line to its games.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::{path_name, tell};
use super::language::{counted, tr};
use super::{Stop, usage, words};
use crate::format::error::{Cause, ReadError};
use crate::format::{self, Entry, MAX_BYTES};
use crate::game::{Game, Problem};

#[derive(clap::Args, Clone, Copy)]
pub struct WhichProblem {
    #[arg(long, value_name = "3190|10875", default_value = "3190",
        value_parser = PossibleValuesParser::new(["3190", "10875"])
            .map(|number| if number == "3190" { Problem::Boj3190 } else { Problem::Boj10875 }),
        help = tr!("The problem that the input is for (default 3190)", "입력이 어느 문제의 것인지 (기본값 3190)"))]
    pub problem: Problem,
}

#[derive(clap::Args)]
pub struct ManyFiles {
    #[arg(value_name = "FILE", help = tr!("Files of games; none, or -, for standard input", "게임 파일. 생략하거나 -를 적으면 표준 입력을 읽습니다"))]
    pub files: Vec<PathBuf>,
}

impl ManyFiles {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path).chain(self.files.is_empty().then(|| Path::new("-")))
    }
}

#[derive(clap::Args)]
pub struct OneGame {
    #[arg(default_value = "-", help = tr!("A game's file; none, or -, for standard input", "게임 파일. 생략하거나 -를 적으면 표준 입력을 읽습니다"))]
    pub file: PathBuf,

    #[arg(long, value_name = "I", value_parser = usage::whole(1, u64::MAX),
        help = tr!("Which game, from 1, if the file holds several", "파일에 게임이 여럿일 때 몇 번째를 쓸지 (1부터)"))]
    game: Option<u64>,
}

impl OneGame {
    pub fn load(&self, problem: Problem) -> Result<Game, Stop> {
        let mut entries = entries(&self.file, problem)?;
        let count = entries.len();
        match self.game {
            None if count == 1 => Ok(entries.swap_remove(0).game),
            Some(chosen) if chosen <= count as u64 => {
                Ok(entries.swap_remove(chosen as usize - 1).game)
            }
            _ => {
                let (name, games) = (name(&self.file), counted(count, "game"));
                Err(Stop::because(tr!(
                    "{name} holds {games}; pick one with --game I, where I is 1 to {count}",
                    "{name}에는 게임이 {count}개 있습니다. --game I로 하나를 고르세요 (I는 1부터 {count}까지)"
                )))
            }
        }
    }
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { tr!("standard input", "표준 입력") } else { path_name(path) }
}

pub fn entries(path: &Path, problem: Problem) -> Result<Vec<Entry>, Stop> {
    let bytes = bytes(path)?;
    format::read(&bytes, problem)
        .map_err(|error| refusal(path, &error, other_problem(&bytes, problem)))
}

/// The other problem, if the text is in its format.
pub fn other_problem(bytes: &[u8], problem: Problem) -> Option<Problem> {
    let other = match problem {
        Problem::Boj3190 => Problem::Boj10875,
        Problem::Boj10875 => Problem::Boj3190,
    };
    // A broken game can read as the other problem's by chance, with a stray number for its answer.
    let is_sound = |entry: &Entry| {
        entry.stated_answer.is_none_or(|stated| stated == crate::solve(&entry.game).answer)
    };
    format::read(bytes, other).is_ok_and(|entries| entries.iter().all(is_sound)).then_some(other)
}

fn refusal(path: &Path, error: &ReadError, other: Option<Problem>) -> Stop {
    let (cause, fix) = crate::text::reading::cause(crate::cli::language::lang(), error.cause);
    let fixes = [
        Some(fix),
        other.map(|other| crate::text::reading::other_problem(crate::cli::language::lang(), other)),
    ];
    Stop::Failed(words::reading::snippet(
        &name(path),
        &cause,
        error.place.as_ref(),
        fixes.into_iter().flatten(),
    ))
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, Stop> {
    match read_within_limit(path) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(refusal(path, &ReadError::nowhere(Cause::TooLarge), None)),
        // With no command, a mistyped one is taken for a file.
        Err(error) if error.kind() == io::ErrorKind::NotFound && path.extension().is_none() => {
            Err(Stop::because(tr!(
                "cannot read {}: no such file. If you meant a command, `baem --help` lists them",
                "{}: 그런 파일이 없습니다. 명령을 적으려던 것이라면 `baem --help`를 보세요",
                name(path)
            )))
        }
        Err(error) => Err(words::cannot_read(path, &error)),
    }
}

fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = if path == Path::new("-") { standard_input()? } else { Some(File::open(path)?) };
    let size =
        file.as_ref().and_then(|file| file.metadata().ok()).map_or(0, |metadata| metadata.len());
    if size > MAX_BYTES {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    match file {
        Some(file) => file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
        None => io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
    };
    Ok((bytes.len() as u64 <= MAX_BYTES).then_some(bytes))
}

/// Standard input as a file, whose size can be asked, unless somebody is typing it.
fn standard_input() -> io::Result<Option<File>> {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        tell(tr!(
            "Paste the game, then press {keys} on a new line.",
            "게임을 붙여 넣고 새 줄에서 {keys} 키를 누르세요."
        ));
        return Ok(None);
    }
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok(Some(owned.into()))
}
