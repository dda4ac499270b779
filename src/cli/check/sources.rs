//! From the paths on the command line to a class's rows, each named without the folders above.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use super::listing::{Aside, Content, File, Listing};
use super::solutions::{Own, Solution, solutions};
use super::students::{Class, Student};
use super::{INDEX_PAGE, names};
use crate::cli::error::Error;
use crate::cli::file_names::as_typed;
use crate::cli::not_judged::NotJudged;
use crate::cli::output::folder_of;
use crate::cli::source_file::SourceFile;
use crate::report::submission::{Identity, Standing};
use crate::runner::Neighbour;

/// All that was given, listed.
pub struct Given {
    /// Each file that is named itself. It is a row whatever it is.
    named: Vec<File>,
    /// What the folders and the zips hold, in the order of the files' parts.
    pub listed: Vec<File>,
    pub build_folders: Vec<PathBuf>,
    paths: Vec<PathBuf>,
}

/// One row.
pub struct Found<'a> {
    pub path: PathBuf,
    pub identity: Identity,
    pub solution: Result<Solution, NotJudged>,
    /// None for a file that is named itself.
    home: Option<Home<'a>>,
}

/// A solution among its student's files.
struct Home<'a> {
    own: Own<'a>,
    work: Arc<[Own<'a>]>,
    is_certain: bool,
}

impl Found<'_> {
    /// Such as `notes.txt`, directly in the folder that was given.
    pub fn is_stray_text(&self) -> bool {
        let is_direct = self
            .home
            .as_ref()
            .is_some_and(|home| home.own.file.parts.len() == 1 && !home.is_certain);
        is_direct && matches!(self.solution, Err(NotJudged::TextIsNoProgram))
    }
}

/// A zip counts as one.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir() || names::is_zip(&path.to_string_lossy())
}

/// The folder that a given path's sources are named from.
pub fn root_of(given: &Path) -> &Path {
    if is_folder(given) { given } else { folder_of(given) }
}

impl Given {
    /// `targets` are the folders of tests and pages, which are no student's.
    pub fn list(paths: &[PathBuf], targets: &[&Path]) -> Result<(Self, Aside), Error> {
        let roots = paths.iter().map(|path| root_of(path)).collect_vec();
        let (mut named, mut listing) = (Vec::new(), Listing::default());
        for (path, label) in paths.iter().zip(labels(&roots)) {
            let mut parts = label.iter().map(as_typed).collect_vec();
            if path.is_dir() {
                listing.add_folder(path, &parts, targets)?;
            } else if is_folder(path) && parts.is_empty() {
                listing.add_zip(path)?;
            } else if is_folder(path) {
                listing.add_one_of_several_zips(path, parts)?;
            } else {
                parts.push(as_typed(path.file_name().unwrap_or_default()));
                named.push(File::new(parts, path.clone(), Content::At(path.clone())));
            }
        }
        let Listing { files: mut listed, build_folders, aside, .. } = listing;
        if paths.iter().any(|path| is_folder(path)) {
            // A zip may hold two files of one name.
            let mut seen = HashSet::new();
            let mut is_new =
                |file: &File| seen.insert(path::absolute(file.place().unwrap_or(&file.path)).ok());
            named.retain(&mut is_new);
            listed.retain(is_new);
        }
        listed.sort_by(|one, other| one.parts.cmp(&other.parts));
        Ok((Self { named, listed, build_folders, paths: paths.into() }, aside))
    }

    pub fn class(&self) -> Class<'_> {
        let only = self.paths.iter().exactly_one().ok().and_then(|path| path::absolute(path).ok());
        Class::of(
            &self.listed,
            &only.as_deref().and_then(Path::file_name).map(as_typed).unwrap_or_default(),
        )
    }

    /// In the order given, and within a folder in the order of the names.
    pub fn rows<'a>(&'a self, students: Vec<Student<'a>>, aside: &mut Aside) -> Vec<Found<'a>> {
        let alone = |file: &File| Found {
            path: file.path.clone(),
            identity: Identity::of_file(file.parts.join("/")),
            solution: Ok(Solution { place: file.path.clone(), guess: None }),
            home: None,
        };
        let mut rows = self.named.iter().map(alone).collect_vec();
        let students = students.into_iter().flat_map(|student| rows_of(student, aside));
        rows.extend(students);
        if rows.len() > self.named.len() {
            rows.sort_by_cached_key(|row| {
                self.paths.iter().position(|given| row.path.starts_with(given))
            });
        }
        name_pages(&mut rows);
        rows
    }

    /// The files in a folder, given its path from a solution's.
    pub fn neighbours(&self, found: &Found, folder: &str) -> Vec<Neighbour> {
        let Some(Home { own, work, is_certain }) = &found.home else {
            let mut all = SourceFile::at(&found.path).neighbours(folder);
            for neighbour in &mut all {
                let mut same = self.named.iter().filter(|file| file.name() == neighbour.name);
                let named = same.find(|file| {
                    same_file::is_same_file(&file.path, &neighbour.place).unwrap_or(false)
                });
                let facts = named.and_then(File::facts);
                neighbour.is_own = facts.is_none_or(|facts| !facts.is_script && !facts.could_start);
            }
            return all;
        };
        let neighbour = |name: &str, file: &File, is_own| {
            Some(Neighbour { name: name.into(), place: file.place()?.into(), is_own })
        };
        let own_folder = folder_from(own.name.split('/').collect(), folder);
        let is_there = |own: &&Own| {
            own_folder.as_ref().is_some_and(|folder| {
                own.name.split('/').dropping_back(1).eq(folder.iter().copied())
            })
        };
        let mut all = work
            .iter()
            .filter(is_there)
            .filter_map(|own| neighbour(own.last_name(), own.file, true))
            .collect_vec();
        let parts = own.file.parts.iter().map(String::as_str).collect();
        if let Some(folder) = folder_from(parts, folder).filter(|_| !is_certain) {
            let folder = folder.into_iter().map(String::from).collect_vec();
            let later = &self.listed[self.listed.partition_point(|file| file.parts < folder)..];
            let inside = later.iter().take_while(|file| file.parts.starts_with(&folder));
            let others = inside.filter(|file| {
                file.parts.len() == folder.len() + 1
                    && work.iter().all(|own| !std::ptr::eq(own.file, *file))
            });
            all.extend(others.filter_map(|file| neighbour(file.name(), file, false)));
        }
        all
    }
}

