//! The temporary folder in which a source is built and run.

use std::io;
use std::path::PathBuf;

use tempfile::TempDir;

pub fn new() -> io::Result<TempDir> {
    let inside =
        |parent| tempfile::Builder::new().prefix("baem-").tempdir_in(std::path::absolute(parent)?);
    let usual = std::env::temp_dir();
    // MinGW's tools fail on other paths than ASCII ones, and the usual folder holds the user's name.
    if cfg!(windows) && !usual.as_os_str().is_ascii() {
        let shared = ["ProgramData", "PUBLIC"].into_iter().filter_map(std::env::var_os);
        let mut choices = shared.filter(|path| path.is_ascii()).map(PathBuf::from);
        if let Some(folder) = choices.find_map(|parent| inside(parent).ok()) {
            return Ok(folder);
        }
    }
    inside(usual)
}
