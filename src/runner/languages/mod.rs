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
    let extension = source.extension()?.to_str()?.to_ascii_lowercase();
    ALL.iter().copied().find(|language| language.extensions.contains(&extension.as_str()))
}
