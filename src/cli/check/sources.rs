//! Finds the sources under a class's folders, and names each without the folders above.

use std::collections::HashSet;
use std::io;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::cli::output::folder_of;
use crate::runner::languages;

pub const INDEX_PAGE: &str = "index.html";
/// What tools make beside a student's own work.
const BUILD_FOLDERS: &str = "build target out dist obj debug release x64 node_modules venv site-packages __pycache__ __macosx";
/// Sources that cannot be judged. They get a row, so that no student is left out without a word.
const OTHER_LANGUAGES: &str = "cs swift rb php ts scala dart lua pl hs";
const ARCHIVES: &str = "zip 7z rar tar gz tgz egg alz";

#[derive(Default)]
pub struct Found {
    pub path: PathBuf,
    pub short_name: String,
    pub page_name: String,
    /// Of a folder that could not be listed.
    pub error: Option<io::Error>,
}

#[derive(Default)]
pub struct Search {
    pub found: Vec<Found>,
    pub build_folders: Vec<PathBuf>,
    /// Archives, and whatever lies directly in a class's folder and holds no source.
    pub without_source: Vec<PathBuf>,
}

/// Files stay in the order given, and a folder's are in the order of their names, each once.
pub fn search(given: &[PathBuf]) -> Search {
    let roots = given.iter().map(|path| root_of(path)).collect_vec();
    let mut search = Search::default();
    for (path, label) in given.iter().zip(labels(&roots)) {
        let start = search.found.len();
        if path.is_dir() {
            search.walk(path);
            search.found[start..].sort_by(|one, other| one.path.cmp(&other.path));
            search.without_source.extend((search.found.len() == start).then(|| path.clone()));
        } else {
            search.add(path.clone(), None);
        }
        for found in &mut search.found[start..] {
            let inside =
                found.path.strip_prefix(path).ok().filter(|inside| inside.iter().next().is_some());
            let inside = inside.map(Path::as_os_str).or(found.path.file_name()).unwrap_or_default();
            found.short_name =
                label.join(inside).iter().map(|part| part.to_string_lossy()).join("/");
        }
    }
    if given.iter().any(|path| path.is_dir()) {
        let mut seen = HashSet::new();
        search.found.retain(|found| seen.insert(path::absolute(&found.path).ok()));
    }
    name_pages(&mut search.found);
    search
}

/// The pages mirror the class's folders. No two share a name, even where case is ignored.
fn name_pages(found: &mut [Found]) {
    let mut taken = HashSet::from([INDEX_PAGE.to_owned()]);
    for Found { short_name, page_name, .. } in found {
        let mut choices = (1..).map(|number| match number {
            1 => format!("{short_name}.html"),
            number => format!("{short_name}.{number}.html"),
        });
        *page_name = choices.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
    }
}

/// The folder that a given path's sources are named from.
pub fn root_of(given: &Path) -> &Path {
    if given.is_dir() { given } else { folder_of(given) }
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

impl Search {
    fn add(&mut self, path: PathBuf, error: Option<io::Error>) {
        self.found.push(Found { path, error, ..Found::default() });
    }

    fn walk(&mut self, class: &Path) {
        let mut children = Vec::new();
        let mut entries =
            WalkDir::new(class).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(class).to_owned();
                    // A link back to a folder above it is no I/O error, and hides nothing.
                    let error = error.into_io_error().filter(|_| path.is_dir() || is_source(&path));
                    error.into_iter().for_each(|error| self.add(path.clone(), Some(error)));
                    continue;
                }
            };
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let (is_hidden, is_folder) = (name.starts_with('.'), entry.file_type().is_dir());
            let is_build =
                BUILD_FOLDERS.split(' ').contains(&*name) || name.starts_with("cmake-build-");
            if is_folder && (is_hidden || is_build) {
                entries.skip_current_dir();
                self.build_folders.extend((!is_hidden).then(|| entry.into_path()));
            } else if !is_hidden && entry.file_type().is_file() && is_source(entry.path()) {
                self.add(entry.into_path(), None);
            } else if !is_hidden && (entry.depth() == 1 || ends_in(entry.path(), ARCHIVES)) {
                children.push(entry.into_path());
            }
        }
        let used: HashSet<&Path> =
            self.found.iter().flat_map(|found| found.path.ancestors()).collect();
        self.without_source.extend(children.into_iter().filter(|child| !used.contains(&**child)));
    }
}

fn is_source(path: &Path) -> bool {
    languages::of(path).is_some() || ends_in(path, OTHER_LANGUAGES)
}

fn ends_in(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}
