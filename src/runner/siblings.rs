//! The modules and headers beside a source, which it may load.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::job::place;
use crate::source::{Source, Syntax};

const MOST: usize = 32;

/// Those that exist, and those that they name in turn. Each has its path from the source's folder.
pub fn named(path: &Path, source: &Source) -> Vec<(PathBuf, Vec<u8>)> {
    let (Some(syntax), Some(folder)) = (source.syntax, path.parent()) else { return Vec::new() };
    let mut found: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    let mut unread = vec![(PathBuf::new(), source.clone())];
    while let Some((within, source)) = unread.pop() {
        for name in source.code().module_files() {
            let name = within.join(name);
            // A script runs some folders deep, and a compiler at the top.
            let is_inside = match syntax {
                Syntax::C | Syntax::Cpp => {
                    name.components().all(|part| matches!(part, Component::Normal(_)))
                }
                _ => name.to_str().and_then(place).is_some_and(|place| place == name),
            };
            let file = folder.join(&name);
            let is_new = file != path && found.iter().all(|(known, _)| *known != name);
            if is_inside
                && is_new
                && found.len() < MOST
                && file.is_file()
                && let Ok(bytes) = fs::read(file)
            {
                let sibling = Source::new(String::new(), bytes.clone(), Some(syntax));
                unread.push((name.parent().unwrap_or(&within).into(), sibling));
                found.push((name, bytes));
            }
        }
    }
    found
}
