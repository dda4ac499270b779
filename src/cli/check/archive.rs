//! Lists a zip, and unpacks those of its files that may be read.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use zip::ZipArchive;
use zip::result::ZipError;

use super::listing::{Amount, Content, ENVIRONMENT_FILE, File, Listing, NOTHING};
use super::names;
use crate::cli::error::Error;
use crate::cli::file_names::name_in;
use crate::cli::not_judged::NotJudged;
use crate::machine::MEGABYTE;
use crate::runner::{interrupt, languages};
use crate::source::LARGEST_SOURCE;

/// Of all zips together.
const MOST_IN_ALL: Amount = Amount { files: 20_000, bytes: 1000 * MEGABYTE };
/// Of a zip that is not itself named on the command line, so that one cannot use up all.
const MOST_IN_ONE: Amount = Amount { files: 5000, bytes: 200 * MEGABYTE };
const DEEPEST: usize = 4;

type Zip = ZipArchive<BufReader<fs::File>>;

/// Why a zip is not listed to its end.
enum Stop {
    Zip(NotJudged),
    Run(Error),
}

impl Listing {
    /// The one zip that is named on the command line. If it cannot be listed, nothing is judged.
    pub fn add_zip(&mut self, path: &Path) -> Result<(), Error> {
        let folder = File::new(Vec::new(), path.into(), Content::PassedOver);
        self.list(path, &folder, 1, MOST_IN_ALL).map_err(|stop| match stop {
            Stop::Zip(why) => Error::NotJudged(path.into(), why),
            Stop::Run(error) => error,
        })
    }

    /// It may be a section's, and so as large as any, or a student's, which must not stop the rest.
    pub fn add_one_of_several_zips(
        &mut self,
        path: &Path,
        label: Vec<String>,
    ) -> Result<(), Error> {
        self.add_or_refuse(path, File::new(label, path.into(), Content::PassedOver), 1, MOST_IN_ALL)
    }

    pub fn add_students_zip(&mut self, place: &Path, zip: File, depth: usize) -> Result<(), Error> {
        self.add_or_refuse(place, zip, depth, MOST_IN_ONE)
    }

    /// If it cannot be listed, it is one file that is not judged.
    fn add_or_refuse(
        &mut self,
        place: &Path,
        zip: File,
        depth: usize,
        most: Amount,
    ) -> Result<(), Error> {
        let count = self.files.len();
        match self.list(place, &zip, depth, most) {
            Ok(()) => {}
            Err(Stop::Run(error)) => return Err(error),
            Err(Stop::Zip(why)) => {
                self.files.truncate(count);
                self.files.push(File::new(zip.parts, zip.path, Content::Refused(why)));
            }
        }
        Ok(())
    }

    fn list(
        &mut self,
        place: &Path,
        folder: &File,
        depth: usize,
        most: Amount,
    ) -> Result<(), Stop> {
        if depth > DEEPEST {
            return Err(Stop::Zip(NotJudged::TooDeep(DEEPEST)));
        }
        let opened = fs::File::open(place).map_err(|error| Stop::Zip(error.into()))?;
        let mut zip =
            ZipArchive::new(BufReader::new(opened)).map_err(|error| Stop::Zip(why(error)))?;
        // Some tools of Windows write backslashes.
        let entries =
            zip.file_names_raw().map(|name| name_in(name).replace('\\', "/")).collect_vec();
        let environments: HashSet<&str> =
            entries.iter().filter_map(|name| name.strip_suffix(ENVIRONMENT_FILE)).collect();
        let inside = |name: &str, content| {
            let names = name.split('/').filter(|part| !["", "."].contains(part));
            let parts = folder.parts.iter().cloned().chain(names.map(String::from)).collect();
            File::new(parts, PathBuf::from(format!("{}/{name}", folder.path.display())), content)
        };
        self.files.push(inside(NOTHING, Content::PassedOver));
        let (before, mut passed_over) = (self.unpacked, HashSet::new());
        for (index, name) in entries.iter().enumerate() {
            interrupt::check().map_err(|_| Stop::Run(Error::Interrupted))?;
            if leads_outside(name) {
                let refused = Content::Refused(NotJudged::NameLeadsOutside);
                let mut file = inside(name, refused);
                file.parts = [&folder.parts[..], std::slice::from_ref(name)].concat();
                self.files.push(file);
            } else if let Some(skipped) = part_to_pass_over(name, &environments) {
                if !passed_over.insert(skipped) {
                    continue;
                }
                let file = inside(skipped, Content::PassedOver);
                self.build_folders
                    .extend((!names::is_hidden(file.name())).then(|| file.path.clone()));
                self.files.push(file);
            } else if name.ends_with('/') {
                self.files.push(inside(&format!("{name}{NOTHING}"), Content::PassedOver));
            } else {
                let room = most.bytes.saturating_sub(self.unpacked.bytes - before.bytes);
                let content = self.unpack(&mut zip, index, name, room).map_err(Stop::Run)?;
                self.test_limits(folder, before, most)?;
                match inside(name, content) {
                    file if file.place().is_some() && names::is_zip(name) => {
                        let place = file.place().map(Path::to_owned).unwrap_or_default();
                        self.add_students_zip(&place, file, depth + 1).map_err(Stop::Run)?;
                        let _ = fs::remove_file(place);
                    }
                    file => self.files.push(file),
                }
            }
            self.unpacked.files += 1;
            self.test_limits(folder, before, most)?;
        }
        Ok(())
    }

