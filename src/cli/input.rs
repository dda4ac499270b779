//! From a file's name on the command line to its games.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::console::Console;
use super::error::{Error, input_name};
use crate::format::error::{Cause, ReadError};
use crate::format::{self, Entry, MAX_BYTES, Reading};
use crate::game::Problem;
use crate::text::{reading, tr};

pub fn entries(path: &Path, problem: Problem, console: &mut Console) -> Result<Vec<Entry>, Error> {
    let bytes = bytes(path, console)?;
    let Reading { entries, passed_over } = format::read_fully(&bytes, problem)
        .map_err(|error| refusal(path, error, other_problem(&bytes, problem)))?;
    if let Some(note) = reading::passed_over(console.lang, &passed_over) {
        console.tell(format!("{}: {note}", input_name(console.lang, path)));
    }
    Ok(entries)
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
    let reading = format::read_fully(bytes, other).ok()?;
    (reading.passed_over.lines.is_empty() && reading.entries.iter().all(is_sound)).then_some(other)
}

fn refusal(path: &Path, error: ReadError, reads_as: Option<Problem>) -> Error {
    Error::Refused { path: path.into(), error: Box::new(error), reads_as }
}

pub fn bytes(path: &Path, console: &mut Console) -> Result<Vec<u8>, Error> {
    if path == Path::new("-") && io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        console.tell(tr!(
            console.lang,
            "Paste the game, then press {keys} on a new line.",
            "게임을 붙여 넣고 새 줄에서 {keys} 키를 누르세요."
        ));
    }
    match read_within_limit(path) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(refusal(path, ReadError::nowhere(Cause::TooLarge), None)),
        Err(error) if error.kind() == io::ErrorKind::NotFound && path.extension().is_none() => {
            Err(Error::NoSuchFileOrCommand(path.into()))
        }
        Err(error) => Err(Error::Read(path.into(), error)),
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
        return Ok(None);
    }
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok(Some(owned.into()))
}
