//! Every file in a class's folders, in one list. What lies in a zip is listed as if that were a folder.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::facts::Facts;
use super::{INDEX_PAGE, names};
use crate::cli::error::Error;
use crate::cli::file_names::as_typed;
use crate::cli::not_judged::NotJudged;
use crate::cli::output::is_same_target;
use crate::runner::{folder, interrupt, languages};
use crate::view::page::Page;

/// Stands in an empty folder, which may be a student's.
pub const NOTHING: &str = ".nothing";
pub const ENVIRONMENT_FILE: &str = "pyvenv.cfg";

pub struct File {
    /// From the class's folder, as a person would type them.
    pub parts: Vec<String>,
    /// What messages call it.
    pub path: PathBuf,
    pub content: Content,
    facts: OnceLock<Option<Facts>>,
}

pub enum Content {
    At(PathBuf),
    /// In a zip, and of no kind that is ever read.
    NotUnpacked,
    /// Something hidden, or a build folder.
    PassedOver,
    Refused(NotJudged),
}

impl File {
    pub fn new(parts: Vec<String>, path: PathBuf, content: Content) -> Self {
        Self { parts, path, content, facts: OnceLock::new() }
    }

    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub fn place(&self) -> Option<&Path> {
        if let Content::At(place) = &self.content { Some(place) } else { None }
    }

    /// None unless it is a source in a language that is judged.
    pub fn facts(&self) -> Option<&Facts> {
        let place = self.place().filter(|place| languages::of(place).is_some());
        self.facts.get_or_init(|| place.map(Facts::of)).as_ref()
    }

    /// Whether it could be all that a student handed in.
    pub fn is_work(&self) -> bool {
        match (&self.content, self.facts()) {
            (Content::PassedOver, _) => false,
            (Content::Refused(_), _) => true,
            (_, Some(facts)) => facts.could_start || !names::is_no_solution(self.name()),
            (_, None) => !names::is_by_product(self.name()),
        }
    }
}

/// A temporary folder, which is made when it is first needed. Its files are named by numbers, so
/// that no name in a zip decides where anything is written.
#[derive(Default)]
pub struct Aside {
    folder: Option<TempDir>,
    count: usize,
}

impl Aside {
    pub fn new_file(&mut self, ending: &str) -> io::Result<PathBuf> {
        let folder = self.folder.take().map_or_else(folder::new, Ok)?;
        self.count += 1;
        Ok(self.folder.insert(folder).path().join(format!("{}.{ending}", self.count)))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Amount {
    pub files: usize,
    pub bytes: u64,
}

#[derive(Default)]
pub struct Listing {
    pub files: Vec<File>,
    pub build_folders: Vec<PathBuf>,
    pub aside: Aside,
    pub unpacked: Amount,
}

impl Listing {
    /// `targets` are the folders of tests and pages, which are no student's.
    pub fn add_folder(
        &mut self,
        class: &Path,
        label: &[String],
        targets: &[&Path],
    ) -> Result<(), Error> {
        let parts_of = |path: &Path| {
            let inside = path.strip_prefix(class).unwrap_or(path).iter().map(as_typed);
            Vec::from_iter(label.iter().cloned().chain(inside))
        };
        let mut entries = WalkDir::new(class).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            interrupt::check().map_err(|_| Error::Interrupted)?;
            let (path, kind) = match entry {
                Ok(entry) => (entry.path().to_owned(), Ok(entry.file_type())),
                Err(error) => {
                    (error.path().unwrap_or(class).to_owned(), Err(error.into_io_error()))
                }
            };
            let mut file = File::new(parts_of(&path), path.clone(), Content::PassedOver);
            let is_inside = path != class;
            match kind {
                Err(Some(error)) if !is_inside => return Err(Error::Read(path, error)),
                _ if is_inside && names::is_hidden(file.name()) => {
                    kind.iter()
                        .filter(|kind| kind.is_dir())
                        .for_each(|_| entries.skip_current_dir());
                }
                // A link back to a folder above it hides nothing.
                Err(None) => continue,
                Err(Some(error)) => file.content = Content::Refused(error.into()),
                Ok(kind) if kind.is_dir() => {
                    let is_in_environment = path.with_file_name(ENVIRONMENT_FILE).is_file();
                    if is_inside && names::is_build_folder(file.name(), is_in_environment) {
                        self.build_folders.push(path);
                        entries.skip_current_dir();
                    } else if is_inside
                        && (is_ours(&path.join(INDEX_PAGE))
                            || targets.iter().any(|target| is_same_target(target, &path)))
                    {
                        entries.skip_current_dir();
                    } else if fs::read_dir(&path).is_ok_and(|mut all| all.next().is_none()) {
                        file.parts.push(NOTHING.into());
                        file.path.push(NOTHING);
                    } else {
                        continue;
                    }
                }
                Ok(kind) if !kind.is_file() || is_ours(&path) => {}
                Ok(_) if names::is_zip(file.name()) => {
                    self.add_students_zip(&path, file, 1)?;
                    continue;
                }
                Ok(_) => file.content = Content::At(path),
            }
            self.files.push(file);
        }
        Ok(())
    }
}

/// A page of an earlier run.
fn is_ours(path: &Path) -> bool {
    languages::ending_of(path) == "html" && fs::read(path).is_ok_and(|page| Page::is_ours(&page))
}
