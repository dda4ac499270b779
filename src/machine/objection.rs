//! What a sanitizer says of undefined behaviour, read from a run of a checked build.

use super::{Ending, Execution, Exit};

/// The exit code, not the text on standard error, says that a sanitizer has objected.
pub const OBJECTED: i32 = 86;

/// UCRT's `abort` is a fast fail, and the older library's is exit code 3.
const ABORTS: &[Exit] =
    if cfg!(windows) { &[Exit::Code(3), Exit::FAST_FAIL] } else { &[Exit::Signal(6)] };
/// With these libc++ ends a program that fails one of its checks, and may print nothing.
const TRAPS: [Exit; 2] = [Exit::Signal(5), Exit::Signal(4)];
const SANITIZERS: [&str; 2] = ["runtime error: ", "ERROR: AddressSanitizer: "];

/// Every machine builds the source as `solution.c` or `solution.cpp`.
const FILE_STEM: &str = "solution.c";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// In the user's own file.
    pub line: Option<u32>,
    /// In the sanitizer's words.
    pub what: String,
}

impl Objection {
    pub fn of(execution: &Execution) -> Option<Self> {
        let Ending::Exited(exit) = execution.ending else { return None };
        let is_trap = TRAPS.contains(&exit);
        if exit != Exit::Code(OBJECTED) && !ABORTS.contains(&exit) && !is_trap {
            return None;
        }
        let errors = &execution.stderr;
        let mut markers = [SANITIZERS[0], "Assertion ", " assertion ", SANITIZERS[1]].into_iter();
        let Some((start, marker)) =
            markers.find_map(|marker| Some((errors.rfind(marker)?, marker)))
        else {
            // Otherwise it is the sanitizer itself that could not run here.
            return is_trap.then(|| Self { line: None, what: "TRAP".into() });
        };
        let report = &errors[errors[..start].rfind('\n').map_or(0, |at| at + 1)..];
        let what = errors[start..].lines().next()?;
        let what = if SANITIZERS.contains(&marker) {
            what[marker.len()..].split(" on ").next()?
        } else if report.lines().next()?.contains(FILE_STEM) {
            // The program's own `assert` is well defined.
            return None;
        } else {
            what.trim_start()
        };
        let line = report.split(FILE_STEM).skip(1).find_map(|after| {
            after
                .trim_start_matches("pp")
                .strip_prefix(':')?
                .split(|character: char| !character.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        });
        // A plain abort, as from an uncaught exception, is well defined.
        (what != "ABRT").then(|| Self { line, what: what.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Output;

    fn objection(exit: Exit, errors: &str) -> Option<String> {
        let execution = Execution::new(
            Ending::Exited(exit),
            Default::default(),
            Output::keeping(0),
            errors.into(),
        );
        Objection::of(&execution).map(|objection| objection.what)
    }

    #[test]
    fn each_librarys_way_of_stopping_counts_and_the_programs_own_assert_does_not() {
        for &abort in ABORTS {
            let library = objection(abort, "stl_queue.h:233: Assertion '!empty()' failed.");
            assert_eq!(library.unwrap(), "Assertion '!empty()' failed.");
            assert_eq!(
                objection(abort, "a: solution.cpp:5: int main(): Assertion `n' failed."),
                None
            );
            assert_eq!(objection(abort, ""), None);
        }
        assert_eq!(objection(Exit::Signal(5), "").unwrap(), "TRAP");
        assert_eq!(objection(Exit::Code(1), "Assertion '!empty()' failed."), None);
    }
}
