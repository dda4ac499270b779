//! What a judge would refuse a source for.

use std::collections::HashSet;

use super::Objection;
use crate::source::{Code, Source};

/// Something that does not change the logic, but that a judge would or might reject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    ClassNotMain(String),
    PackageLine,
    ExtraOutput,
    ReadsLocalFile(String),
    LoadsSibling(String),
    SourceEncoding,
    EmptySource,
    UndefinedBehaviour(Objection),
    /// What is declared on that line is read before it has a value.
    ReadsUnset(usize),
    NeedsVisualStudio(String),
}

impl Warning {
    /// Those that the source alone shows.
    pub fn of(source: &Source) -> Vec<Self> {
        let code = source.code();
        let sibling =
            source.siblings.first().map(|(name, _)| Self::LoadsSibling(name.display().to_string()));
        let empty = code.is_empty().then_some(Self::EmptySource);
        [empty, code.visual_studio_feature().map(Self::NeedsVisualStudio), sibling]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::ClassNotMain(_) => "class-not-main",
            Self::PackageLine => "package-line",
            Self::ExtraOutput => "extra-output",
            Self::ReadsLocalFile(_) | Self::LoadsSibling(_) => "reads-local-file",
            Self::SourceEncoding => "source-encoding",
            Self::EmptySource => "empty-source",
            Self::UndefinedBehaviour(_) | Self::ReadsUnset(_) => "undefined-behaviour",
            Self::NeedsVisualStudio(_) => "needs-visual-studio",
        }
    }
}

#[derive(Clone)]
pub struct CompileError {
    pub message: String,
    /// A character in the code that cannot be seen, with its line.
    pub invisible: Option<(usize, char)>,
}

impl CompileError {
    pub fn new(message: String, code: &Code) -> Self {
        // Only on a line that the compiler objects to, since some languages take such characters.
        let numbers: HashSet<_> =
            message.split(|character: char| !character.is_ascii_digit()).collect();
        let mut characters = code.invisible_characters().into_iter();
        let invisible = characters.find(|(line, _)| numbers.contains(line.to_string().as_str()));
        Self { message, invisible }
    }
}
