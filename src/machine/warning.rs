//! What a judge would refuse a source for.

use itertools::Itertools;

use super::{Newer, Objection};
use crate::source::{Source, Unusual};

/// Something that does not change the logic, but that a judge would or might reject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    ClassNotMain(String),
    PackageLine,
    ExtraOutput,
    ReadsLocalFile(String),
    /// With their names.
    LoadsSibling(String),
    SourceEncoding(Unusual),
    EmptySource,
    UndefinedBehaviour(Objection),
    /// What is declared on that line is read before it has a value.
    ReadsUnset(usize),
    NeedsVisualStudio(String),
    NeedsNewerLanguage(Newer),
}

impl Warning {
    /// Of a Java source's class and package.
    pub fn of_names(source: &Source) -> Vec<Self> {
        let Some(layout) = source.java_layout() else { return Vec::new() };
        let package = layout.package.is_some().then_some(Self::PackageLine);
        layout.misnamed().cloned().map(Self::ClassNotMain).into_iter().chain(package).collect()
    }

    /// The others that the source alone shows.
    pub fn of(source: &Source) -> Vec<Self> {
        let code = source.code();
        let names = source.sibling_names().join(", ");
        let sibling = (!names.is_empty()).then_some(Self::LoadsSibling(names));
        let newer = Newer::of(source).map(Self::NeedsNewerLanguage);
        let empty = code.is_empty().then_some(Self::EmptySource);
        [empty, code.visual_studio_feature().map(Self::NeedsVisualStudio), sibling, newer]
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
            Self::SourceEncoding(_) => "source-encoding",
            Self::EmptySource => "empty-source",
            Self::UndefinedBehaviour(_) | Self::ReadsUnset(_) => "undefined-behaviour",
            Self::NeedsVisualStudio(_) => "needs-visual-studio",
            Self::NeedsNewerLanguage(_) => "needs-newer-language",
        }
    }
}
