//! Writes a file whole or not at all, and never over one of the command's own inputs.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::error::Error;
use crate::runner::languages;

/// Finds out before any work is done that its result would have nowhere to go.
pub fn check_target<'a>(
    target: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Error> {
    if let Ok(real) = fs::canonicalize(target) {
        if real.is_dir() {
            return Err(Error::Write(target.into(), io::ErrorKind::IsADirectory.into()));
        }
        if languages::of(target).or(languages::of(&real)).is_some()
            || inputs
                .into_iter()
                .any(|input| fs::canonicalize(input).is_ok_and(|input| input == real))
        {
            return Err(Error::WouldDestroy(target.into()));
        }
    }
    fs::metadata(folder_of(target)).map(drop).map_err(|error| Error::Write(target.into(), error))
}

/// Also for files that are yet to be made, on systems that ignore case.
pub fn is_same_target(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let name = path.file_name()?.to_ascii_lowercase();
        Some((fs::canonicalize(folder_of(path)).ok()?, name))
    };
    place(one) == place(other)
        || fs::canonicalize(one)
            .is_ok_and(|real| fs::canonicalize(other).is_ok_and(|other| other == real))
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    replace(path, bytes.as_ref()).map_err(|error| Error::Write(path.into(), error))
}

/// Replaces a file that still holds `old`, once that is safe in a new file, whose path is returned.
pub fn replace_keeping_original(path: &Path, old: &[u8], new: &[u8]) -> Result<PathBuf, Error> {
    if fs::read(path).map_err(|error| Error::Read(path.into(), error))? != old {
        return Err(Error::ChangedMeanwhile(path.into()));
    }
    let mut names = (1..).map(|number| {
        path.with_added_extension(if number == 1 {
            "orig".into()
        } else {
            format!("orig.{number}")
        })
    });
    let original = names.find(|original| original.symlink_metadata().is_err()).unwrap_or_default();
    let keep = || {
        let mut draft = draft_beside(path)?;
        draft.write_all(old)?;
        draft.as_file().set_permissions(fs::metadata(path)?.permissions())?;
        draft.persist_noclobber(&original).map_err(|error| error.error)
    };
    keep().map_err(|error| Error::Write(original.clone(), error))?;
    write(path, new).inspect_err(|_| drop(fs::remove_file(&original)))?;
    Ok(original)
}

/// Made as any new file is, so that it gets the usual permissions and not a temporary file's.
fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".baem-")
        .make_in(folder_of(path), |draft| fs::File::create_new(draft))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe is written to and not replaced, and so is a file that the shell has opened.
    if old.as_ref().is_some_and(Metadata::is_file) {
        let is = |stream: io::Result<Handle>| {
            stream.ok().zip(Handle::from_path(path).ok()).is_some_and(|(one, other)| one == other)
        };
        if is(Handle::stdout()) {
            return io::stdout().write_all(bytes);
        } else if is(Handle::stderr()) {
            return io::stderr().write_all(bytes);
        }
    }
    if path.starts_with("/dev/fd") || old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::File::options().append(true).open(path)?.write_all(bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_beside(&path)?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|error| error.error)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
