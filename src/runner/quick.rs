//! Building many edited sources in the quickest way that a language has. Nothing is judged by these.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::compiler::run_compiler;
use super::launch::{Launch, WarmLaunch};
use super::worker::Standby;
use crate::check::Execution;
use crate::source::Source;

/// One for each source, or None where it does not compile.
type Built = Vec<Option<Runnable>>;

/// A language's way of building edited sources.
#[derive(Clone, Copy)]
pub struct QuickBuild {
    pub build: fn(&mut Scratch, &[Source]) -> io::Result<Built>,
    /// How many it is efficient to build at once.
    pub at_once: usize,
}

pub enum Runnable {
    /// What to tell the language's worker to run.
    InWorker(String),
    Process(Launch),
}

/// Where a quick build is made.
pub struct Scratch<'a> {
    /// New and empty.
    pub folder: &'a Path,
    /// The same folder from the working folder.
    pub name: &'a str,
    pub working_folder: &'a Path,
    pub compiler: &'a Path,
    /// A second worker, for compiling, so that a program which hangs does not end it.
    pub compile_worker: Option<&'a mut Standby>,
}

impl Scratch<'_> {
    pub fn compile(&self, arguments: &[OsString]) -> io::Result<Execution> {
        run_compiler(self.folder, self.compiler, arguments)
    }
}

/// A script needs only to be written.
pub const SCRIPTS: QuickBuild = QuickBuild {
    build: |scratch, sources| {
        let write = |(index, source): (usize, &Source)| {
            std::fs::write(scratch.folder.join(index.to_string()), &source.text)?;
            Ok(Some(Runnable::InWorker(format!("{}/{index}", scratch.name))))
        };
        sources.iter().enumerate().map(write).collect()
    },
    at_once: 8,
};

pub fn compile_worker(warm: Option<&WarmLaunch>) -> Option<Standby> {
    warm.map(|warm| Standby::new(warm.worker.clone()))
}
