//! One HTML file that needs nothing else. Its script draws prepared frames and knows no rules.
//!
//! The site shows the same [`Player`], with the same script and style.

mod frames;
mod index;
mod player;

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

pub use frames::Frames;
pub use index::{Index, IndexRow, Lesson, RuleRate};
pub use player::Player;

use crate::text::{Lang, Section, tr};

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page {
    pub lang: Lang,
    pub title: String,
    pub lead: Option<String>,
    pub marks: Option<Marks>,
    pub sections: Vec<Section>,
    pub player: Option<Player>,
    pub listing: Option<Listing>,
    pub index: Option<Index>,
}

/// A checklist.
#[derive(Serialize)]
pub struct Marks {
    pub score: String,
    pub rules: Vec<RuleMark>,
    pub notes: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct RuleMark {
    pub id: &'static str,
    pub name: String,
    pub meaning: String,
    pub is_kept: Option<bool>,
    pub sign: char,
    /// The sign in words.
    pub word: String,
}

/// A source.
pub struct Listing {
    pub title: String,
    pub lines: Vec<(Mark, String)>,
}

pub enum Mark {
    None,
    Wrong,
    /// No line of the source, but a note of what is missing there.
    Gap,
}

impl Page {
    const GENERATOR: &str = r#"<meta name="generator" content="baem">"#;
    const STYLE: &str =
        concat!(include_str!("theme.css"), include_str!("player.css"), include_str!("page.css"));

    pub fn titled(lang: Lang, title: String) -> Self {
        Self {
            lang,
            title,
            lead: None,
            marks: None,
            sections: Vec::new(),
            player: None,
            listing: None,
            index: None,
        }
    }

    pub fn is_ours(file: &[u8]) -> bool {
        String::from_utf8_lossy(file).contains(Self::GENERATOR)
    }

    /// Both modules as one, since a page has no other file to import.
    fn script() -> String {
        without_imports(concat!(include_str!("board.js"), include_str!("player.js")))
    }

    fn theme_label(&self) -> String {
        tr!(self.lang, "Light / dark", "밝게 / 어둡게")
    }
}

/// A sentence as HTML. Messages put code between backticks.
fn prose(sentence: &str) -> String {
    let count = sentence.split('`').count();
    let part = |(index, text): (usize, &str)| {
        let Ok(text) = askama::filters::escape(text, askama::filters::Html);
        match index % 2 {
            0 => text.to_string(),
            _ if index + 1 == count => format!("`{text}"),
            _ => format!("<code>{text}</code>"),
        }
    };
    sentence.split('`').enumerate().map(part).collect()
}

fn without_imports(script: &str) -> String {
    script.lines().filter(|line| !line.starts_with("import ")).join("\n")
}

/// A name as HTML, which may break after each of its marks.
fn breakable(name: &str) -> String {
    let escaped = |piece| {
        let Ok(piece) = askama::filters::escape(piece, askama::filters::Html);
        piece
    };
    name.split_inclusive(['/', '_']).map(escaped).join("<wbr>")
}
