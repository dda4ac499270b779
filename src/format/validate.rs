//! The strict check: one legal game, byte for byte in the clean format.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::error::{Cause, Place, ReadError};
use super::lexer::{Kind, Lexer, Token, is_line_end};
use crate::game::{Field, Problem};

/// More than this help nobody, and a huge file must not make a huge list.
pub const MOST_LISTED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The forgiving reader refuses it too.
    Unreadable(Cause),
    Encoding,
    LineEnd,
    NoFinalNewline,
    BlankLine,
    /// A line before or after the game.
    ExtraLine,
    /// A line with more or fewer items than this.
    Items(usize),
    Spacing,
    NumberSpelling,
    Letter,
    Illegal(Field),
    OffBoard,
    AppleOnStart,
    AppleRepeated,
    TurnOutOfOrder,
}

/// Every departure, in the order of the lines. None means that the file is valid.
pub fn validate(bytes: &[u8], problem: Problem) -> Vec<(Departure, Option<Place>)> {
    let text = super::decode(bytes);
    let mut validator =
        Validator { lexer: Lexer { text: &text, at: 0 }, line: 0, problem, found: Vec::new() };
    if text.as_bytes() != bytes || bytes.contains(&0) {
        validator.found.push((Departure::Encoding, Some(Place::on_line(1, &text, 0..0))));
    }
    let complete = validator.game().is_some();
    while complete && let Some((start, _)) = validator.any_line() {
        validator.report(Departure::ExtraLine, start..start);
    }
    let mut found = validator.found;
    // A wrong count shifts every later line, and the reader knows the count for the cause.
    if let Err(ReadError { cause, place }) = super::read(bytes, problem)
        && (!complete || matches!(cause, Cause::WrongCount { .. }))
    {
        if let Cause::WrongCount { .. } = cause {
            found.retain(|(departure, _)| {
                !matches!(departure, Departure::Items(_) | Departure::ExtraLine)
            });
        }
        found.push((Departure::Unreadable(cause), place));
    }
    found.sort_by_key(|(_, place)| place.as_ref().map(|place| place.line));
    found
}

struct Validator<'a> {
    lexer: Lexer<'a>,
    line: usize,
    problem: Problem,
    found: Vec<(Departure, Option<Place>)>,
}

impl Validator<'_> {
    /// `None` if the lines are so far from a game's that nothing more can be said of them.
    fn game(&mut self) -> Option<()> {
        let (count, time) = match self.problem {
            Problem::Boj3190 => {
                let size = self.lone_number(Field::Size)?;
                self.apples(size)?;
                (Field::TurnCount, Field::Second)
            }
            Problem::Boj10875 => {
                self.lone_number(Field::Reach)?;
                (Field::LegCount, Field::Leg)
            }
        };
        let mut previous = 0;
        for _ in 0..self.lone_number(count)? {
            let [when, letter] = self.items()?;
            let second = self.number(when, time);
            if time == Field::Second
                && previous > 0
                && second.is_some_and(|second| second <= previous)
            {
                self.report(Departure::TurnOutOfOrder, when.start..when.end);
            }
            previous = second.unwrap_or(previous);
            let written = &self.lexer.text[letter.start..letter.end];
            if !matches!(letter.kind, Kind::Side(side) if written.chars().eq([self.problem.letter(side)]))
            {
                self.report(Departure::Letter, letter.start..letter.end);
            }
        }
        Some(())
    }

    fn apples(&mut self, size: u64) -> Option<()> {
        let mut seen = FxHashSet::default();
        for _ in 0..self.lone_number(Field::AppleCount)? {
            let tokens: [Token; 2] = self.items()?;
            let [Some(row), Some(column)] = tokens.map(|token| self.spelled_number(token)) else {
                continue;
            };
            let departure = match (row, column) {
                _ if row.min(column) < 1 || row.max(column) > size => Departure::OffBoard,
                (1, 1) => Departure::AppleOnStart,
                cell if !seen.insert(cell) => Departure::AppleRepeated,
                _ => continue,
            };
            self.report(departure, tokens[0].start..tokens[1].end);
        }
        Some(())
    }

    fn lone_number(&mut self, field: Field) -> Option<u64> {
        let [token] = self.items()?;
        self.number(token, field)
    }

    fn number(&mut self, token: Token, field: Field) -> Option<u64> {
        let value = self.spelled_number(token)?;
        if !field.legal().contains(&value) {
            self.report(Departure::Illegal(field), token.start..token.end);
        }
        Some(value)
    }

    fn spelled_number(&mut self, token: Token) -> Option<u64> {
        let written = &self.lexer.text.as_bytes()[token.start..token.end];
        if !written.iter().all(u8::is_ascii_digit) || matches!(written, [b'0', _, ..]) {
            self.report(Departure::NumberSpelling, token.start..token.end);
        }
        if let Kind::Number(value) = token.kind { Some(value) } else { None }
    }

    /// The items of the next line of the game, with single spaces between them and none around.
    fn items<const COUNT: usize>(&mut self) -> Option<[Token; COUNT]> {
        loop {
            let (start, end) = self.any_line()?;
            let line = Lexer { text: &self.lexer.text[..end], at: start };
            let tokens: Vec<Token> = line.take(COUNT + 1).collect();
            match (tokens.first().map(|token| token.kind), <[Token; COUNT]>::try_from(tokens)) {
                (None, _) => self.report(Departure::BlankLine, start..end),
                (Some(Kind::Word), Err(_)) => self.report(Departure::ExtraLine, start..end),
                (_, Err(_)) => {
                    self.report(Departure::Items(COUNT), start..end);
                    return None;
                }
                (_, Ok(tokens)) => {
                    let gap_starts =
                        [start].into_iter().chain(tokens.iter().map(|token| token.end));
                    let gap_ends = tokens.iter().map(|token| token.start).chain([end]);
                    for (index, (from, to)) in gap_starts.zip(gap_ends).enumerate() {
                        if &self.lexer.text[from..to] != if index % COUNT == 0 { "" } else { " " } {
                            self.report(Departure::Spacing, from..to);
                        }
                    }
                    return Some(tokens);
                }
            }
        }
    }

    /// Where the next line starts and ends, without its line end, which this checks.
    fn any_line(&mut self) -> Option<(usize, usize)> {
        let start = self.lexer.at;
        let rest = Some(&self.lexer.text[start..]).filter(|rest| !rest.is_empty())?;
        if self.found.len() >= MOST_LISTED {
            return None;
        }
        self.line += 1;
        let length = rest.find(is_line_end).unwrap_or(rest.len());
        let (end, ending) = (start + length, &rest[length..]);
        let ending_length = if ending.starts_with("\r\n") {
            2
        } else {
            ending.chars().next().map_or(0, char::len_utf8)
        };
        match &ending[..ending_length] {
            "\n" => {}
            "" => self.report(Departure::NoFinalNewline, end..end),
            _ => self.report(Departure::LineEnd, end..end),
        }
        self.lexer.at = end + ending_length;
        Some((start, end))
    }

    fn report(&mut self, departure: Departure, span: Range<usize>) {
        self.found.push((departure, Some(Place::on_line(self.line, self.lexer.text, span))));
    }
}
