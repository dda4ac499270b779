//! What each file in `languages/` provides: its tools, its limits, and a recipe for a source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::launch::{Launch, WarmLaunch};
use super::quick::QuickBuild;
use crate::check::{Limits, Warning};
use crate::source::Source;
use crate::source::Syntax;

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
    /// For the search for a fix.
    pub quick_build: Option<QuickBuild>,
    /// How long `baem check` searches for one.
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
    pub runtime: &'a Path,
    pub limits: Limits,
}

impl Context<'_> {
    pub fn executable(&self, stem: &str) -> PathBuf {
        executable(self.folder, stem)
    }
}

pub fn executable(folder: &Path, stem: &str) -> PathBuf {
    folder.join(format!("{stem}{}", std::env::consts::EXE_SUFFIX))
}

/// How to build and start one source.
pub struct Recipe {
    /// Of the copy, in ASCII.
    pub file_name: String,
    /// The copy's contents, with every line where it was.
    pub contents: Vec<u8>,
    /// Paths within the build's folder, and their contents.
    pub other_files: Vec<(&'static str, String)>,
    /// The compiler's arguments.
    pub build: Vec<OsString>,
    /// For a machine that lacks the static libraries.
    pub build_if_not_linked: Option<Vec<OsString>>,
    pub launch: Launch,
    pub warm: Option<WarmLaunch>,
    /// Builds of `checked`, which stops at undefined behaviour. The first that works is used.
    pub sanitized: Vec<Vec<OsString>>,
    /// The copy itself is run, from the working folder.
    pub is_script: bool,
    /// Undoes any renaming in the copy, for a message to the user.
    pub own_names: fn(&str) -> String,
    pub warnings: Vec<Warning>,
}

impl Recipe {
    /// For a compiler that needs UTF-8.
    pub fn new(source: &Source, file_name: &str, build: Vec<OsString>, launch: Launch) -> Self {
        Self {
            file_name: file_name.to_owned(),
            contents: source.text.clone().into_bytes(),
            other_files: Vec::new(),
            build,
            build_if_not_linked: None,
            launch,
            warm: None,
            sanitized: Vec::new(),
            is_script: false,
            own_names: str::to_owned,
            warnings: Vec::from_iter((!source.is_utf8()).then_some(Warning::SourceEncoding)),
        }
    }

    /// For a compiler that takes any bytes in comments and strings, and minds only UTF-16.
    pub fn allowing_any_bytes(mut self, source: &Source) -> Self {
        self.warnings
            .retain(|warning| *warning != Warning::SourceEncoding || source.bytes.contains(&0));
        self
    }
}

/// Splits at spaces, so it is only for fixed arguments.
pub fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(Into::into).collect()
}
