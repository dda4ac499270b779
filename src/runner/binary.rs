//! A source that has been built, or a user's own command.

use std::path::Path;
use std::{fs, io};

use itertools::Itertools;
use tempfile::TempDir;

use super::launch::{INPUT_FILE, Launch};

pub struct Binary {
    pub(super) launch: Launch,
    /// What each working folder needs.
    pub(super) script_files: Vec<(String, Vec<u8>)>,
    pub(super) worker: Option<Launch>,
    pub(super) name_in_worker: String,
    /// None for a user's own command.
    pub(super) copy: Option<SourceCopy>,
}

/// The copy of a source that is built in the temporary folder.
pub(super) struct SourceCopy {
    pub(super) folder: TempDir,
    pub(super) file_name: String,
    /// What messages call it.
    pub(super) own_name: String,
    pub(super) own_names: fn(&str) -> String,
}

impl Binary {
    pub(super) fn of_command(launch: Launch) -> Self {
        Self {
            launch,
            script_files: Vec::new(),
            worker: None,
            name_in_worker: String::new(),
            copy: None,
        }
    }

    pub(super) fn is_command(&self) -> bool {
        self.copy.is_none()
    }

    /// A message about the copy, made to speak of the user's own file.
    pub(super) fn in_own_terms(&self, message: &str) -> String {
        let Some(copy) = &self.copy else { return message.to_owned() };
        let root = copy.folder.path().parent().unwrap_or(copy.folder.path()).to_string_lossy();
        let without_folder = |before_name: &str| {
            let is_path =
                |&at: &usize| !before_name[at + root.len()..].contains(char::is_whitespace);
            let end = before_name.rfind(&*root).filter(is_path).unwrap_or(before_name.len());
            (copy.own_names)(&before_name[..end]).replace(INPUT_FILE, "/dev/stdin")
        };
        message.split(&copy.file_name).map(without_folder).join(&copy.own_name)
    }
}

pub(super) fn write_files(
    folder: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> io::Result<()> {
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
