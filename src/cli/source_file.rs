//! A source's file: where its bytes are, and what lies beside it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::error::Error;
use super::file_names::as_typed;
use super::output::folder_of;
use crate::format;
use crate::game::Problem;
use crate::runner::{Folders, Language, Neighbour, languages};
use crate::source::{LARGEST_SOURCE, Source, notebook};

#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    /// As the user knows it. It may lead into a zip.
    pub path: &'a Path,
    /// On this disk. Its ending gives the language.
    pub place: &'a Path,
    /// None for the folders around its place.
    pub folders: Option<Folders<'a>>,
}

impl<'a> SourceFile<'a> {
    pub fn at(path: &'a Path) -> Self {
        Self { path, place: path, folders: None }
    }

    pub fn read(self) -> Result<(&'static Language, Source), Error> {
        let path = self.path;
        if path == Path::new("-") {
            return Err(Error::SourceFromStdin);
        }
        // A notebook also holds its pictures.
        let is_notebook = languages::is_notebook(self.place);
        let most = if is_notebook { u64::MAX } else { LARGEST_SOURCE as u64 + 1 };
        let mut bytes = Vec::new();
        let read = File::open(self.place).and_then(|file| file.take(most).read_to_end(&mut bytes));
        read.map_err(|error| Error::Read(path.into(), error))?;
        if is_notebook {
            let code = notebook::code_of(&bytes);
            bytes = code.map_err(|fault| Error::BadNotebook(path.into(), fault))?.into();
        }
        let name = as_typed(path.file_name().unwrap_or_default());
        match languages::of(self.place) {
            Some(_) if bytes.len() > LARGEST_SOURCE => Err(Error::SourceTooLong(path.into())),
            Some(language) => Ok((language, Source::new(name, bytes, language.syntax))),
            // A source may hold a game in a comment.
            None if is_plain_game(&bytes) => Err(Error::GameForSource(path.into())),
            None => Err(Error::UnknownLanguage(path.into())),
        }
    }

    /// The files in a folder, given its path from this file's.
    pub fn neighbours(self, folder: &str) -> Vec<Neighbour> {
        if let Some(folders) = self.folders {
            return folders(folder);
        }
        let entries = fs::read_dir(folder_of(self.place).join(folder)).into_iter().flatten();
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let mut all = Vec::from_iter(files.map(|file| Neighbour {
            name: as_typed(&file.file_name()),
            place: file.path(),
            is_own: true,
        }));
        all.sort_by(|one, other| one.name.cmp(&other.name));
        all
    }
}

fn is_plain_game(bytes: &[u8]) -> bool {
    let starts_with_number = format::decode(bytes).trim_start().starts_with(char::is_numeric);
    starts_with_number && format::read(bytes, Problem::Boj3190).is_ok()
}
