//! Runs a compiler, with limits of its own.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Stdio;

use super::launch::Launch;
use super::process;
use crate::check::{Execution, Limits};

/// Far more than any compiler needs. It only keeps a check from hanging.
pub const COMPILER_LIMITS: Limits = Limits { kept_output: 1 << 20, ..Limits::of(120, 4096) };

/// Its own temporary files go into the build's folder, and so are removed with it.
pub fn run_compiler(
    folder: &Path,
    compiler: &Path,
    arguments: &[OsString],
) -> io::Result<Execution> {
    let mut command = Launch::new(compiler.into(), arguments.into()).command();
    command.current_dir(folder).stdin(Stdio::null());
    command
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
        .env("PYTHONIOENCODING", "utf-8");
    process::run(&mut command, COMPILER_LIMITS)
}
