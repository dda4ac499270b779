//! The modules and headers beside a source, which it may load.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::build::Build;
use super::executor::Executor;
use super::local_files;
use super::solution::Solution;
use super::toolchain::Toolchain;
use crate::cases::suite;
use crate::check::Limits;
use crate::source::Source;
use crate::source::Syntax;

const MOST: usize = 32;
/// In the words of Python, Node, GCC and clang.
const NOT_FOUND: [&str; 4] =
    ["No module named", "Cannot find module", "No such file or directory", "file not found"];

/// Each with its path from the source's folder. None are given to a source that runs without them,
/// so that a student's own `queue.py` does not hide the standard one.
pub fn needed(
    toolchain: &Toolchain,
    path: &Path,
    source: &Source,
    limits: Limits,
) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
    let named = named(path, source);
    if named.is_empty() {
        return Ok(named);
    }
    let errors = match Build::of_source(toolchain, source, limits)? {
        Err(rejected) => rejected.error.message,
        Ok(build) => {
            let sample = suite()[0].game.to_string();
            Solution::new(build, 1)?.jobs[0].fresh.execute(&sample, limits)?.stderr.text()
        }
    };
    Ok(if NOT_FOUND.iter().any(|words| errors.contains(words)) { named } else { Vec::new() })
}

/// Those that exist, and those that they name in turn.
fn named(path: &Path, source: &Source) -> Vec<(PathBuf, Vec<u8>)> {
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
                _ => name.to_str().and_then(local_files::place).is_some_and(|place| place == name),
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
