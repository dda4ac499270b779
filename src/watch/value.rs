//! A variable's value, as every recorder writes it.
//!
//! `7`, `t`, `f`, `"text"`, `[0*3,1]` for `[0,0,0,1]`, `{row:1,column:2}`, and `n` for anything else.
//! A map is a list of pairs.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use itertools::Itertools;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Value {
    #[default]
    Unknown,
    Number(i64),
    Truth(bool),
    Text(Rc<str>),
    List(Rc<[Value]>),
    Record(Rc<[(Rc<str>, Value)]>),
}

/// More than a recorder ever writes.
const MOST_REPEATS: usize = 20_000;
const DEEPEST: usize = 400;

impl Value {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Truth(_) | Self::Text(_))
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.items(), Some([Self::Number(_), Self::Number(_)]))
    }

    /// A grid's cell may hold a mark and more, such as a heading.
    pub fn first_part(&self) -> &Self {
        match self {
            Self::List(items) => items.first().unwrap_or(self),
            Self::Record(fields) => fields.first().map_or(self, |(_, part)| part),
            Self::Unknown | Self::Number(_) | Self::Truth(_) | Self::Text(_) => self,
        }
    }

    /// Its first few numbers, also those in a text such as "3,4". A link to its like is left out.
    pub fn numbers(&self) -> Vec<i64> {
        let mut numbers = Vec::new();
        self.add_numbers(&mut numbers);
        numbers
    }

    fn add_numbers(&self, numbers: &mut Vec<i64>) {
        match self {
            Self::Number(number) => numbers.push(*number),
            Self::Text(text) => numbers.extend(
                text.split(|mark: char| mark != '-' && !mark.is_ascii_digit())
                    .filter_map(|part| part.parse::<i64>().ok()),
            ),
            Self::List(items) if items.len() <= 4 => {
                items.iter().for_each(|item| item.add_numbers(numbers))
            }
            Self::Record(fields) => fields
                .iter()
                .filter(|(_, part)| !part.is_like(self))
                .for_each(|(_, part)| part.add_numbers(numbers)),
            Self::List(_) | Self::Truth(_) | Self::Unknown => {}
        }
    }

    /// Both are records with the same fields.
    pub fn is_like(&self, other: &Self) -> bool {
        let (Self::Record(ours), Self::Record(theirs)) = (self, other) else { return false };
        ours.iter().map(|(name, _)| name).eq(theirs.iter().map(|(name, _)| name))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown => write!(out, "?"),
            Self::Number(number) => write!(out, "{number}"),
            Self::Truth(truth) => write!(out, "{truth}"),
            Self::Text(text) => write!(out, "\"{text}\""),
            Self::List(items) => write!(out, "[{}]", items.iter().format(", ")),
            Self::Record(fields) => {
                let known = fields.iter().filter(|(_, part)| *part != Self::Unknown);
                write!(
                    out,
                    "{{{}}}",
                    known.format_with(", ", |(name, part), show| show(&format_args!(
                        "{name}: {part}"
                    )))
                )
            }
        }
    }
}

/// A grid is written again whenever one cell changes, so equal rows are shared.
#[derive(Default)]
pub struct Reader<'a> {
    rows: HashMap<&'a str, Value>,
}

impl<'a> Reader<'a> {
    pub fn read(&mut self, mut text: &'a str) -> Option<Value> {
        self.next(&mut text, 0).filter(|_| text.is_empty())
    }

    fn next(&mut self, text: &mut &'a str, depth: usize) -> Option<Value> {
        let whole = *text;
        let first =
            *whole.as_bytes().first().filter(|first| first.is_ascii() && depth < DEEPEST)?;
        *text = &whole[1..];
        Some(match first {
            b'n' => Value::Unknown,
            b't' | b'f' => Value::Truth(first == b't'),
            b'"' => Value::Text(until(text, '"')?.into()),
            b'{' => {
                let mut fields = Vec::new();
                while goes_on(text, '}') {
                    fields.push((until(text, ':')?.into(), self.next(text, depth + 1)?));
                }
                Value::Record(fields.into())
            }
            b'[' => {
                let row = text
                    .find(['[', ']', '"', '{'])
                    .map(|end| &whole[..end + 2])
                    .filter(|row| row.ends_with(']'));
                if let Some((row, known)) = row.and_then(|row| self.rows.get_key_value(row)) {
                    *text = &whole[row.len()..];
                    return Some(known.clone());
                }
                let list = self.list(text, depth)?;
                self.rows.extend(row.map(|row| (row, list.clone())));
                list
            }
            _ => {
                *text = whole;
                Value::Number(number(text)?)
            }
        })
    }

    fn list(&mut self, text: &mut &'a str, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        while goes_on(text, ']') {
            let item = self.next(text, depth + 1)?;
            let times = if skip(text, '*') { usize::try_from(number(text)?).ok()? } else { 1 };
            items.extend(std::iter::repeat_n(item, times.min(MOST_REPEATS)));
        }
        Some(Value::List(items.into()))
    }
}

fn skip(text: &mut &str, mark: char) -> bool {
    text.strip_prefix(mark).map(|rest| *text = rest).is_some()
}

/// Passes a comma, or the closing bracket.
fn goes_on(text: &mut &str, end: char) -> bool {
    skip(text, ',') || !skip(text, end)
}

fn until<'a>(text: &mut &'a str, end: char) -> Option<&'a str> {
    let (part, rest) = text.split_once(end)?;
    *text = rest;
    Some(part)
}

fn number(text: &mut &str) -> Option<i64> {
    let (digits, rest) = text.split_at(
        text.find(|mark: char| mark != '-' && !mark.is_ascii_digit()).unwrap_or(text.len()),
    );
    *text = rest;
    digits.parse().ok()
}

#[test]
fn every_form_is_read_and_anything_else_is_refused() {
    let read = |text| Reader::default().read(text).map(|value| value.to_string());
    let shown = "{a: [[0, 0, -1], [0, 0, -1]], b: [true, \"x,]\", ?]}";
    assert_eq!(read("{a:[[0*2,-1],[0*2,-1]],b:[t,\"x,]\",n]}").unwrap(), shown);
    for text in ["", "[1,", "{a}", "\"a", "1x", "[1*-1]", "뱀"] {
        assert_eq!(read(text), None, "{text}");
    }
}
