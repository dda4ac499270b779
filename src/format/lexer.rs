//! Text to lines and tokens, as the text looks and whatever its characters really are.

use crate::game::Side;

/// Bytes of a token, or tokens of a line, after which its sort is settled.
const LONG: usize = 1000;

/// The plain character that this one looks like, or nothing if it cannot be seen.
#[inline]
pub fn plain(character: char) -> Option<char> {
    Some(match character {
        '!'..='~' => character,
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The DOS end-of-file mark, and the Hangul and Braille blanks that blogs use as spacers.
        '\u{1A}' | '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}' => ' ',
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' => return None,
        '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' => return None,
        '\0' | '\u{FEFF}' => return None,
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// It looks like a space or like nothing, and is not ASCII.
#[cfg(feature = "checker")]
pub fn is_invisible(character: char) -> bool {
    !character.is_ascii() && plain(character).is_none_or(char::is_whitespace)
}

pub fn is_line_end(character: char) -> bool {
    plain(character) == Some('\n')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Too large a number is held as `u64::MAX`, which is past every limit.
    Number(u64),
    Side(Side),
    Word,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

/// What a line holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    LoneNumber(u64),
    Apple,
    Turn,
    /// Any other mix of numbers and direction letters.
    Data,
    Text,
}

impl Shape {
    /// After one more token.
    pub fn with(self, kind: Kind) -> Self {
        match (self, kind) {
            (_, Kind::LineEnd) => self,
            (_, Kind::Word) => Self::Text,
            (Self::Blank, Kind::Number(value)) => Self::LoneNumber(value),
            (Self::LoneNumber(_), Kind::Number(_)) => Self::Apple,
            (Self::LoneNumber(_), Kind::Side(_)) => Self::Turn,
            _ => Self::Data,
        }
    }
}

/// A place in the text. It is `Copy`, so looking ahead is free.
#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let mut token: Option<Token> = None;
        for (offset, character) in self.text[self.at..].char_indices() {
            let (start, end) = (self.at + offset, self.at + offset + character.len_utf8());
            let Some(character) = plain(character) else { continue };
            let kind = match (token.map(|token| token.kind), character) {
                (Some(_), ' ' | ',' | '\n') => break,
                (None, ' ' | ',') => continue,
                (None, '\n') => Kind::LineEnd,
                (None, '0'..='9') => Kind::Number(character as u64 - '0' as u64),
                (Some(Kind::Number(value)), '0'..='9') => Kind::Number(
                    value.saturating_mul(10).saturating_add(character as u64 - '0' as u64),
                ),
                (None, 'L' | 'l') => Kind::Side(Side::Left),
                (None, 'D' | 'd' | 'R' | 'r') => Kind::Side(Side::Right),
                _ => Kind::Word,
            };
            token = Some(Token { kind, start: token.map_or(start, |token| token.start), end });
            // More of a word or of too large a number changes nothing, and there may be a gigabyte.
            if kind == Kind::LineEnd
                || (offset > LONG && matches!(kind, Kind::Word | Kind::Number(u64::MAX)))
            {
                break;
            }
        }
        self.at = token.map_or(self.text.len(), |token| token.end);
        token
    }
}

impl<'a> Lexer<'a> {
    /// The next token, on this line or a later one.
    pub fn token(&mut self) -> Option<Token> {
        self.find(|token| token.kind != Kind::LineEnd)
    }

    /// Takes the rest of this line. A very long line that starts as data is data, and is not read
    /// to its end: any text in it is then refused rather than passed over.
    pub fn line(&mut self) -> Option<(Shape, &'a str)> {
        let rest = Some(&self.text[self.at..]).filter(|rest| !rest.is_empty())?;
        let mut shape = Shape::Blank;
        for token in self.by_ref().take(LONG) {
            shape = shape.with(token.kind);
            if matches!(token.kind, Kind::LineEnd | Kind::Word) {
                break;
            }
        }
        if shape == Shape::Text {
            self.at =
                self.text[self.at..].find(is_line_end).map_or(self.text.len(), |end| self.at + end);
        }
        Some((shape, &rest[..rest.len() - (self.text.len() - self.at)]))
    }

    /// The shapes of the lines ahead, without the blank ones.
    pub fn shapes(mut self) -> impl Iterator<Item = Shape> {
        std::iter::from_fn(move || self.line())
            .map(|(shape, _)| shape)
            .filter(|&shape| shape != Shape::Blank)
    }
}
