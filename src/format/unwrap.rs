//! Frees the games that stand in comments, in strings, or with remarks on their lines.
//!
//! A run is the pieces of numbers that follow each other with the same margin. Where a run has the
//! lines of a game, everything between those numbers becomes blank, and the reader then sees a
//! plain game. Every byte keeps its place, so a refusal points into the user's own text.

use std::borrow::Cow;
use std::iter::repeat_n;
use std::ops::Range;

use super::grammar::Parser;
use super::label::{self, Label};
use super::lexer::{Kind, Lexer, Shape, is_line_end};
use super::pieces::{Piece, Pieces, QUOTES};
use crate::game::Problem;

pub fn unwrapped(text: &str, problem: Problem) -> Cow<'_, str> {
    let mut rewriter = Rewriter { text, problem, made: String::new() };
    let mut pieces = Pieces { text, at: 0 };
    // Since the last turn.
    let mut run: Vec<Piece> = Vec::new();
    loop {
        let before = pieces;
        let piece = pieces.next();
        if let Some(last) = run.last_mut() {
            let next = piece
                .as_ref()
                .filter(|next| next.shape != Shape::Text && next.margin == last.margin);
            let is_string_closed = text[last.whole.end..].starts_with(QUOTES);
            let goes_on = next
                .filter(|next| !last.has_turn || next.shape == Shape::Turn)
                .filter(|next| !(is_string_closed && !last.has_remark && next.is_bare));
            match goes_on {
                // A huge game's lists are then two pieces, and not millions.
                Some(next) if is_same_list(text, last, next) => {
                    last.span.end = next.span.end;
                    continue;
                }
                Some(_) => {}
                None => {
                    rewriter.free(&run, before);
                    run.clear();
                }
            }
        }
        let Some(piece) = piece else { return rewriter.finish() };
        if piece.shape != Shape::Text && piece.span.start >= rewriter.made.len() {
            run.push(piece);
        }
    }
}

fn is_same_list(text: &str, last: &Piece, next: &Piece) -> bool {
    matches!(next.shape, Shape::Apple | Shape::Turn)
        && last.shape == next.shape
        && last.is_bare
        && next.is_bare
        && text[last.span.end..next.span.start].trim().is_empty()
}

fn is_lone(piece: &Piece) -> bool {
    matches!(piece.shape, Shape::LoneNumber(_))
}

/// The text, as far as it has been rewritten.
struct Rewriter<'a> {
    text: &'a str,
    problem: Problem,
    made: String,
}

impl<'a> Rewriter<'a> {
    fn free(&mut self, run: &[Piece], after: Pieces) {
        let Some(game) = self.game_in(run) else { return };
        if game[0].is_bare && self.is_readable(game[0].span.start..self.text.len()) {
            return;
        }
        self.copy_until(game[0].span.start);
        let answer = self.answer_in(after, game[0].margin);
        for span in game.iter().map(|piece| piece.span.clone()).chain(answer) {
            self.fill(' ', span.start);
            self.made.push_str(&self.text[span]);
        }
    }

    /// The part of a run that is meant as a game, whether or not its counts add up.
    fn game_in<'r>(&self, run: &'r [Piece<'r>]) -> Option<&'r [Piece<'r>]> {
        let Some(first_turn) = run.iter().position(|piece| piece.has_turn) else {
            let starts_plainly = run.iter().take(3).all(|piece| !piece.has_remark);
            let is_long = run.len() > 3 && run[..2].iter().all(is_lone);
            return (is_long && starts_plainly && !run[0].margin.is_empty()).then_some(run);
        };
        if run[first_turn].shape != Shape::Turn && self.is_readable(run[first_turn].span.clone()) {
            return Some(&run[first_turn..])
                .filter(|line| !line[0].has_remark || !line[0].margin.is_empty());
        }
        if let Some(start) = self.first_line(&run[..first_turn]) {
            return Some(&run[start..]);
        }
        // Prose may start with a number too.
        let start = run.iter().position(|piece| !piece.has_remark)?;
        (start + 2 <= first_turn).then_some(&run[start..])
    }

    /// Where the game starts, if it has a line for each count and each apple.
    fn first_line(&self, before_turns: &[Piece]) -> Option<usize> {
        let mut counts = before_turns;
        if self.problem == Problem::Boj3190 {
            let (_, lists) = before_turns.split_last().filter(|(count, _)| is_lone(count))?;
            counts = &lists[..=lists.iter().rposition(is_lone)?];
        }
        let start = counts.len().checked_sub(2)?;
        counts[start..].iter().all(is_lone).then_some(start)
    }

    /// Whether a game starts there as it stands, and ends with a line.
    fn is_readable(&self, span: Range<usize>) -> bool {
        let mut parser = Parser::new(Lexer { text: &self.text[..span.end], at: span.start });
        parser.game(self.problem).is_ok()
            && parser.lexer.next().is_none_or(|token| token.kind == Kind::LineEnd)
    }

    /// The answer that follows, with any heading before it.
    fn answer_in(&self, mut after: Pieces, margin: &str) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        while let (Some(piece), ..2) = (after.next(), spans.len()) {
            if is_lone(&piece) && !piece.has_remark && piece.margin == margin {
                // It is the next game's size, unless something else or a whole game follows it.
                let mut ahead = after
                    .take(3)
                    .take_while(|next| next.shape != Shape::Text && next.margin == margin);
                let shapes = [(); 3].map(|()| ahead.next().map(|next| next.shape));
                let is_answer = matches!(
                    (self.problem, shapes),
                    (_, [None, ..] | [Some(Shape::Data), ..])
                        | (Problem::Boj10875, [_, Some(Shape::LoneNumber(_)), _])
                        | (_, [_, Some(Shape::LoneNumber(1..)), Some(Shape::Apple)])
                        | (_, [_, Some(Shape::LoneNumber(0)), Some(Shape::LoneNumber(_))])
                );
                spans.push(piece.span);
                return if is_answer { spans } else { Vec::new() };
            }
            match label::classify(&self.text[piece.whole.clone()]) {
                Label::Answer(_) => return vec![piece.whole],
                Label::Heading => spans.push(piece.whole),
                Label::Decoration | Label::Prose => break,
            }
        }
        Vec::new()
    }

    /// What shares a line with a game is no data and no answer, so it becomes a word.
    fn copy_until(&mut self, end: usize) {
        let start = self.made.len();
        let between = &self.text[start..end];
        let line_end = |found: Option<usize>, none| found.map_or(none, |at| start + at);
        let rest_of_line = if start == 0 { 0 } else { line_end(between.find(is_line_end), end) };
        let last_line = if end == self.text.len() {
            end
        } else {
            line_end(between.rfind(is_line_end), rest_of_line)
        };
        self.hide(rest_of_line);
        self.made.push_str(&self.text[rest_of_line..last_line]);
        self.hide(end);
    }

    fn hide(&mut self, end: usize) {
        let has_words = self.text[self.made.len()..end].contains(char::is_alphabetic);
        self.fill(if has_words { 'x' } else { ' ' }, end);
    }

    /// On a line of its own.
    fn fill(&mut self, filler: char, end: usize) {
        let length = end - self.made.len();
        let ends = length.min(2);
        self.made.extend(
            repeat_n('\n', ends / 2)
                .chain(repeat_n(filler, length - ends))
                .chain(repeat_n('\n', ends - ends / 2)),
        );
    }

    fn finish(mut self) -> Cow<'a, str> {
        if self.made.is_empty() {
            return self.text.into();
        }
        self.copy_until(self.text.len());
        self.made.into()
    }
}
