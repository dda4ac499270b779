//! Finds a language's compiler and runtime.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::error::Error;
use super::interrupt::Deadline;
use super::language::{Language, Tool};
use super::launch::Launch;
use super::{interrupt, languages, process};
use crate::machine::Limits;

pub struct Toolchain {
    pub language: &'static Language,
    /// For a script, this is the interpreter.
    pub compiler: PathBuf,
    /// The same as the compiler, unless the language names another.
    pub runtime: PathBuf,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Self, Error> {
        let find = |tool: &Tool| {
            let found = tool.names.iter().find_map(|name| real_path(locate(name)?, tool));
            interrupt::check()?;
            let install = language.install.on_this_system();
            found.ok_or(Error::MissingTool {
                language: language.name,
                tool: tool.names[0],
                install,
            })
        };
        let compiler = find(&language.compiler)?;
        let runtime = match &language.runtime {
            Some(tool) => beside(&compiler, tool).map_or_else(|| find(tool), Ok)?,
            None => compiler.clone(),
        };
        Ok(Self { language, compiler, runtime })
    }
}

/// The program that a user's own command names.
pub fn find_command(name: &OsStr) -> Result<PathBuf, Error> {
    let path = locate(name).ok_or_else(|| Error::MissingCommand(name.to_string_lossy().into()))?;
    // `py` is left alone, since the arguments after it may choose a version.
    let mut tools = languages::ALL.iter().map(|language| &language.compiler);
    let known = tools.find(|tool| name != "py" && tool.names.iter().any(|known| name == *known));
    let real = known.and_then(|tool| real_path(path.clone(), tool));
    interrupt::check()?;
    Ok(real.unwrap_or(path))
}

/// The first `java` on the PATH may be too old for what `javac` writes.
fn beside(compiler: &Path, tool: &Tool) -> Option<PathBuf> {
    // Windows would give a form of path that the JVM cannot start from.
    let real = if cfg!(windows) { compiler.into() } else { compiler.canonicalize().ok()? };
    locate(real.with_file_name(tool.names[0]))
}

/// On Windows this adds `.exe` and the other endings in `PATHEXT`.
fn locate(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

/// A version manager's shim can cost more than the whole run, so ask once what it leads to.
/// That is done in the user's folder, where the manager finds its settings.
fn real_path(path: PathBuf, tool: &Tool) -> Option<PathBuf> {
    if tool.own_path.is_empty() {
        return Some(path);
    }
    let mut command = Launch::new(path.clone(), Vec::new()).command(false);
    let asked = process::run(
        command.args(tool.own_path).stdin(Stdio::null()),
        Limits::of(5, 640),
        Deadline::default(),
    )
    .ok()?;
    let real = asked.stdout.last_line();
    asked.succeeded().then(|| if Path::new(&real).is_file() { real.into() } else { path })
}
