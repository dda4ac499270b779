//! A block is the lines of numbers between two lines of text. One that is no game may be passed over.

use super::error::{Cause, Wanted};
use super::grammar::Parser;
use super::lexer::{Kind, Lexer, Shape};
use crate::game::{Field, Problem};

pub struct Block {
    /// Of its last number or letter.
    pub end: usize,
    pub starts_like_a_game: bool,
    /// It has turns and the lines before them, so it is a game that was copied wrongly.
    pub is_miscopied: bool,
    pub has_lone_number: bool,
}

impl Block {
    pub fn at(start: Lexer, problem: Problem) -> Self {
        use Shape::{Apple, Blank, Data, LoneNumber, Text, Turn};
        let (mut lexer, mut end, mut last) = (start, start.at, Blank);
        let (mut has_start, mut has_turn, mut has_lone_number) = (false, false, false);
        let mut next_text = "";
        while let Some((shape, line)) = lexer.line() {
            match shape {
                Blank => continue,
                Text => {
                    next_text = line;
                    break;
                }
                _ => {}
            }
            let mut kinds = Lexer { text: line, at: 0 }.map(|token| token.kind);
            let is_turn = kinds.any(|kind| matches!(kind, Kind::Number(_)))
                && kinds.any(|kind| matches!(kind, Kind::Side(_)));
            has_turn |= is_turn;
            has_start |= (is_turn && shape != Turn)
                || matches!((last, shape), (LoneNumber(_), LoneNumber(_) | Apple) | (Data, Turn));
            has_lone_number |= matches!(shape, LoneNumber(_));
            (last, end) = (shape, lexer.at - line.len() + line.trim_end().len());
        }
        let alone = Parser::new(Lexer { text: &start.text[..end], ..start }).game(problem);
        let cause = alone.err().map(|fault| fault.cause);
        // As in `4 U` or `4D`.
        let has_broken_turn = next_text.trim_start().starts_with(char::is_numeric)
            && matches!(cause, Some(Cause::EndsEarly(Wanted::Number(Field::Second | Field::Leg))));
        let mut shapes = start.shapes();
        Self {
            end,
            starts_like_a_game: has_turn
                || matches!(cause, Some(Cause::EndsEarly(_)))
                || matches!(
                    [shapes.next(), shapes.next()],
                    [Some(LoneNumber(_)), Some(LoneNumber(_))]
                ),
            is_miscopied: (has_start && has_turn) || has_broken_turn,
            has_lone_number,
        }
    }
}
