//! Finds the games in a text, and the answers stated after them.
//!
//! A lone number after a game is either its answer or the next game's size. It cannot be both,
//! because the two readings would put the first direction letter, or a zero, in different places.

use std::ops::Range;

use super::block::Block;
use super::error::{Cause, Fault, Place, ReadError, Wanted};
use super::grammar::Parser;
use super::label::{self, Label};
use super::lexer::{Kind, Lexer, Shape, is_line_end};
use super::unwrap::unwrapped;
use super::{Entry, PassedOver, Reading};
use crate::game::{Field, Game, Problem};

/// What has stood between the last game and here.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Nothing,
    /// A label. A lone number next is the answer, even if the label had a number in it.
    Label,
    /// Words for an answer, which may follow in any form.
    Heading,
    /// Too much for an answer to be the last game's, unless a heading says so.
    Prose,
    /// There is no game yet, or it has its answer.
    Closed,
}

/// How many of the blocks that are passed over have their lines listed.
const MOST_LISTED: usize = 5;

pub fn read(text: &str, problem: Problem) -> Result<Reading, ReadError> {
    let plain = unwrapped(text, problem);
    let mut reader = Reader {
        lexer: Lexer { text: &plain, at: 0 },
        problem,
        entries: Vec::new(),
        gap: Gap::Closed,
        passed: Vec::new(),
        likeliest: None,
        unfinished: None,
    };
    let fault = reader.read_all().err().or(reader.likeliest.filter(|_| reader.entries.is_empty()));
    if let Some(Fault { cause, span }) = fault {
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        return Err(ReadError { cause, place: Some(Place::find(text, span)) });
    } else if reader.entries.is_empty() {
        return Err(ReadError::nowhere(Cause::NoGame));
    }
    let line = |at| Place::line_of(text, text.floor_char_boundary(at));
    let listed =
        reader.passed.iter().take(MOST_LISTED).map(|span| line(span.start)..=line(span.end));
    let passed_over =
        PassedOver { lines: listed.collect(), has_more: reader.passed.len() > MOST_LISTED };
    Ok(Reading { entries: reader.entries, passed_over })
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    problem: Problem,
    entries: Vec<Entry>,
    gap: Gap,
    passed: Vec<Range<usize>>,
    /// What to say if no game is found.
    likeliest: Option<Fault>,
    /// Of the last block, if the next may be the rest of the same game.
    unfinished: Option<Fault>,
}

