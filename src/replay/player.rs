//! Where the replay is, and what each key does.

use std::time::Duration;

use ratatui::crossterm::event::KeyCode;

use crate::engine::timeline::Timeline;
use crate::view::Comparison;

/// Seconds of the game in one real second.
const SPEEDS: [u64; 9] = [1, 2, 4, 8, 16, 50, 200, 1000, 1_000_000];

#[derive(Clone, Copy)]
pub enum Event {
    Meal,
    Turn,
}

pub struct Player<'a> {
    pub comparison: &'a Comparison,
    pub second: u64,
    pub is_playing: bool,
    pub shows_help: bool,
    /// The digits of a second to go to, while they are being typed.
    pub typed: Option<String>,
    pub has_quit: bool,
    speed: usize,
}

impl<'a> Player<'a> {
    pub fn new(comparison: &'a Comparison, second: u64) -> Self {
        Self {
            comparison,
            second,
            is_playing: false,
            shows_help: false,
            typed: None,
            has_quit: false,
            speed: 2,
        }
    }

    pub fn speed(&self) -> u64 {
        SPEEDS[self.speed]
    }

    /// Plays on, and says how long to wait before doing so again.
    pub fn advance(&mut self) -> Duration {
        let stride = self.speed().div_ceil(25);
        self.seek(Some(self.second + stride));
        self.is_playing = self.second < self.comparison.last_second();
        Duration::from_secs_f64(stride as f64 / self.speed() as f64)
    }

    pub fn press(&mut self, key: KeyCode) {
        use KeyCode::*;
        if std::mem::take(&mut self.shows_help) && key != Char('q') {
            return;
        }
        if let Some(typed) = &mut self.typed {
            match key {
                Char(digit @ '0'..='9') if typed.len() < 19 => typed.push(digit),
                Backspace => drop(typed.pop()),
                Enter => {
                    let second = self.typed.take().and_then(|typed| typed.parse().ok());
                    self.seek(second);
                }
                Esc | Char('q') => self.typed = None,
                _ => {}
            }
            return;
        }
        // The Hangul letters are the same keys, for a keyboard that was left in Korean.
        match key {
            Char('q' | 'ㅂ') | Esc => self.has_quit = true,
            Char('?') | F(1) => self.shows_help = true,
            Char(' ') => {
                self.is_playing = !self.is_playing;
                self.second %= self.comparison.last_second().max(1);
            }
            Right | Char('l') => self.seek(Some(self.second + 1)),
            Left | Char('h') => self.seek(self.second.checked_sub(1)),
            PageDown => self.seek(Some(self.second + 10)),
            PageUp => self.seek(Some(self.second.saturating_sub(10))),
            Home => self.seek(Some(0)),
            End | Char('G') => self.seek(Some(u64::MAX)),
            Char('a' | 'ㅁ') => self.seek(self.next(Event::Meal, self.second + 1)),
            Char('A') => self.seek(self.previous(Event::Meal)),
            Char('t' | 'ㅅ') => self.seek(self.next(Event::Turn, self.second + 1)),
            Char('T' | 'ㅆ') => self.seek(self.previous(Event::Turn)),
            Char('p' | 'ㅔ') => self.seek(self.comparison.first_difference()),
            Up | Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Down | Char('-') => self.speed = self.speed.saturating_sub(1),
            Char('g' | 'ㅎ' | ':') => self.typed = Some(String::new()),
            Char(digit @ '0'..='9') => self.typed = Some(digit.to_string()),
            _ => {}
        }
    }

    /// The first such event in either game, in or after that second.
    pub fn next(&self, event: Event, second: u64) -> Option<u64> {
        self.comparison.timelines().filter_map(|timeline| around(timeline, event, second)[1]).min()
    }

    fn previous(&self, event: Event) -> Option<u64> {
        self.comparison
            .timelines()
            .filter_map(|timeline| around(timeline, event, self.second)[0])
            .max()
    }

    fn seek(&mut self, second: Option<u64>) {
        self.second = second.unwrap_or(self.second).min(self.comparison.last_second());
        self.is_playing = false;
    }
}

/// The last event before that second, and the first that is not before it.
fn around(timeline: &Timeline, event: Event, second: u64) -> [Option<u64>; 2] {
    fn split<T>(items: &[T], when: impl Fn(&T) -> u64, second: u64) -> [Option<u64>; 2] {
        let (before, after) = items.split_at(items.partition_point(|item| when(item) < second));
        [before.last().map(&when), after.first().map(&when)]
    }
    let made = timeline.turns.partition_point(|turn| turn.second < timeline.last_second);
    match event {
        Event::Meal => split(timeline.meals(), |&meal| meal, second),
        Event::Turn => split(&timeline.turns[..made], |turn| turn.second, second),
    }
}
