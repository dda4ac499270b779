//! Plays the shared loop until it halts or is stopped, and says what the program then replies.

use super::reply::{Observation, Prediction, Reply};
use super::rules::{Bound, FinalRun, Printing, Rules, Stack};
use super::simulation::{Halt, Simulation};
use crate::game::Game;

/// How far a program gets in a game, and what it then replies.
pub struct Played {
    pub seconds: u64,
    pub turns_made: usize,
    pub prediction: Prediction,
}

impl Rules {
    pub fn play(&self, game: &Game) -> Played {
        self.play_at_most(game, u64::MAX)
    }

    /// A program that printed a second had stopped by about then, so the rest need not be played.
    pub fn play_as_far_as(&self, seen: &Observation) -> Played {
        /// More than any miscount of the seconds that is modelled.
        const MARGIN: u64 = 4;
        match seen.reply {
            Reply::Number(printed @ 2..) => self.play_at_most(&seen.game, printed as u64 + MARGIN),
            _ => self.play(&seen.game),
        }
    }

    fn play_at_most(&self, game: &Game, seconds: u64) -> Played {
        let mut simulation = Simulation::new(game, self);
        let mut stop = self.first_stop(game, simulation.last_turn);
        loop {
            if let Some(halt) = simulation.halt {
                let prediction = self.prediction_at(halt, &simulation);
                return Played {
                    seconds: simulation.second,
                    turns_made: simulation.turns_made,
                    prediction,
                };
            }
            if let Some(stop) = stop.take_if(|stop| stop.seconds <= simulation.second) {
                return Played { turns_made: simulation.turns_made, ..stop };
            }
            if simulation.second == seconds {
                let prediction = Prediction::AtLeast(seconds as i64);
                return Played { seconds, turns_made: simulation.turns_made, prediction };
            }
            simulation.step();
        }
    }

    pub fn fit(&self, seen: &Observation) -> bool {
        self.play_as_far_as(seen).prediction.allows(&seen.reply)
    }

    fn prediction_at(&self, halt: Halt, simulation: &Simulation) -> Prediction {
        let second = simulation.second as i64;
        match halt {
            Halt::Hit(end, _) => {
                let mut printed = second + self.answer_error;
                if let Some(FinalRun::OffBy(error)) = simulation.final_run() {
                    printed += error;
                }
                if let Some((_, error)) = self.error_on_end.filter(|&(on, _)| on == end) {
                    printed += error;
                }
                let reply = match self.printing {
                    Some(Printing::WithLabel) => Reply::Text(format!("answer: {printed}")),
                    Some(Printing::ToFile) => Reply::Silence,
                    None => Reply::Number(printed),
                };
                if self.stack == Some(Stack::MayEnd) && simulation.second > Stack::SMALLEST {
                    return Prediction::UnlessOutOfStack(reply);
                }
                Prediction::Exactly(reply)
            }
            Halt::Crashes => Prediction::Abnormal,
            Halt::OutOfBounds | Halt::ThroughWall => Prediction::OutOfBounds(simulation.second),
            Halt::LosesTail => Prediction::AtLeast(second + 1 + self.answer_error.min(0)),
            Halt::Unknown => Prediction::ANYTHING,
        }
    }

    /// The first second after which the loop does not go on, even if the snake is alive.
    fn first_stop(&self, game: &Game, last_turn: u64) -> Option<Played> {
        let seconds_of = |bound: Bound| bound.on(game.size()).max(0) as u64;
        let stop = |seconds, prediction| Played { seconds, turns_made: 0, prediction };

        let constant = self.constant.clone().map(|reply| stop(0, Prediction::Exactly(reply)));
        let time_cap = self.time_cap.as_ref().map(|cap| {
            let seconds = seconds_of(cap.bound).max(if cap.only_final_run { last_turn } else { 0 });
            stop(seconds, cap.gives_up.after(seconds))
        });
        let after_last_turn = self.after_last_turn.as_ref().map(|after| {
            let seconds = last_turn.saturating_add(after.extra_seconds);
            stop(seconds, after.gives_up.after(seconds))
        });
        let final_run = (self.final_run == Some(FinalRun::Anything))
            .then(|| stop(last_turn, Prediction::ANYTHING));
        let turn_array = self.turn_array.map(seconds_of).map(|held| {
            if game.last_turn() > held {
                stop(0, Prediction::OutOfBounds(0))
            } else {
                // The current second indexes the same array.
                stop(held, Prediction::ANYTHING)
            }
        });
        let stack = match self.stack {
            Some(Stack::EndsAfter(seconds)) => {
                Some(stop(seconds, Prediction::Exactly(Reply::OutOfStack)))
            }
            Some(Stack::MayEnd) | None => None,
        };
        let stops = [constant, time_cap, final_run, after_last_turn, turn_array, stack];
        stops.into_iter().flatten().min_by_key(|stop| stop.seconds)
    }
}
