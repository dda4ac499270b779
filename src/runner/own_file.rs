//! Builds the user's own file. Unlike an edited copy, it gets a verdict if it is refused.

use std::rc::Rc;

use super::error::Error;
use super::language::Language;
use super::machine::LocalMachine;
use super::siblings::{Folders, Siblings};
use crate::cases::suite;
use crate::machine::{Limits, Machine, NotBuilt, Order, Program, Rejected, Style, Unable};
use crate::source::Source;

/// In the words of Python, Node, GCC, clang and rustc.
const NOT_FOUND: [&str; 4] =
    ["No module named", "Cannot find module", "No such file or directory", "file not found"];

/// It gives the source its siblings, and makes sure that a refusal is not the machine's fault.
///
/// A source that runs alone gets none, so that a student's own `queue.py` does not hide the standard one.
pub async fn build_file(
    machine: &Rc<LocalMachine>,
    language: &Language,
    folders: Folders<'_>,
    source: &mut Source,
    limits: Limits,
) -> Result<Result<Program<LocalMachine>, Rejected>, Error> {
    let mut built = Program::build_own(machine, source, limits).await?;
    let mut siblings = Siblings::named_by(source, language, folders);
    loop {
        let has_unused = siblings.found.len() > source.siblings.len();
        let errors = match &built {
            Ok(program) if has_unused => program.play(&suite()[0].game, limits).await?.stderr,
            Ok(_) => break,
            Err(rejected) => rejected.error.message.clone(),
        };
        let lacks_named = has_unused && NOT_FOUND.iter().any(|words| errors.contains(words));
        if !lacks_named && !siblings.add_lacking(&errors) {
            break;
        } else if siblings.has_others_file {
            return Err(Error::LoadsAnothersFile);
        }
        source.siblings = siblings.found.clone().into();
        built = Program::build_own(machine, source, limits).await?;
    }
    if let Err(Rejected { error, .. }) = &built {
        machine.test_age(source, &error.message, error.line())?;
        let source = &Source::new("empty".into(), language.empty_program.into(), language.syntax);
        match machine.build(&[Order { source, style: Style::Judge }]).await?.remove(0).binary {
            Ok(_) => {}
            Err(NotBuilt::Refused(message)) => return Err(Unable::CompilerFails(message).into()),
            Err(NotBuilt::Unable(unable)) => return Err(unable.into()),
        }
    }
    Ok(built)
}
