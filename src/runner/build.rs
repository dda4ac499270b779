//! The second step: from a source text, or a command, to something that can be run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use tempfile::TempDir;

use super::compiler::run_compiler;
use super::error::Error;
use super::folder;
use super::language::Context;
use super::launch::{INPUT_FILE, Launch, WarmLaunch};
use super::local_files::Candidates;
use super::sanitizer::{self, Gap};
use super::toolchain::{self, Toolchain};
use crate::check::{CompileError, Execution, Limits, Warning};
use crate::source::Source;
use crate::source::Syntax;

pub struct Build {
    folder: TempDir,
    pub(super) launch: Launch,
    /// None for a command.
    pub(super) copy: Option<SourceCopy>,
    pub(super) limits: Limits,
    pub(super) warnings: Vec<Warning>,
}

/// The copy of a source that is built in the temporary folder.
pub(super) struct SourceCopy {
    pub file_name: String,
    /// What the user calls it.
    own_name: String,
    own_names: fn(&str) -> String,
    pub syntax: Option<Syntax>,
    /// What each working folder needs.
    pub script_files: Vec<(PathBuf, Vec<u8>)>,
    pub local_files: Candidates,
    pub sanitized: Option<Launch>,
    pub gap: Option<Gap>,
    warm: Option<WarmLaunch>,
}

/// The compiler refused the source.
pub struct Rejected {
    pub error: CompileError,
    pub warnings: Vec<Warning>,
    pub(super) compiled: Execution,
}

impl Build {
    /// For a command, whose language is unknown: the most that any language gets.
    pub const COMMAND_LIMITS: Limits = Limits::of(5, 640);

    pub fn of_command(
        name: &OsString,
        arguments: &[OsString],
        limits: Limits,
    ) -> Result<Self, Error> {
        let launch = Launch::new(toolchain::find_command(name)?, arguments.to_vec());
        Ok(Self { folder: folder::new()?, launch, copy: None, limits, warnings: Vec::new() })
    }

    pub(super) fn of_source(
        toolchain: &Toolchain,
        source: &Source,
        limits: Limits,
    ) -> io::Result<Result<Self, Rejected>> {
        let folder = folder::new()?;
        let context = Context { folder: folder.path(), runtime: &toolchain.runtime, limits };
        let code = source.code();
        let mut recipe = (toolchain.language.recipe)(&adapted(source), &context);
        recipe.warnings.extend(Warning::of(code));
        let sibling = source.siblings.first().map(|(name, _)| name.display().to_string());
        recipe.warnings.extend(sibling.map(Warning::LoadsSibling));
        let mut program_files = source.siblings.to_vec();
        program_files.push((recipe.file_name.clone().into(), recipe.contents.clone()));
        let beside_compiler = if recipe.is_script { source.siblings.len() } else { 0 };
        write_files(folder.path(), &program_files[beside_compiler..])?;
        write_files(folder.path(), &recipe.other_files)?;

        let compile =
            |arguments: &[OsString]| run_compiler(folder.path(), &toolchain.compiler, arguments);
        let (compiled, sanitized) = std::thread::scope(|scope| {
            let builds =
                |arguments: &Vec<_>| compile(arguments).is_ok_and(|built| built.succeeded());
            let choices = &recipe.sanitized;
            let second = scope.spawn(move || choices.iter().position(builds));
            let compiled = compile(&recipe.build).and_then(|compiled| {
                let lacks_library = !compiled.succeeded() && compiled.stderr.text().contains(" -l");
                let other = recipe.build_if_not_linked.as_ref().filter(|_| lacks_library);
                other.map_or(Ok(compiled), |arguments| compile(arguments))
            });
            (compiled, second.join().ok().flatten())
        });
        let gap = match sanitized {
            None => (!recipe.sanitized.is_empty()).then_some(Gap::CannotRun),
            Some(choice) => (choice > 0).then_some(Gap::OnlyAssertions),
        };
        let copy = SourceCopy {
            file_name: recipe.file_name,
            own_name: source.name.clone(),
            own_names: recipe.own_names,
            syntax: toolchain.language.syntax,
            script_files: if recipe.is_script { program_files } else { Vec::new() },
            local_files: Candidates::of(code),
            sanitized: sanitized.map(|_| sanitizer::launch(context.executable("checked"))),
            gap,
            // Its children, and the state of its modules, would outlive their game in a worker.
            warm: recipe.warm.filter(|_| code.risk().is_none() && source.siblings.is_empty()),
        };
        let build = Self {
            folder,
            launch: recipe.launch,
            copy: Some(copy),
            limits,
            warnings: recipe.warnings,
        };
        let compiled = compiled?;
        if compiled.succeeded() {
            return Ok(Ok(build));
        }
        let message = compiled.stderr.text() + &compiled.stdout.text();
        // GCC remarks on the flags that are meant for other compilers.
        let lines = message.split_inclusive('\n').filter(|line| !line.contains("-Wno-"));
        let message = build.in_own_terms(&lines.collect::<String>());
        let error = CompileError::new(message, code);
        Ok(Err(Rejected { error, warnings: build.warnings, compiled }))
    }

    pub(super) fn warm(&self) -> Option<&WarmLaunch> {
        self.copy.as_ref()?.warm.as_ref()
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A message about the copy, made to speak of the user's own file.
    pub(super) fn in_own_terms(&self, message: &str) -> String {
        let Some(copy) = &self.copy else { return message.to_owned() };
        let folder = self.folder().to_string_lossy();
        let without_folder = |before_name: &str| {
            let is_path =
                |&at: &usize| !before_name[at + folder.len()..].contains(char::is_whitespace);
            let end = before_name.rfind(&*folder).filter(is_path).unwrap_or(before_name.len());
            (copy.own_names)(&before_name[..end]).replace(INPUT_FILE, "/dev/stdin")
        };
        message.split(&copy.file_name).map(without_folder).join(&copy.own_name)
    }
}

/// The text that is built. Windows has no `/dev/stdin`, so there it names the game's file instead.
pub(super) fn adapted(source: &Source) -> Source {
    let source = source.portable();
    if cfg!(windows) && source.text.contains("/dev/stdin") {
        return source.with_text(&source.text.replace("/dev/stdin", INPUT_FILE));
    }
    source
}

pub(super) fn write_files(
    folder: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> io::Result<()> {
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
