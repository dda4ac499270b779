//! What a sanitizer says of undefined behaviour, read from a run of a checked build.

use super::program::{Ending, Execution, Exit, Objection};

/// The exit code, not the text on standard error, says that a sanitizer has objected.
pub const OBJECTED: i32 = 86;

/// UCRT's `abort` is a fast fail, and the older library's is exit code 3.
const ABORTS: &[Exit] =
    if cfg!(windows) { &[Exit::Code(3), Exit::FAST_FAIL] } else { &[Exit::Signal(6)] };
/// With these libc++ ends a program that fails one of its checks, and may print nothing.
const TRAPS: [Exit; 2] = [Exit::Signal(5), Exit::Signal(4)];
const SANITIZERS: [&str; 2] = ["runtime error: ", "ERROR: AddressSanitizer: "];

impl Objection {
    pub fn of(execution: &Execution, source_name: &str) -> Option<Self> {
        let Ending::Exited(exit) = execution.ending else { return None };
        let is_trap = TRAPS.contains(&exit);
        if exit != Exit::Code(OBJECTED) && !ABORTS.contains(&exit) && !is_trap {
            return None;
        }
        let errors = execution.stderr.text();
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
        } else if report.lines().next()?.contains(source_name) {
            // The program's own `assert` is well defined.
            return None;
        } else {
            what.trim_start()
        };
        let line = report.split(&format!("{source_name}:")).skip(1).find_map(|after| {
            after.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
        });
        // A plain abort, as from an uncaught exception, is well defined.
        (what != "ABRT").then(|| Self { line, what: what.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Output;

    fn objection(exit: Exit, errors: &str) -> Option<String> {
        let (stdout, mut stderr) = (Output::keeping(0), Output::keeping(1000));
        stderr.push(errors.as_bytes());
        let (ending, elapsed) = (Ending::Exited(exit), Default::default());
        let execution =
            Execution { ending, elapsed, stdout, stderr, written: None, is_warm: false };
        Objection::of(&execution, "solution.cpp").map(|objection| objection.what)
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
