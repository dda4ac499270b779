//! The files that a source may open instead of standard input.
//!
//! The source gives only candidates. Whether a program needs one is found by running it without.

use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use itertools::Itertools;

use super::executor::Executor;
use super::fresh::FreshProcess;
use super::languages;
use crate::check::{Execution, Limits, Warning};
use crate::source::Code;

/// A program runs this deep inside its own folder, so that `../input.txt` is inside it too.
pub const DEPTH: usize = 3;

pub struct Candidates {
    /// Each as the source writes it.
    pub names: Vec<String>,
    /// The source names `/dev/stdin` too.
    chooses_by_system: bool,
}

impl Candidates {
    pub fn of(code: &Code) -> Self {
        Self { names: names(code), chooses_by_system: code.text.contains("/dev/stdin") }
    }
}

#[derive(Default)]
pub struct Need {
    pub keep_supplying: bool,
    pub warning: Option<Warning>,
}

/// Runs one game with the files and then without, to see whether the program needs any.
pub fn need(
    candidates: &Candidates,
    executor: &FreshProcess,
    input: &str,
    limits: Limits,
) -> io::Result<Need> {
    if candidates.names.is_empty() {
        return Ok(Need::default());
    }
    let mut executor = executor.clone();
    let with = executor.execute(input, limits)?;
    for file in executor.local_files.drain(..) {
        let _ = fs::remove_file(file);
    }
    // Without its input a program may well loop for ever.
    let time = limits.time.min(with.elapsed * 4 + Duration::from_millis(200));
    let without = executor.execute(input, Limits { time, ..limits })?;

    let answer = |execution: &Execution| {
        let written = execution.written.as_ref().map(|file| file.text.clone());
        execution.succeeded().then(|| written.unwrap_or_else(|| execution.stdout.last_line()))
    };
    let is_needed = answer(&with) != answer(&without);
    let mut names = candidates.names.iter();
    let name = if is_needed {
        names
            .find(|name| name.contains('.') || name.ends_with("stdin"))
            .or(candidates.names.first())
    } else {
        names.find(|name| is_absolute(name) && !with.succeeded())
    };
    // The judge runs Linux, where a source that chooses by the system reads standard input.
    let name = name.filter(|_| cfg!(target_os = "linux") || !candidates.chooses_by_system);
    Ok(Need {
        keep_supplying: is_needed || !with.succeeded(),
        warning: name.cloned().map(Warning::ReadsLocalFile),
    })
}

fn names(code: &Code) -> Vec<String> {
    const OPENERS: [&str; 6] = ["open", "file", "stream", "reader", "path", "stdin"];
    const MOST: usize = 12;
    // A game under such a name would be loaded as code.
    let modules = code.module_files();
    let is_code = |name: &str| {
        languages::of(Path::new(name)).is_some()
            || modules.iter().any(|module| module == name.trim_start_matches("./"))
            || ["package.json", ".pyc", ".pyd", ".so"].iter().any(|ending| name.ends_with(ending))
    };
    let literals = code.nodes().filter_map(|node| {
        let name = node.quoted().filter(|text| !text.contains('\n'))?.replace("\\\\", "\\");
        let line = code.line_around(node.range().start).0.to_lowercase();
        let has_extension = Path::new(&name)
            .extension()
            .is_some_and(|end| end.to_string_lossy().chars().all(char::is_alphabetic));
        let is_path = has_extension
            || name.contains('/')
            || name.ends_with("stdin")
            || OPENERS.iter().any(|opener| line.contains(opener));
        let is_other =
            matches!(name.as_str(), "/dev/stdin" | "utf8" | "utf-8") || line.contains("include");
        (is_path
            && !is_other
            && !is_code(&name)
            && (3..200).contains(&name.len())
            && name.contains(char::is_alphabetic))
        .then_some(name)
    });
    literals.unique().take(MOST).collect()
}

/// Where a program would look for it, from its working folder. It is never outside the run's.
pub fn place(name: &str) -> Option<PathBuf> {
    // `__dirname + "/input.txt"` and `${__dirname}/input.txt` mean the script's own folder.
    let name = name.rsplit('}').next()?.trim_start_matches('/');
    let mut depth = DEPTH;
    for component in Path::new(name).components() {
        depth = match component {
            Component::Normal(_) => depth + 1,
            Component::CurDir => depth,
            Component::ParentDir => depth.checked_sub(1)?,
            Component::RootDir | Component::Prefix(_) => return None,
        };
    }
    Path::new(name).file_name().map(|_| name.into())
}

/// A path on its author's machine, which is never supplied.
fn is_absolute(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [_, b':', b'\\' | b'/', ..]);
    has_drive || (name.starts_with('/') && name[1..].contains('/') && !name.starts_with("/dev/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_found_in_code_and_not_in_comments() {
        let text = "# open('old.txt')\nname = '../in/뱀.txt'\nf = open('data', 'r')\ng = open('/dev/stdin')\nprint('hello')";
        assert_eq!(
            names(&Code::parse(crate::source::Syntax::Python, text)),
            ["../in/뱀.txt", "data"]
        );
    }

    #[test]
    fn no_file_is_placed_outside_the_runs_folder() {
        assert_eq!(place("../../../input.txt"), Some("../../../input.txt".into()));
        assert_eq!(place("/home/me/input.txt"), Some("home/me/input.txt".into()));
        for name in ["../../../../input.txt", "a/../../../../../input.txt", "..", "/"] {
            assert_eq!(place(name), None, "{name}");
        }
    }
}
