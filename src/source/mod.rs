//! A solution's source: its bytes, its text, and its syntax tree.

pub mod edit;
mod encoding;
mod facts;
mod files;
mod headers;
mod imports;
mod java;
#[cfg(feature = "cli")]
pub mod notebook;
mod parse;
#[cfg(feature = "cli")]
mod project;
mod risk;
mod role;
mod syntax;
mod tree;
mod visual_studio;

use std::sync::{Arc, OnceLock};

use encoding_rs::Encoding;

pub use edit::Edit;
pub use encoding::Unusual;
pub use java::JavaLayout;
pub use parse::{DEEPEST, Excess, LARGEST_ANALYSED};
#[cfg(feature = "cli")]
pub use project::words;
pub use risk::{Harm, Risk};
pub use role::Role;
pub use syntax::Syntax;
pub use tree::{Call, Code, Node, Pair};

use crate::format::decode_with_encoding;

/// Bytes. A longer file is no solution, and is refused.
pub const LARGEST_SOURCE: usize = 1_000_000;

#[derive(Clone)]
pub struct Source {
    /// What the user calls it.
    pub name: String,
    pub bytes: Vec<u8>,
    pub text: String,
    /// None for a language that baem has no grammar for.
    pub syntax: Option<Syntax>,
    /// The other files that it needs.
    pub siblings: Arc<[Sibling]>,
    /// It is built as C++20, or as any Java, and not as the judge's usual C++17 and Java 11.
    pub needs_newer: bool,
    encoding: &'static Encoding,
    code: Arc<OnceLock<Code>>,
}

#[derive(Clone)]
pub struct Sibling {
    /// Its name is its path from the source's folder.
    pub file: Source,
    /// The compiler must be given it, since no line of the source loads it.
    pub is_linked: bool,
}

impl Source {
    pub fn new(name: String, bytes: Vec<u8>, syntax: Option<Syntax>) -> Self {
        let (text, encoding) = decode_with_encoding(&bytes);
        Self {
            name,
            text: encoding::as_compilers_read_it(&text, syntax),
            bytes,
            syntax,
            siblings: Arc::default(),
            needs_newer: false,
            encoding,
            code: Arc::default(),
        }
    }

    /// Java's grammar also finds the comments and strings of Go, Kotlin and Rust.
    pub fn code(&self) -> &Code {
        self.code.get_or_init(|| Code::parse(self.syntax.unwrap_or(Syntax::Java), &self.text))
    }

    pub fn sibling_names(&self) -> impl Iterator<Item = &str> {
        self.siblings.iter().map(|sibling| &*sibling.file.name)
    }

    pub fn java_layout(&self) -> Option<JavaLayout> {
        (self.syntax == Some(Syntax::Java)).then(|| JavaLayout::of(self.code()))
    }

    /// The same file with other text, in its own encoding.
    pub fn with_text(&self, text: &str) -> Self {
        Self {
            bytes: self.encode(text),
            text: text.to_owned(),
            code: Arc::default(),
            ..self.clone()
        }
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        self.with_text(&edit.apply(&self.text))
    }

    /// The same program, for a compiler and a system that are not Visual Studio's.
    pub fn portable(&self) -> Self {
        if !matches!(self.syntax, Some(Syntax::C | Syntax::Cpp)) {
            return self.clone();
        }
        let text = self.code().without_visual_studio();
        if text == self.text { self.clone() } else { self.with_text(&text) }
    }
}
