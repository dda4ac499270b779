//! What each file in `languages/` provides: its tools, its limits, and a recipe for a source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::ascii::{restored, spelled_unlike};
use super::launch::Launch;
use crate::machine::{Limits, Style, Warning};
use crate::source::{Sibling, Source, Syntax, Unusual};

/// Deep enough for a sibling whose path starts with `../`.
pub const SIBLINGS: &str = "baem/baem/baem/";

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The original judge's.
    pub limits: Limits,
    pub syntax: Option<Syntax>,
    /// For a script, the interpreter, which also checks the syntax.
    pub compiler: Tool,
    /// What runs the result, if that is neither the compiler nor the result itself.
    pub runtime: Option<Tool>,
    pub install: Install,
    /// A compiler that refuses this is broken.
    pub empty_program: &'static str,
    pub recipe: fn(&Source, &Context) -> Recipe,
    /// How long `baem check` searches for a fix.
    pub search_time: Duration,
}

/// A program to look for, under the first of these names that works.
pub struct Tool {
    pub names: &'static [&'static str],
    /// Arguments that make it print its real path, past any version manager's shim.
    pub own_path: &'static [&'static str],
}

impl Tool {
    pub const fn named(names: &'static [&'static str]) -> Self {
        Self { names, own_path: &[] }
    }
}

/// A command that installs the tools on each system.
pub struct Install {
    pub debian: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

impl Install {
    pub fn on_this_system(&self) -> &'static str {
        if cfg!(windows) {
            self.windows
        } else if cfg!(target_os = "macos") {
            self.macos
        } else {
            self.debian
        }
    }
}

/// What a recipe is written for.
pub struct Context<'a> {
    /// The build's own temporary folder, where the compiler runs.
    pub folder: &'a Path,
    /// The same from a working folder, with a slash at its end.
    pub path: &'a str,
    pub runtime: &'a Path,
    pub limits: Limits,
    pub style: Style,
    /// One worker serves all builds, so only the first makes it.
    pub needs_worker: bool,
}

impl Context<'_> {
    pub fn executable(&self) -> PathBuf {
        self.folder.join(format!("program{}", std::env::consts::EXE_SUFFIX))
    }
}

/// What turns the copy into a program. Arguments are the compiler's.
pub enum Step {
    Nothing,
    Compile(Vec<OsString>),
    /// The second are for a compiler that fails on the first with any of those words.
    Try {
        first: Vec<OsString>,
        unless: &'static [&'static str],
        or_else: Vec<OsString>,
    },
    AskWorker {
        request: String,
        or_else: Vec<OsString>,
    },
}

/// How to build and start one source.
pub struct Recipe {
    /// Of the copy, in ASCII.
    pub file_name: String,
    /// The copy's contents, with every line where it was.
    pub contents: Vec<u8>,
    /// The copies of the source's siblings, by their paths from the copy.
    pub siblings: Vec<(String, Vec<u8>)>,
    /// Paths within the build's folder, and their contents.
    pub other_files: Vec<(&'static str, String)>,
    pub step: Step,
    pub launch: Launch,
    pub worker: Option<Launch>,
    /// What to tell a worker to run.
    pub name_in_worker: String,
    /// The copy itself is run, from the working folder.
    pub is_script: bool,
    /// Undoes any renaming in the copy, for a message to the user.
    pub own_names: fn(&str) -> String,
    pub warnings: Vec<Warning>,
}

impl Recipe {
    /// For a compiler that needs UTF-8.
    pub fn new(source: &Source, file_name: &str, step: Step, launch: Launch) -> Self {
        // Only javac minds a byte order mark.
        let is_minded = |unusual: &Unusual| {
            *unusual != Unusual::ByteOrderMark || source.syntax == Some(Syntax::Java)
        };
        let unusual = source.unusual_encoding().filter(is_minded);
        let as_it_is = |Sibling { file, .. }: &Sibling| (file.name.clone(), file.bytes.clone());
        Self {
            file_name: file_name.to_owned(),
            contents: source.text.clone().into_bytes(),
            siblings: Vec::from_iter(source.siblings.iter().map(as_it_is)),
            other_files: Vec::new(),
            step,
            launch,
            worker: None,
            name_in_worker: String::new(),
            is_script: false,
            own_names: str::to_owned,
            warnings: Vec::from_iter(unusual.map(Warning::SourceEncoding)),
        }
    }

    /// `check` are the interpreter's arguments for checking the syntax.
    pub fn script(
        source: &Source,
        context: &Context,
        file_name: &str,
        check: Vec<OsString>,
        launch: Launch,
    ) -> Self {
        let step = if context.style == Style::Quick { Step::Nothing } else { Step::Compile(check) };
        let name_in_worker = format!("{}{file_name}", context.path);
        Self { is_script: true, name_in_worker, ..Self::new(source, file_name, step, launch) }
    }

    /// For a compiler that is given every linked file. The siblings are put in that folder.
    pub fn linking(mut self, source: &Source, folder: &str) -> Self {
        self.siblings.clear();
        for Sibling { file, is_linked } in &*source.siblings {
            self.own_names = |message| restored(&message.replace(SIBLINGS, ""));
            let spelled = is_linked.then(|| spelled_unlike(&self.file_name, &file.name));
            let path = format!("{folder}{}", spelled.as_ref().unwrap_or(&file.name));
            let lists = match &mut self.step {
                Step::Compile(arguments) => vec![arguments],
                Step::Try { first, or_else, .. } => vec![first, or_else],
                Step::Nothing | Step::AskWorker { .. } => Vec::new(),
            };
            // Beside the copy, so that the libraries still come last.
            for list in lists.into_iter().filter(|_| *is_linked) {
                let at = list.iter().position(|word| *word == *self.file_name).unwrap_or(0);
                list.insert(at + 1, (&path).into());
            }
            self.siblings.push((path, file.portable().text.into()));
        }
        self
    }

    /// For a compiler that takes any bytes in comments and strings, and minds only UTF-16.
    pub fn allowing_any_bytes(mut self) -> Self {
        self.warnings.retain(|warning| {
            !matches!(warning, Warning::SourceEncoding(Unusual::Cp949 | Unusual::Other))
        });
        self
    }
}

/// Splits at spaces, so it is only for fixed arguments.
pub fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(Into::into).collect()
}

/// A name for a source's copy that none of its modules has.
pub fn free_name(source: &Source, usual: &str) -> String {
    let mut taken = source.module_files();
    taken.extend(source.sibling_names().map(String::from));
    (0..)
        .map(|count| "_".repeat(count) + usual)
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}
