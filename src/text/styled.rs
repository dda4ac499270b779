//! Lines of text with their meaning marked, for a front to print with or without colour.

use std::fmt::Display;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// What a piece of text means, for whoever chooses colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    Plain,
    Strong,
    Faint,
    Apple,
    Snake,
    Good,
    Warning,
    Bad,
}

/// A piece knows its column, because ☆ ● ■ are one column wide in some terminals and two in others.
pub struct Piece {
    pub column: usize,
    pub text: String,
    pub ink: Ink,
}

pub type Line = Vec<Piece>;

pub fn line(text: impl Into<String>, ink: Ink) -> Line {
    vec![Piece { column: 0, text: text.into(), ink }]
}

/// A titled part of a report, for the terminal and the page alike.
#[derive(Default, Serialize)]
pub struct Section {
    pub title: String,
    /// Lines of a user's or a compiler's text.
    pub quoted: Vec<String>,
    pub paragraphs: Vec<String>,
}

impl Section {
    pub fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }
}

/// Text for a terminal of 80 columns.
#[derive(Default)]
pub struct Document {
    pub lines: Vec<Line>,
}

impl Document {
    /// One less than the terminal's, since some terminals wrap a line that fills it.
    const WIDTH: usize = 79;

    pub fn blank(&mut self) {
        self.lines.push(Line::new());
    }

    /// Text as it is, with its own line breaks.
    pub fn add(&mut self, ink: Ink, text: impl Display) {
        self.lines.extend(text.to_string().split('\n').map(|part| line(part, ink)));
    }

    /// One line made of pieces that follow each other.
    pub fn add_pieces(&mut self, pieces: impl IntoIterator<Item = (Ink, String)>) {
        let mut joined = Line::new();
        let mut column = 0;
        for (ink, text) in pieces {
            let width = text.width();
            joined.push(Piece { column, text, ink });
            column += width;
        }
        self.lines.push(joined);
    }

    /// Prose, indented and wrapped.
    pub fn paragraph(&mut self, indent: usize, text: &str) {
        for text in wrap(text, Self::WIDTH - indent) {
            self.lines.push(vec![Piece { column: indent, text, ink: Ink::Plain }]);
        }
    }

    /// After a blank line.
    pub fn section(&mut self, ink: Ink, section: &Section) {
        self.blank();
        self.lines
            .extend(wrap(&section.title, Self::WIDTH).into_iter().map(|text| line(text, ink)));
        for quoted in &section.quoted {
            self.add(Ink::Plain, format!("  | {quoted}"));
        }
        for paragraph in &section.paragraphs {
            self.paragraph(2, paragraph);
        }
    }
}

/// Breaks only at spaces, so that ids, flags and Korean words stay whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}
