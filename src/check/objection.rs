//! What a sanitizer says of undefined behaviour, read from a run of a checked build.

use super::program::{Ending, Execution, Exit, Objection};

/// The exit code, not the text on standard error, says that a sanitizer has objected.
pub const OBJECTED: i32 = 86;

impl Objection {
    pub fn of(execution: &Execution, source_name: &str) -> Option<Self> {
        // A failed assertion aborts, which on Windows is exit code 3.
        let aborted = if cfg!(windows) { Exit::Code(3) } else { Exit::Signal(6) };
        if ![Exit::Code(OBJECTED), aborted].map(Ending::Exited).contains(&execution.ending) {
            return None;
        }
        // With none of these, it is the sanitizer itself that could not run here.
        let errors = execution.stderr.text();
        let (start, marker) =
            ["runtime error: ", "Assertion ", "Hardening assertion ", "ERROR: AddressSanitizer: "]
                .into_iter()
                .find_map(|marker| Some((errors.rfind(marker)?, marker)))?;
        let report = &errors[errors[..start].rfind('\n').map_or(0, |at| at + 1)..];
        let what = errors[start..].lines().next()?;
        let what = if marker.ends_with("ssertion ") {
            what
        } else {
            what[marker.len()..].split(" on ").next()?
        };
        let line = report.split(&format!("{source_name}:")).skip(1).find_map(|after| {
            after.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
        });
        // A plain abort, as from an uncaught exception, is well defined.
        (what != "ABRT").then(|| Self { line, what: what.to_owned() })
    }
}