    fn test_limits(&self, zip: &File, before: Amount, most: Amount) -> Result<(), Stop> {
        let excess = |before: Amount, most: Amount| {
            let many = self.unpacked.files - before.files > most.files;
            let large = self.unpacked.bytes - before.bytes > most.bytes;
            (many.then_some(NotJudged::TooManyFiles(most.files)))
                .or(large.then_some(NotJudged::TooManyMegabytes(most.bytes / MEGABYTE)))
        };
        if let Some(why) = excess(Amount::default(), MOST_IN_ALL) {
            return Err(Stop::Run(Error::NotJudged(zip.path.clone(), why)));
        }
        excess(before, most).map_or(Ok(()), |why| Err(Stop::Zip(why)))
    }

    /// It writes at most a byte more than there is room for, whatever size the zip states.
    fn unpack(
        &mut self,
        zip: &mut Zip,
        index: usize,
        name: &str,
        room: u64,
    ) -> Result<Content, Error> {
        let is_source = languages::of(Path::new(name)).is_some();
        let most = if names::is_zip(name) || languages::is_notebook(Path::new(name)) {
            room
        } else if is_source || names::could_be_loaded(name) || names::is_text(name) {
            room.min(LARGEST_SOURCE as u64)
        } else {
            return Ok(Content::NotUnpacked);
        };
        let mut entry = match zip.by_index(index) {
            Ok(entry) if entry.is_symlink() => return Ok(Content::NotUnpacked),
            Ok(entry) => entry.take(most + 1),
            Err(error) => return Ok(Content::Refused(why(error))),
        };
        let not_written = |error| Error::Write(std::env::temp_dir(), error);
        let place = self.aside.new_file(&names::ending(name)).map_err(not_written)?;
        let copied = io::copy(&mut entry, &mut fs::File::create_new(&place).map_err(not_written)?);
        self.unpacked.bytes += most + 1 - entry.limit();
        match copied {
            Ok(_) => Ok(Content::At(place)),
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(not_written(error)),
            Err(_) => Ok(Content::Refused(NotJudged::BrokenZip)),
        }
    }
}

fn why(error: ZipError) -> NotJudged {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => NotJudged::Encrypted,
        ZipError::CompressionMethodNotSupported(_) => NotJudged::UnknownCompression,
        _ => NotJudged::BrokenZip,
    }
}

fn leads_outside(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [_, b':', b'/', ..]);
    has_drive || (name.starts_with('/') && name != "/") || name.split('/').contains(&"..")
}

/// The start of the name, up to its first part that is hidden or a build folder.
fn part_to_pass_over<'a>(name: &'a str, environments: &HashSet<&str>) -> Option<&'a str> {
    let mut start = 0;
    for part in name.split('/') {
        let end = start + part.len();
        let is_build = names::is_build_folder(part, environments.contains(&name[..start]));
        if (names::is_hidden(part) && part != ".") || (is_build && end < name.len()) {
            return Some(&name[..end]);
        }
        start = end + 1;
    }
    None
}
