//! The programming languages, a file each.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;

mod gcc;
mod jvm;

use std::path::Path;

use super::language::Language;

pub static ALL: &[&Language] = &[
    &python::LANGUAGE,
    &c::LANGUAGE,
    &cpp::LANGUAGE,
    &java::LANGUAGE,
    &javascript::LANGUAGE,
    &rust::LANGUAGE,
    &kotlin::LANGUAGE,
    &go::LANGUAGE,
];

pub fn of(source: &Path) -> Option<&'static Language> {
    let ending = ending_of(source);
    ALL.iter().copied().find(|language| language.extensions.contains(&ending.as_str()))
}

/// In lower case. Notepad adds `.txt` to a source's own, and a browser adds `.json` to a notebook's.
pub fn ending_of(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_known = |ending| ALL.iter().any(|language| language.extensions.contains(&ending));
    match name.rsplit('.').collect::<Vec<_>>()[..] {
        ["txt", own, _, ..] if is_known(own) => own.into(),
        ["json", "ipynb", _, ..] => "ipynb".into(),
        [last, _, ..] => last.into(),
        _ => String::new(),
    }
}

pub fn is_notebook(file: &Path) -> bool {
    ending_of(file) == "ipynb"
}
