//! Cuts a text wherever a game's line could end: at line ends, quotes, tags and a written `\n`.

use std::ops::Range;

use super::lexer::{Kind, Lexer, Shape, is_line_end, plain};

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
const LONGEST_TAG: usize = 200;
/// A remark may start with one of these, with no space before it.
const REMARK_MARKS: [char; 8] = ['#', '(', '<', ';', ')', ']', '|', '\\'];

/// Any part with a letter or a digit in it.
#[derive(Clone)]
pub struct Piece<'a> {
    pub whole: Range<usize>,
    /// Of its numbers and direction letters.
    pub span: Range<usize>,
    pub shape: Shape,
    pub has_turn: bool,
    /// The marks before the numbers, such as `#` or `//`.
    pub margin: &'a str,
    pub has_remark: bool,
    /// Nothing else is on its line.
    pub is_bare: bool,
}

/// A place in the text. It is `Copy`, so looking ahead is free.
#[derive(Clone, Copy)]
pub struct Pieces<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        while self.at < self.text.len() {
            let start = self.at;
            let end = self.pass(any_break);
            let Some(mut piece) = piece(self.text, start..end) else { continue };
            let (before, after) = (&self.text[..start], &self.text[end..]);
            piece.is_bare &= (before.is_empty() || before.ends_with(is_line_end))
                && (after.is_empty() || after.starts_with(is_line_end));
            // A quote among a remark's words is a part of the remark.
            if piece.has_remark && self.text[piece.span.end..end].contains(is_letter_or_digit) {
                self.at = end;
                self.pass(line_break);
            }
            return Some(piece);
        }
        None
    }
}

impl Pieces<'_> {
    /// Moves past the next break, and returns where that began.
    fn pass(&mut self, length_of: fn(&str) -> Option<usize>) -> usize {
        let rest = &self.text[self.at..];
        let mut starts = rest.char_indices().filter(|(_, mark)| !mark.is_ascii_alphanumeric());
        let found = starts.find_map(|(at, _)| Some((at, length_of(&rest[at..])?)));
        let (offset, length) = found.unwrap_or((rest.len(), 0));
        self.at += offset + length;
        self.at - length
    }
}

fn line_break(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'\\', b'n' | b'r', ..] => Some(2),
        _ => rest.chars().next().filter(|&first| is_line_end(first)).map(char::len_utf8),
    }
}

fn any_break(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        _ if rest.starts_with(QUOTES) => Some(1),
        [b'/', b'*', ..] | [b'*', b'/', ..] => Some(2),
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => {
            let mut inside = rest.bytes().enumerate().skip(1).take(LONGEST_TAG);
            let (at, mark) = inside.find(|(_, mark)| b"<>\n\r".contains(mark))?;
            (mark == b'>').then_some(at + 1)
        }
        _ => line_break(rest),
    }
}

fn is_letter_or_digit(character: char) -> bool {
    plain(character).is_some_and(char::is_alphanumeric)
}

fn is_blank(character: char) -> bool {
    matches!(plain(character), None | Some(' ' | ','))
}

fn piece(text: &str, whole: Range<usize>) -> Option<Piece<'_>> {
    let start = whole.start + text[whole.clone()].find(is_letter_or_digit)?;
    let (marks, rest) = (&text[whole.start..start], &text[start..whole.end]);
    let remarks = [rest.find(REMARK_MARKS), rest.find("//")].into_iter().flatten();
    let text_before_remark = &text[..start + remarks.min().unwrap_or(rest.len())];
    let (mut shape, mut has_turn, mut end) = (Shape::Blank, false, start);
    for token in (Lexer { text: text_before_remark, at: start }) {
        if token.kind == Kind::Word {
            // `3.5` and `-2` are wrong numbers, and no remarks.
            let word = text[token.start..token.end].trim_start_matches(['-', '+', '.']);
            if word.starts_with(char::is_numeric) {
                shape = Shape::Text;
            }
            break;
        }
        has_turn |= shape != Shape::Blank && matches!(token.kind, Kind::Side(_));
        (shape, end) = (shape.with(token.kind), token.end);
    }
    let is_data = rest.starts_with(char::is_numeric)
        && !matches!(shape, Shape::Blank | Shape::Text)
        && !marks.ends_with(['-', '+', '.', '−']);
    let margin = marks.trim_matches(is_blank);
    let has_remark = is_data && !text[end..whole.end].chars().all(is_blank);
    Some(Piece {
        whole,
        span: start..end,
        shape: if is_data { shape } else { Shape::Text },
        has_turn: is_data && has_turn,
        margin,
        has_remark,
        is_bare: margin.is_empty() && !has_remark,
    })
}
