//! From a source's text to something that can be run, by its language's recipe.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use super::binary::{Binary, SourceCopy, write_files};
use super::interrupt::Deadline;
use super::job::Job;
use super::language::{Context, Recipe, Step};
use super::launch::{INPUT_FILE, Launch, TO_ROOT};
use super::toolchain::Toolchain;
use super::worker::Answer;
use super::{fault, process};
use crate::machine::{Built, Error, Execution, Limits, NotBuilt, Order, Style, Unable};
use crate::source::{Edit, Source};

/// Far more than any compiler needs. It only keeps a check from hanging.
const COMPILER_LIMITS: Limits = Limits { kept_output: 1 << 20, ..Limits::of(120, 4096) };

pub struct Builder<'a> {
    pub toolchain: &'a Toolchain,
    /// Each build gets a folder in it.
    pub root: &'a Path,
    pub limits: Limits,
    /// None until one has been built.
    pub worker: Option<&'a Launch>,
    pub deadline: Deadline,
}

impl Builder<'_> {
    pub fn build(
        &self,
        job: &mut Job,
        &Order { source, style }: &Order,
    ) -> Result<Built<Arc<Binary>>, Error> {
        self.deadline.check()?;
        // A worker remembers what it has loaded by name, so no name is used twice.
        let folder = tempfile::Builder::new().prefix("b").rand_bytes(12).tempdir_in(self.root)?;
        let path = format!("{TO_ROOT}{}/", folder.path().file_name().unwrap_or_default().display());
        let context = Context {
            folder: folder.path(),
            path: &path,
            runtime: &self.toolchain.runtime,
            limits: self.limits,
            style,
            needs_worker: self.worker.is_none() && style == Style::Judge,
        };
        let recipe = (self.toolchain.language.recipe)(&for_this_system(source), &context);
        let Recipe { file_name, siblings, other_files, step, is_script, warnings, .. } = recipe;
        let first_built = if is_script { siblings.len() } else { 0 };
        let mut files = siblings;
        files.push((file_name.clone(), recipe.contents));
        write_files(folder.path(), &files[first_built..])?;
        write_files(folder.path(), &other_files)?;
        let compiled = self.compile(job, folder.path(), &step, source)?;

        // A sanitizer's report is read by the name of the copy.
        let is_sanitized = matches!(style, Style::Sanitized | Style::Asserting);
        let own_name = if is_sanitized { file_name.clone() } else { source.name.clone() };
        let binary = Binary {
            launch: recipe.launch,
            script_files: if is_script { files } else { Vec::new() },
            worker: recipe.worker,
            name_in_worker: recipe.name_in_worker,
            copy: Some(SourceCopy { folder, file_name, own_name, own_names: recipe.own_names }),
        };
        let said = compiled.clone().unwrap_or_default();
        let binary = match compiled {
            Ok(_) => Ok(Arc::new(binary)),
            Err(NotBuilt::Refused(message)) => {
                Err(NotBuilt::Refused(binary.in_own_terms(&message)))
            }
            Err(unable) => Err(unable),
        };
        Ok(Built { binary, warnings, said })
    }

    /// Returns its warnings.
    fn compile(
        &self,
        job: &mut Job,
        folder: &Path,
        step: &Step,
        source: &Source,
    ) -> Result<Result<String, NotBuilt>, Error> {
        let compiled = match (step, self.worker) {
            (Step::Nothing, _) => return Ok(Ok(String::new())),
            (Step::Compile(arguments), _) | (Step::AskWorker { or_else: arguments, .. }, None) => {
                self.run_compiler(folder, arguments)?
            }
            (Step::Try { first, unless, or_else }, _) => {
                let first = self.run_compiler(folder, first)?;
                let is_unsuited =
                    !first.succeeded() && unless.iter().any(|words| first.stderr.contains(words));
                if is_unsuited { self.run_compiler(folder, or_else)? } else { first }
            }
            (Step::AskWorker { request, or_else }, Some(worker)) => {
                match job.compiling_worker.ask(
                    worker,
                    &job.folder,
                    request,
                    COMPILER_LIMITS,
                    self.deadline,
                )? {
                    Answer::Done(_) => return Ok(Ok(String::new())),
                    Answer::Failed(said) => return Ok(Err(NotBuilt::Refused(said.text()))),
                    Answer::Stopped(_) => {
                        return Ok(Err(NotBuilt::Unable(Unable::CompilerTooSlow)));
                    }
                    Answer::Declined | Answer::Died => self.run_compiler(folder, or_else)?,
                }
            }
        };
        if compiled.succeeded() {
            return Ok(Ok(compiled.stderr));
        }
        let said = compiled.stderr.clone() + &compiled.stdout.text();
        // GCC remarks on the flags that are meant for other compilers.
        let message =
            || said.split_inclusive('\n').filter(|line| !line.contains("-Wno-")).collect();
        let unable = fault::of_compiler(source, compiled.ending, &said)?;
        Ok(Err(unable.map_or_else(|| NotBuilt::Refused(message()), NotBuilt::Unable)))
    }

    /// Its own temporary files go into the build's folder, and so are removed with it.
    fn run_compiler(&self, folder: &Path, arguments: &[OsString]) -> Result<Execution, Error> {
        let mut command =
            Launch::new(self.toolchain.compiler.clone(), arguments.into()).command(false);
        command.current_dir(folder).stdin(Stdio::null());
        command
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
            .env("PYTHONIOENCODING", "utf-8");
        process::run(&mut command, COMPILER_LIMITS, self.deadline)
    }
}

/// Windows has no `/dev/stdin`, so there the source names the game's file instead.
fn for_this_system(source: &Source) -> Source {
    let mut places = source.text.match_indices("/dev/stdin").filter(|_| cfg!(windows)).peekable();
    if places.peek().is_none() {
        return source.clone();
    }
    source
        .edited(&places.map(|(at, name)| Edit::of_range(at..at + name.len(), INPUT_FILE)).collect())
}
