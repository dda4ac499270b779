//! Sources in a newer C++ or Java than the judge's usual one. They are judged, with a warning.

use std::rc::Rc;

use super::{CompileError, Error, Limits, Machine, Program, Rejected, Warning};
use crate::source::{Code, Node, Source, Syntax};

/// What javac lacks, where this computer's library is no newer than the judge's: a name, and its owner.
const OF_NEWER_LIBRARY: [(&str, &str); 3] = [
    ("addFirst addLast getFirst getLast removeFirst removeLast reversed", "List"),
    ("toList", "Stream"),
    ("formatted", "String"),
];

/// Each with the first line that needs it, if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Newer {
    Cpp(Option<usize>),
    Java(Option<usize>),
    /// A `main` that only Java 25 starts.
    JavaMain(usize),
}

impl Newer {
    /// What the source alone shows.
    pub(super) fn of(source: &Source) -> Option<Self> {
        let code = Some(source.code()).filter(|_| source.syntax == Some(Syntax::Java))?;
        let is_newer = |node: &Node| match node.kind() {
            "record_declaration"
            | "switch_rule"
            | "yield_statement"
            | "multiline_string_fragment" => true,
            "instanceof_expression" => node.field("name").is_some(),
            _ => false,
        };
        let syntax = code.nodes().find(is_newer).filter(|_| !code.has_syntax_error);
        newer_main(code).map(Self::JavaMain).or(syntax.map(|node| Self::Java(Some(node.line()))))
    }

    fn of_error(error: &CompileError) -> Option<Self> {
        let name = *error.names().first()?;
        let place = error.message.split("location:").nth(1)?.lines().next()?;
        let mut lacking = OF_NEWER_LIBRARY.into_iter().filter(|(_, owner)| place.contains(owner));
        lacking
            .any(|(names, _)| names.split(' ').any(|known| known == name))
            .then(|| Self::Java(error.line()))
    }
}

fn newer_main(code: &Code) -> Option<usize> {
    let is_main = |node: &Node| {
        node.kind() == "method_declaration"
            && node.field("name").is_some_and(|name| name.text() == "main")
    };
    let is_usual = |main: Node| {
        let has = |part: Option<Node>, word| part.is_some_and(|part| part.text().contains(word));
        main.ancestors().count() > 1
            && has(main.first_child(), "static")
            && has(main.field("parameters"), "String")
    };
    let mut mains = code.nodes().filter(is_main).filter(|_| !code.has_syntax_error);
    Some(mains.clone().next().filter(|_| !mains.any(is_usual))?.line())
}

impl<M: Machine> Program<M> {
    /// For the user's own source. It is marked if it needs a newer language, and so are its edited copies.
    pub async fn build_own(
        machine: &Rc<M>,
        source: &mut Source,
        limits: Limits,
    ) -> Result<Result<Self, Rejected>, Error> {
        source.needs_newer = false;
        let mut usual = match Self::build(machine, source, limits).await? {
            Err(rejected) if matches!(source.syntax, Some(Syntax::Cpp | Syntax::Java)) => rejected,
            built => return Ok(built),
        };
        let line = usual.error.line();
        let newer =
            if source.syntax == Some(Syntax::Cpp) { Newer::Cpp(line) } else { Newer::Java(line) };
        // No version of either takes a missing bracket or an undefined function.
        if !source.code().has_syntax_error && !usual.error.is_the_linkers() {
            source.needs_newer = true;
            match Self::build(machine, source, limits).await? {
                Ok(mut program) => {
                    add(&mut program.warnings, Some(newer));
                    return Ok(Ok(program));
                }
                Err(later) if !later.error.repeats_first_of(&usual.error) => usual = later,
                Err(_) => source.needs_newer = false,
            }
        }
        add(&mut usual.warnings, Newer::of_error(&usual.error));
        Ok(Err(usual))
    }
}

fn add(warnings: &mut Vec<Warning>, newer: Option<Newer>) {
    let is_told = warnings.iter().any(|warning| matches!(warning, Warning::NeedsNewerLanguage(_)));
    warnings.extend(newer.filter(|_| !is_told).map(Warning::NeedsNewerLanguage));
}
