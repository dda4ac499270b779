//! Whether a program needs a file instead of standard input.
//!
//! The source gives only candidates. One game is run with them and then without.

use std::time::Duration;

use super::{Error, Execution, Limits, Machine, Program, Warning};
use crate::cases::suite;

impl<M: Machine> Program<M> {
    pub(super) async fn find_needed_files(&mut self) -> Result<(), Error> {
        let Some(source) = &self.source else { return Ok(()) };
        // The judge runs Linux, where a source that chooses by the system reads standard input.
        let chooses_by_system =
            cfg!(any(windows, target_os = "macos")) && source.text.contains("/dev/stdin");
        self.files = source.code().file_names();
        if self.files.is_empty() {
            return Ok(());
        }
        let game = &suite()[0].game;
        self.supplies_files = true;
        let with = self.play(game, self.limits).await?;
        self.supplies_files = false;
        // Without its input a program may well loop for ever.
        let time = self.limits.time.min(with.elapsed * 4 + Duration::from_millis(200));
        let without = match self.play(game, Limits { time, ..self.limits }).await {
            Err(Error::Unable(_)) => None,
            ran => answer(&ran?),
        };

        let is_needed = answer(&with) != without;
        self.supplies_files = is_needed || !with.succeeded();
        let mut names = self.files.iter();
        let name = if is_needed {
            names.find(|name| name.contains('.') || name.ends_with("stdin")).or(self.files.first())
        } else {
            names.find(|name| is_absolute(name) && !with.succeeded())
        };
        let name = name.filter(|_| !chooses_by_system);
        self.warnings.extend(name.cloned().map(Warning::ReadsLocalFile));
        Ok(())
    }
}

fn answer(execution: &Execution) -> Option<String> {
    let written = execution.written.as_ref().map(|file| file.text.clone());
    execution.succeeded().then(|| written.unwrap_or_else(|| execution.stdout.last_line()))
}

/// A path on its author's machine.
fn is_absolute(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [_, b':', b'\\' | b'/', ..]);
    has_drive || (name.starts_with('/') && name[1..].contains('/') && !name.starts_with("/dev/"))
}
