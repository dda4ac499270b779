//! The little that is kept of each source, to find where a student's program starts.

use std::path::Path;

use crate::cli::source_file::SourceFile;

#[derive(Default)]
pub struct Facts {
    pub could_start: bool,
    pub is_script: bool,
    pub has_main_guard: bool,
    /// The last names of the files that it may load.
    pub imports: Vec<String>,
}

impl Facts {
    /// One that cannot be read is taken for a solution, whose row then says why.
    pub fn of(place: &Path) -> Self {
        let Ok((_, source)) = SourceFile::at(place).read() else {
            return Self { could_start: true, ..Self::default() };
        };
        let last_name = |path: String| path.rsplit('/').next().map(str::to_owned);
        Self {
            could_start: source.could_start(),
            is_script: source.is_script(),
            has_main_guard: source.has_main_guard(),
            imports: source.module_files().into_iter().filter_map(last_name).collect(),
        }
    }
}
