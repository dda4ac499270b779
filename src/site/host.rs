//! What the browser does for the checker: it builds programs, runs them, and shows progress.

use std::io;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::machine::Style;
use crate::source::Syntax;

/// The browser. Every text is JSON.
#[expect(async_fn_in_trait, reason = "a browser has one thread, so no future is sent")]
pub trait Host {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Builds or runs a program.
    async fn perform(&self, order: String) -> Result<String, String>;

    /// Shows how far a check has come.
    fn show_progress(&self, progress: String);

    /// Shows a report while the search for its fix goes on.
    fn show_report(&self, report: String);
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order<'a> {
    Build {
        language: Syntax,
        source: &'a str,
        style: Style,
        /// C++20, and not C++17.
        needs_newer: bool,
        /// Of Java: the name that a public class must have, and the class to run.
        classes: Option<(&'a str, String)>,
    },
    Run {
        program: u32,
        argument: Option<usize>,
        input: &'a str,
        /// Whether any file that it opens to read holds the input too.
        supplies_files: bool,
        milliseconds: u64,
        memory: u64,
        output: u64,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Built {
    /// With the compiler's warnings.
    Program(u32, String),
    Refused(String),
    TooSlow,
    /// It uses this class, which a judge has and the browser has not.
    Lacking(String),
    /// The compiler itself failed, with this message.
    Crashed(String),
}

#[derive(Deserialize)]
pub struct Ran {
    pub ending: Ended,
    pub milliseconds: f64,
    pub stdout: String,
    pub stderr: String,
    /// The name and the text of a file that it wrote.
    pub written: Option<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ended {
    Code(i32),
    Signal(i32),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The browser's own stack, which is far smaller than a judge's.
    OutOfStack,
    /// It failed after asking for this, which a judge may have and the browser has not.
    Lacking(String),
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "stage", rename_all = "kebab-case")]
pub enum Progress {
    Playing { done: usize, total: Option<u64> },
    Sanitizing { passed: usize },
    Diagnosing { done: usize },
    Searching { done: usize },
}

impl Order<'_> {
    pub async fn give<T: DeserializeOwned>(&self, host: &impl Host) -> io::Result<T> {
        let answer = host.perform(serde_json::to_string(self)?).await.map_err(io::Error::other)?;
        Ok(serde_json::from_str(&answer)?)
    }
}

impl Progress {
    pub fn show(self, host: &impl Host) {
        host.show_progress(serde_json::to_string(&self).unwrap_or_default());
    }
}
