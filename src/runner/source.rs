//! Reads a source file as text, and tells its code from its comments and strings.

use std::ops::Range;

pub struct Source {
    /// What the user calls it.
    pub name: String,
    pub bytes: Vec<u8>,
    pub text: String,
    line_comment: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Code,
    Comment,
    Literal,
}

impl Source {
    pub fn new(name: String, bytes: Vec<u8>, line_comment: &'static str) -> Self {
        let text = crate::format::decode(&bytes).replace('\0', "");
        Self { name, bytes, text, line_comment }
    }

    pub fn is_utf8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.tokens().next().is_none()
    }

    /// Those in the code itself, each with its line.
    pub fn invisible_characters(&self) -> impl Iterator<Item = (usize, char)> {
        let code = self.parts().filter(|(part, _)| *part == Part::Code);
        code.filter_map(|(_, range)| {
            let character = self.text[range.clone()]
                .chars()
                .find(|&character| crate::format::is_invisible(character))?;
            Some((1 + self.text[..range.start].matches('\n').count(), character))
        })
    }

    /// A rough reading, which suits every language here well enough to find names and paths.
    pub fn parts(&self) -> impl Iterator<Item = (Part, Range<usize>)> {
        let comment = self.line_comment;
        let mut at = 0;
        std::iter::from_fn(move || {
            let rest = &self.text[at..];
            let through = |opening: usize, closing: &str| {
                rest[opening..]
                    .find(closing)
                    .map_or(rest.len(), |end| opening + end + closing.len())
            };
            let (part, length) = match rest.chars().next()? {
                _ if rest.starts_with(comment) => (Part::Comment, through(0, "\n")),
                _ if rest.starts_with("/*") && comment == "//" => (Part::Comment, through(2, "*/")),
                _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                    (Part::Comment, through(3, &rest[..3]))
                }
                quote @ ('"' | '\'' | '`') => literal_length(rest, quote)
                    .map_or((Part::Code, 1), |length| (Part::Literal, length)),
                first => {
                    let word = rest.find(|c| !is_name_character(c)).unwrap_or(rest.len());
                    (Part::Code, word.max(first.len_utf8()))
                }
            };
            at += length;
            Some((part, at - length..at))
        })
    }

    /// The names and marks of the code.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        let code = self.parts().filter(|(part, _)| *part == Part::Code);
        code.map(|(_, range)| &self.text[range]).filter(|token| !token.trim().is_empty())
    }
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// None if the quote is not closed on its line, as with a Rust lifetime.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut characters =
        text.char_indices().skip(1).take_while(|&(_, character)| character != '\n');
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Some(at + 1);
        } else if character == '\\' {
            characters.next();
        }
    }
    None
}
