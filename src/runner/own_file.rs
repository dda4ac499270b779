//! Builds the user's own file. Unlike an edited copy, it gets a verdict if it is refused.

use std::path::Path;
use std::rc::Rc;

use super::language::Language;
use super::machine::LocalMachine;
use super::siblings;
use crate::cases::suite;
use crate::machine::{Error, Limits, Machine, NotBuilt, Order, Program, Rejected, Style, Unable};
use crate::source::Source;

/// In the words of Python, Node, GCC and clang.
const NOT_FOUND: [&str; 4] =
    ["No module named", "Cannot find module", "No such file or directory", "file not found"];

/// It gives the source its siblings, and makes sure that a refusal is not the machine's fault.
pub async fn build_file(
    machine: &Rc<LocalMachine>,
    language: &Language,
    path: &Path,
    source: &mut Source,
    limits: Limits,
) -> Result<Result<Program<LocalMachine>, Rejected>, Error> {
    let mut built = Program::build(machine, source, limits).await?;
    let siblings = siblings::named(path, source);
    // A source that runs without them gets none, so that a student's own `queue.py` does not hide
    // the standard one.
    if !siblings.is_empty() {
        let errors = match &built {
            Ok(program) => program.play(&suite()[0].game, limits).await?.stderr,
            Err(rejected) => rejected.error.message.clone(),
        };
        if NOT_FOUND.iter().any(|words| errors.contains(words)) {
            source.siblings = siblings.into();
            built = Program::build(machine, source, limits).await?;
        }
    }
    if built.is_err() {
        let source = &Source::new("empty".into(), language.empty_program.into(), language.syntax);
        match machine.build(&[Order { source, style: Style::Judge }]).await?.remove(0).binary {
            Ok(_) => {}
            Err(NotBuilt::Refused(message)) => return Err(Unable::CompilerFails(message).into()),
            Err(NotBuilt::Unable(unable)) => return Err(unable.into()),
        }
    }
    Ok(built)
}