/// None if that path from the file's folder leads above the first part.
fn folder_from<'a>(mut file: Vec<&'a str>, path: &'a str) -> Option<Vec<&'a str>> {
    file.pop();
    for step in path.split('/').filter(|step| !["", "."].contains(step)) {
        if step == ".." { file.pop().map(drop)? } else { file.push(step) }
    }
    Some(file)
}

fn rows_of<'a>(student: Student<'a>, aside: &mut Aside) -> Vec<Found<'a>> {
    let Student { name, submissions, is_certain } = student;
    let submissions = submissions.into_iter().map(Arc::<[Own]>::from).collect_vec();
    let all = submissions.iter().map(|work| solutions(work, aside)).collect_vec();
    // A report that is sent later may or may not be meant to replace a solution.
    let has_source =
        |found: &Vec<(&Own, Result<_, _>)>| found.iter().any(|(_, solution)| solution.is_ok());
    let newest = all.iter().rposition(has_source).unwrap_or(all.len() - 1);
    let counted: usize = all[newest..].iter().map(Vec::len).sum();
    let mut rows = Vec::new();
    for (index, (work, solutions)) in submissions.iter().zip(all).enumerate() {
        let standing = if index < newest {
            Standing::Replaced
        } else if counted > 1 {
            Standing::Unclear
        } else if newest > 0 {
            Standing::Newest
        } else {
            Standing::Only
        };
        rows.extend(solutions.into_iter().map(|(own, solution)| {
            // Where nothing was handed in, the row is the folder's.
            let dropped = usize::from(matches!(own.file.content, Content::PassedOver));
            let identity = Identity {
                student: name.clone(),
                label: own.name.split('/').dropping_back(dropped).join("/"),
                standing,
                ..Identity::of_file(own.file.parts.iter().dropping_back(dropped).join("/"))
            };
            let path = own.file.path.ancestors().nth(dropped).unwrap_or(&own.file.path).to_owned();
            let home = Some(Home { own: own.clone(), work: work.clone(), is_certain });
            Found { path, identity, solution, home }
        }));
    }
    rows
}

/// The pages mirror the class's folders. No two share a name, even where case is ignored.
fn name_pages(rows: &mut [Found]) {
    let mut taken = HashSet::from([INDEX_PAGE.to_owned()]);
    for Found { identity, .. } in rows {
        let path = identity.short_name.split('/').map(safe_part).join("/");
        let mut choices = (1..).map(|number| match number {
            1 => format!("{path}.html"),
            number => format!("{path}.{number}.html"),
        });
        identity.page_name = choices.find(|name| taken.insert(name.to_lowercase()));
    }
}

/// A name from a zip may be one that leaves the folder of pages, or that no file can have here.
fn safe_part(part: &str) -> String {
    /// Bytes, with room for a number and `.html`.
    const LONGEST: usize = 240;
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_forbidden = |mark: char| {
        mark == '\0' || (cfg!(windows) && (mark.is_control() || "<>:\"\\|?*".contains(mark)))
    };
    let part = part[..part.floor_char_boundary(LONGEST)].replace(is_forbidden, "_");
    let stem = part
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(char::is_numeric)
        .to_lowercase();
    let is_special =
        part.trim_matches(['.', ' ']).is_empty() || (cfg!(windows) && DEVICES.contains(&&*stem));
    if is_special { format!("_{part}_") } else { part }
}

/// The fewest last folders of each that tell them apart, which is none if all are one folder.
fn labels(roots: &[&Path]) -> Vec<PathBuf> {
    let whole =
        |root: &&Path| root.canonicalize().or_else(|_| path::absolute(root)).unwrap_or_default();
    let roots = roots.iter().map(whole).collect_vec();
    let ends = |count: usize| {
        let end = |root: &PathBuf| {
            let names = root.components().filter(|part| matches!(part, path::Component::Normal(_)));
            names.tail(count).collect::<PathBuf>()
        };
        roots.iter().map(end).collect_vec()
    };
    let deepest = roots.iter().map(|root| root.iter().count()).fold(0, usize::max);
    let different = roots.iter().unique().count();
    let mut choices = (0..deepest).map(ends);
    choices
        .find(|labels| labels.iter().unique().count() == different)
        .unwrap_or_else(|| ends(deepest))
}