impl Reader<'_> {
    fn read_all(&mut self) -> Result<(), Fault> {
        let mut last_texts = ["", ""];
        loop {
            let line_start = self.lexer;
            match self.lexer.line() {
                None => return Ok(()),
                Some((Shape::Blank, _)) => {}
                Some((Shape::Text, line)) => {
                    self.label(label::classify(line));
                    last_texts = [last_texts[1], line];
                }
                Some(_) => {
                    self.lexer = line_start;
                    self.block(std::mem::take(&mut last_texts))?;
                }
            }
        }
    }

    /// Reads the lines up to the next text, or passes over them if they are not meant as a game.
    fn block(&mut self, last_texts: [&str; 2]) -> Result<(), Fault> {
        let (start, count) = (self.lexer, self.entries.len());
        let stated = self.entries.last().and_then(|entry| entry.stated_answer);
        let unfinished = self.unfinished.take();
        let mut read = Ok(());
        while read.is_ok() && self.lexer.shapes().next().is_some_and(|shape| shape != Shape::Text) {
            read = self.data();
        }
        let Err(fault) = read else {
            let doubt = self
                .entries
                .get(count)
                .and_then(|first| lacks_start(start, &first.game, last_texts, unfinished));
            return doubt.map_or(Ok(()), Err);
        };
        let block = Block::at(start, self.problem);
        if block.is_miscopied
            || self.entries[count..].iter().any(|entry| !entry.game.turns().is_empty())
        {
            return Err(fault);
        }
        self.entries.truncate(count);
        if let Some(last) = self.entries.last_mut() {
            last.stated_answer = stated;
        }
        self.gap = if stated.is_some() || count == 0 { Gap::Closed } else { Gap::Prose };
        self.lexer.at = block.end;
        if self.passed.len() <= MOST_LISTED {
            self.passed
                .push(start.clone().token().map_or(start.at, |first| first.start)..block.end);
        }
        self.likeliest = self.likeliest.take().or(block.starts_like_a_game.then(|| fault.clone()));
        self.unfinished = block.has_lone_number.then_some(fault);
        Ok(())
    }

    /// Reads games and answers until one ends at the end of a line.
    fn data(&mut self) -> Result<(), Fault> {
        loop {
            self.game_or_answer()?;
            match self.lexer.clone().next().map(|token| token.kind) {
                None | Some(Kind::LineEnd) => return Ok(()),
                Some(_) => {}
            }
        }
    }

    fn label(&mut self, label: Label) {
        self.gap = match (self.gap, label) {
            (Gap::Closed, _) | (_, Label::Decoration) => self.gap,
            (Gap::Nothing | Gap::Heading, Label::Answer(answer)) => {
                self.state(answer);
                Gap::Label
            }
            (_, Label::Heading) if !self.is_answered() => Gap::Heading,
            (Gap::Nothing | Gap::Heading, _) => Gap::Label,
            _ => Gap::Prose,
        };
    }

    fn game_or_answer(&mut self) -> Result<(), Fault> {
        let mut parser = Parser::new(self.lexer);
        let fault = match parser.game(self.problem) {
            Ok(game) => {
                self.entries.push(Entry { game, stated_answer: None });
                (self.lexer, self.gap) = (parser.lexer, Gap::Nothing);
                return Ok(());
            }
            Err(fault) => fault,
        };
        let mut after = self.lexer;
        let Some(token) = after.token() else { return Err(fault) };
        let Kind::Number(number) = token.kind else { return Err(fault) };
        let ends_line =
            matches!(after.clone().next().map(|next| next.kind), None | Some(Kind::LineEnd));
        if ends_line && self.is_between_games(after) {
            if matches!(self.gap, Gap::Prose | Gap::Closed) {
                return Err(Fault { cause: Cause::StrayNumber, span: token.start..token.end });
            }
            self.state(number);
            (self.lexer, self.gap) = (after, Gap::Closed);
            return Ok(());
        }
        Err(self.size_in_label().unwrap_or_else(|| parser.explain(fault)))
    }

    /// The true fault, if the game would be whole with the number in a label such as `N = 6`.
    fn size_in_label(&self) -> Option<Fault> {
        let before = self.lexer.text[..self.lexer.at].trim_end();
        let label = before.trim_end_matches(|character: char| character.is_ascii_digit());
        let start = label
            .rsplit(is_line_end)
            .next()
            .filter(|words| words.trim_end().ends_with([':', '=']))?;
        Parser::new(Lexer { at: label.len(), ..self.lexer })
            .game(self.problem)
            .ok()
            .filter(|_| label.len() < before.len())?;
        Some(Fault {
            cause: Cause::Unexpected(Wanted::Number(Field::Size)),
            span: label.len() - start.len()..before.len(),
        })
    }

    /// Whether what follows is no game's middle: text, or a game, or lines shaped like a faulty one.
    fn is_between_games(&self, here: Lexer) -> bool {
        use Shape::{Apple, LoneNumber, Text, Turn};
        match (self.problem, &here.shapes().take(3).collect::<Vec<_>>()[..]) {
            (_, [] | [Text, ..])
            | (Problem::Boj3190, [LoneNumber(1..), LoneNumber(1..), Apple])
            | (Problem::Boj3190, [LoneNumber(1..), LoneNumber(0), LoneNumber(_)])
            | (Problem::Boj10875, [LoneNumber(1..), LoneNumber(_), Turn]) => true,
            _ => Parser::new(here).game(self.problem).is_ok(),
        }
    }

    fn state(&mut self, answer: u64) {
        if let Some(entry) = self.entries.last_mut() {
            entry.stated_answer = Some(answer);
        }
    }

    fn is_answered(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.stated_answer.is_some())
    }
}

/// A game without its first lines can read as another, with its first apple for N and K.
fn lacks_start(
    start: Lexer,
    game: &Game,
    [earlier, last]: [&str; 2],
    unfinished: Option<Fault>,
) -> Option<Fault> {
    let mut shapes = start.shapes();
    let first = start.clone().token()?;
    let is_number = |character: char| character.is_ascii_digit();
    match [shapes.next()?, shapes.next().unwrap_or(Shape::Text)] {
        [Shape::LoneNumber(_), Shape::LoneNumber(_)] | [Shape::Data, Shape::Text] => None,
        [Shape::Apple, _]
            if earlier.contains(is_number) || last.trim_start().starts_with(is_number) =>
        {
            let count = (game.apples().len() + 1).to_string();
            let is_counted = last.split(|mark| !is_number(mark)).any(|number| number == count)
                && !label::names_a_case(last);
            let cause = Cause::CountsAmongWords;
            unfinished.or(is_counted.then_some(Fault { cause, span: first.start..first.end }))
        }
        _ => unfinished,
    }
}
