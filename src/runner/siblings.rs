//! The other files of a source's project: those that it loads by name, and those that are linked with it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};

use super::job::place;
use super::language::Language;
use super::languages;
use crate::source::{LARGEST_SOURCE, Sibling, Source, Syntax, words};

const MOST: usize = 64;
/// Where an IDE looks for C and C++, beside the source's own folder.
const USUAL_FOLDERS: [&str; 4] = ["src/", "include/", "../src/", "../include/"];
/// Lines in which javac, the linkers, Go and Kotlin name what they lack.
const LACKS: [&str; 5] = ["symbol", "import ", "undefined", "referenced from", "nresolved"];

/// Lists a folder, given its path from the source's. That is empty, or ends in a slash.
pub type Folders<'a> = &'a dyn Fn(&str) -> Vec<Neighbour>;

pub struct Neighbour {
    pub name: String,
    pub place: PathBuf,
    /// False if it may be another student's.
    pub is_own: bool,
}

/// The siblings that have been found so far.
pub struct Siblings<'a> {
    source: Source,
    language: &'a Language,
    folders: Folders<'a>,
    pub found: Vec<Sibling>,
    pub has_others_file: bool,
}

impl<'a> Siblings<'a> {
    /// Those that the source names, and those that they name in turn.
    pub fn named_by(source: &Source, language: &'a Language, folders: Folders<'a>) -> Self {
        let found = Vec::new();
        let mut siblings =
            Self { source: source.clone(), language, folders, found, has_others_file: false };
        siblings.add_named_by("", source);
        siblings
    }

    /// Adds those that define what the compiler says it lacks. False if there are none.
    pub fn add_lacking(&mut self, message: &str) -> bool {
        let lines = message.lines().filter(|line| LACKS.iter().any(|word| line.contains(word)));
        let mut lacking =
            lines.flat_map(words).map(|word| word.trim_start_matches('_')).collect_vec();
        if lacking.is_empty() || self.source.is_script() {
            return false;
        }
        let count = self.found.len();
        for (folder, neighbour) in self.parts() {
            let Some(file) = self.read(folder + &neighbour.name, &neighbour) else { continue };
            let is_mentioned = words(&file.text).any(|word| lacking.contains(&word));
            if !is_mentioned || file.could_start() {
                continue;
            }
            let (defined, before) = (file.defined_names(), lacking.len());
            lacking.retain(|word| !defined.contains(word));
            if lacking.len() < before {
                self.add(Sibling { file, is_linked: true }, &neighbour);
            }
        }
        self.found.len() > count
    }

    /// The files in its language that could be linked. A header's own comes first, before any old copy.
    fn parts(&self) -> Vec<(String, Neighbour)> {
        let files = || chain!([&self.source], self.found.iter().map(|sibling| &sibling.file));
        let of_found = files().skip(1).map(|file| split(&file.name).0.to_owned());
        let further = match self.source.syntax {
            Some(Syntax::Java) => files().flat_map(|file| self.imported_folders(file)).collect(),
            Some(Syntax::C | Syntax::Cpp) => USUAL_FOLDERS.map(String::from).to_vec(),
            Some(Syntax::Python | Syntax::JavaScript) | None => Vec::new(),
        };
        let folders = chain!([String::new()], of_found, further).unique();
        let all = folders.flat_map(|folder| {
            (self.folders)(&folder).into_iter().map(move |neighbour| (folder.clone(), neighbour))
        });
        let stem = |name: &str| split(name).1.split('.').next().map(str::to_owned);
        let has_header = |name: &str| files().any(|file| stem(&file.name) == stem(name));
        all.filter(|(_, neighbour)| {
            languages::of(neighbour.name.as_ref()).is_some_and(|its| its.name == self.language.name)
        })
        .sorted_by_key(|(_, neighbour)| (!neighbour.is_own, !has_header(&neighbour.name)))
        .collect()
    }

    /// Java's packages are folders below one root.
    fn imported_folders(&self, file: &Source) -> Vec<String> {
        let package = self.source.java_layout().and_then(|layout| layout.package);
        let root = "../".repeat(package.map_or(0, |package| package.split('.').count()));
        let imports = file.code().nodes().filter(|node| node.kind() == "import_declaration");
        let folder = |line| {
            let names = words(line).filter(|word| !["import", "static"].contains(word));
            let packages = names.take_while(|name| !name.starts_with(char::is_uppercase));
            packages.fold(root.clone(), |path, name| path + name + "/")
        };
        imports.map(|line| folder(line.text())).collect()
    }

    fn add_named_by(&mut self, within: &str, source: &Source) {
        for name in source.module_files() {
            let (folder, wanted) = split(&name);
            // Python's imports start from the first file's folder too, and an IDE's includes from any.
            let usual = USUAL_FOLDERS.into_iter().filter(|_| !source.is_script());
            for start in chain!([within, ""], usual).unique() {
                let folder = format!("{start}{folder}");
                let listed = (self.folders)(&folder);
                // A package's modules are imported in many ways, so all are taken.
                let is_package = |name: &str| wanted == "__init__.py" && name.ends_with(".py");
                // Windows ignores case in the name of a header.
                let is_it = |name: &str| {
                    name == wanted || (!source.is_script() && name.eq_ignore_ascii_case(wanted))
                };
                let count = self.found.len();
                for neighbour in listed.iter().filter(|it| is_it(&it.name) || is_package(&it.name))
                {
                    // A header is put where the line that includes it looks.
                    let path = match source.is_script() {
                        true => format!("{folder}{}", neighbour.name),
                        false => format!("{within}{name}"),
                    };
                    let Some(file) = self.read(path, neighbour) else { continue };
                    self.add(Sibling { file, is_linked: false }, neighbour);
                }
                if self.found.len() > count {
                    break;
                }
            }
        }
    }

    fn add(&mut self, sibling: Sibling, neighbour: &Neighbour) {
        let file = sibling.file.clone();
        if self.found.len() < MOST && self.found.iter().all(|known| known.file.name != file.name) {
            self.has_others_file |= !neighbour.is_own;
            self.found.push(sibling);
            self.add_named_by(split(&file.name).0, &file);
        }
    }

    /// None for the source itself, and for a file whose copy would lie outside the temporary folder.
    fn read(&self, name: String, neighbour: &Neighbour) -> Option<Source> {
        let is_inside = place(&name).is_some_and(|place| place == Path::new(&name));
        let has_any_place = self.source.syntax == Some(Syntax::Java);
        let file = File::open(&neighbour.place).ok().filter(|_| is_inside || has_any_place)?;
        let mut bytes = Vec::new();
        file.take(LARGEST_SOURCE as u64).read_to_end(&mut bytes).ok()?;
        (name != self.source.name).then(|| Source::new(name, bytes, self.source.syntax))
    }
}

/// The folder with its slash, and the file's name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |at| at + 1))
}
