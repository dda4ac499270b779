//! A game as legs and meals, so that its path can be edited and its apples follow.

use std::ops::Range;

use itertools::Itertools;

use crate::engine::timeline::{NEVER, Timeline};
use crate::game::{CORNER, Cell, Game, Heading, Side, Turn};

#[derive(Clone)]
pub struct Route {
    pub size: i32,
    /// The seconds before each turn, and its side.
    pub legs: Vec<(u64, Side)>,
    /// The seconds in which apples are eaten, rising.
    pub meals: Vec<u64>,
    /// Apples that are never eaten.
    pub uneaten: Vec<Cell>,
}

impl Route {
    pub fn of(game: &Game) -> Self {
        let timeline = Timeline::of(game);
        let seconds = game.turns().iter().map(|turn| turn.second);
        let uneaten = timeline.apples.iter().filter(|&&(_, eaten)| eaten >= timeline.last_second);
        Self {
            size: game.size(),
            legs: (game.turns().iter().zip([0].into_iter().chain(seconds)))
                .map(|(turn, previous)| (turn.second - previous, turn.side))
                .collect(),
            meals: timeline.meals().to_vec(),
            uneaten: uneaten.map(|&(cell, _)| cell).collect(),
        }
    }

    /// A meal on a cell that was visited before moves on to the next new cell.
    pub fn game(&self) -> Option<Game> {
        let mut now = 0;
        let turns = self.legs.iter().map(|&(leg, side)| {
            now += leg;
            Turn::new(now, side)
        });
        let bare = super::legal(self.size, Vec::new(), turns.collect())?;
        let timeline = Timeline::of(&bare);
        let path = (0..=timeline.moves_by(NEVER)).map(|second| (second, timeline.head_at(second)));
        let mut first_visits = path.unique_by(|&(_, cell)| cell).skip(1);
        let eaten = self
            .meals
            .iter()
            .filter_map(|&meal| Some(first_visits.find(|&(second, _)| second >= meal)?.1));
        let uneaten = self.uneaten.iter().copied().filter(|decoy| decoy.is_on_board(self.size));
        super::with_apples(&bare, eaten.chain(uneaten).unique().collect())
    }

    /// The second in which leg `index` begins.
    pub fn start_of(&self, index: usize) -> u64 {
        self.legs[..index].iter().map(|&(leg, _)| leg).sum()
    }

    /// Brings later meals forward, and those within the span to before it, to keep the length.
    pub fn skip_seconds(&mut self, span: Range<u64>) {
        let mut latest = u64::MAX;
        for meal in self.meals.iter_mut().rev() {
            let shifted = *meal - ((*meal).clamp(span.start, span.end) - span.start);
            latest = shifted.min(latest.saturating_sub(1));
            *meal = latest;
        }
    }

    /// Each turn's cell, for as long as the snake is on the board.
    pub fn corners(&self) -> Vec<Cell> {
        let mut head = CORNER;
        let mut heading = Heading::Right;
        let mut corners = Vec::new();
        for &(leg, side) in &self.legs {
            if leg > head.room(heading, self.size) as u64 {
                break;
            }
            head = head.ahead(heading, leg as i32);
            corners.push(head);
            heading = heading.turned(side);
        }
        corners
    }
}
