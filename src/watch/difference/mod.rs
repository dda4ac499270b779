//! Where a program's own state leaves the right game.
//!
//! It starts from what goes wrong in the end: a wrong move, an early end, a missed end or a crash.
//! From there it walks back along the cell in question. The very first difference may be harmless.

mod cells;
mod crash;

use super::causes::{self, Cause};
use super::following::Following;
use super::roles::Place;
use crate::engine::{End, Outcome, solve};
use crate::game::{Cell, Heading};
use crate::mistakes::Reply;

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub second: usize,
    pub fact: Fact,
    pub variable: Option<Variable>,
    pub causes: Vec<Cause>,
    /// What comes of it later, with its second.
    pub effect: Option<(usize, Fact)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// As the source writes it, such as `snake.body`.
    pub name: String,
    pub bare_name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// With its own heading and its variable's value, where they are known.
    Heading {
        right: Heading,
        own: Option<Heading>,
        value: Option<String>,
        is_unchanged: bool,
    },
    Head {
        right: Cell,
        own: Cell,
    },
    /// A cell that is there and should not be, or the reverse. `entry` is its place in a grid, and its value.
    Body {
        cell: Cell,
        is_extra: bool,
        entry: Option<(String, String)>,
    },
    Apple {
        cell: Cell,
        is_extra: bool,
        is_eaten: bool,
    },
    /// It grew where no apple was, or did not grow on one.
    Growth {
        cell: Cell,
        has_grown: bool,
    },
    /// By how much it changed in that second.
    ClockStep(i64),
    /// The game ends when it should, and the clock then has this value.
    ClockAtEnd(i64),
    /// The game ends when it should, and the output is not its second.
    Answer,
    GoesOn {
        end: End,
        cell: Cell,
        /// Or else its head stays, and then moves another way.
        enters: bool,
    },
    /// On a cell that is free, or before that move.
    EndsEarly(Option<Cell>),
    Crash,
    Hang,
}

impl Difference {
    /// That of a wrong write, of a test that decided, or of a crash.
    pub fn line(&self) -> Option<usize> {
        self.causes.iter().find_map(Cause::line)
    }
}

impl Following<'_> {
    /// For a game to which the program gave this wrong reply. `crash_lines` are those in its message.
    pub fn difference(&self, reply: &Reply, crash_lines: &[usize]) -> Option<Difference> {
        let answer = self.right.answer();
        let strays = |&second: &usize| {
            self.target(second).is_some_and(|cell| cell != self.right.path[second])
        };
        let turns_wrongly = |&second: &usize| {
            // A turn is not missing if the program never came as far as making it.
            let is_cut_off = self.turning_second(second) > second || reply.is_abnormal();
            let is_due = !(is_cut_off && self.course.ends_with_trace);
            is_due && self.heading(second).is_some_and(|own| own != self.right.heading(second))
        };
        if let Some(second) = (0..=answer.min(self.moves + 1)).find(strays) {
            return Some(self.ignored_end(second).unwrap_or_else(|| self.wrong_move(second)));
        } else if self.moves >= answer {
            return Some(self.missed_end());
        } else if let Some(second) = Some(self.moves).filter(turns_wrongly) {
            return Some(self.wrong_heading(second));
        }
        let second = self.moves + 1;
        match reply {
            Reply::Crash | Reply::OutOfStack if !self.trace.is_cut => Some(self.crash(crash_lines)),
            reply if reply.is_over_limit() => Some(self.plain(
                second,
                Fact::Hang,
                vec![causes::spinning(self.outline, self.trace, Some(self.roles))?],
            )),
            _ if self.trace.is_cut => None,
            _ if second < answer
                || self.course.ends_with_trace
                    && self.course.ends.len() == second
                    && !self.roles.head.leads =>
            {
                Some(self.early_end(second))
            }
            _ => Some(self.wrong_answer(reply)),
        }
    }

    fn plain(&self, second: usize, fact: Fact, causes: Vec<Cause>) -> Difference {
        Difference { second, fact, variable: None, causes, effect: None }
    }

    fn variable(&self, places: &[&Place]) -> Option<Variable> {
        let names: Vec<String> = places.iter().map(|place| place.name(self.outline)).collect();
        Some(Variable {
            name: names.join(", "),
            bare_name: places.first()?.bare_name(self.outline),
        })
    }

    fn wrong_move(&self, second: usize) -> Difference {
        if second > 0 && self.heading(second - 1).is_some() {
            return self.wrong_heading(second - 1);
        }
        let fact = Fact::Head {
            right: self.right.path[second],
            own: self.target(second).unwrap_or(self.head(0)),
        };
        let places = self.roles.head.position.places();
        let causes = Vec::from_iter(self.last_write(&places, second));
        Difference { variable: self.variable(&places), ..self.plain(second, fact, causes) }
    }

    fn wrong_heading(&self, second: usize) -> Difference {
        let (right, own) = (self.right.heading(second), self.heading(second));
        let is_unchanged = second > 0 && own.is_some() && own == self.heading(second - 1);
        let fact = |value| Fact::Heading { right, own, value, is_unchanged };
        // Unless its variable says so too, the fault is in how the move is made from it.
        let compass = self
            .roles
            .compass
            .as_ref()
            .filter(|compass| compass.meaning(self.after_turn(second)) != Some(right));
        let Some(compass) = compass else {
            return self.after_clock_fault(self.plain(second, fact(None), Vec::new()));
        };
        let places = Vec::from_iter(&compass.places);
        let values: Vec<String> =
            compass.values(self.after_turn(second)).iter().map(ToString::to_string).collect();
        let turning = self.turning_second(second);
        let causes = match self.last_write(&places, turning) {
            Some(write) => {
                self.guards_of(&write, turning).into_iter().chain([write]).rev().collect()
            }
            None if turning == 0 => Vec::new(),
            None => self.missing_write(turning, &self.assigning(&places)),
        };
        let difference = self.plain(second, fact(Some(values.join(", "))), causes);
        self.after_clock_fault(Difference { variable: self.variable(&places), ..difference })
    }

    /// A clock that has missed a second, or counted one twice, is the cause of what depends on it.
    fn after_clock_fault(&self, later: Difference) -> Difference {
        let Some(clock) = &self.roles.clock else { return later };
        let step = |second: usize| {
            clock.number(self.moment(second))?.checked_sub(clock.number(self.moment(second - 1))?)
        };
        let mut seconds = 1..=later.second.min(self.moves);
        let Some((second, step)) =
            seconds.find_map(|second| Some((second, step(second).filter(|&step| step != 1)?)))
        else {
            return later;
        };
        let causes = self.last_write(&[clock], second).map_or_else(
            || self.missing_write(second, &self.assigning(&[clock])),
            |write| vec![write],
        );
        let effect = Some((later.second, later.fact))
            .filter(|(_, fact)| matches!(fact, Fact::Heading { .. }));
        Difference {
            variable: self.variable(&[clock]),
            effect,
            ..self.plain(second, Fact::ClockStep(step), causes)
        }
    }

    /// The program has come to the fatal cell, and has still gone on with another move.
    fn ignored_end(&self, second: usize) -> Option<Difference> {
        let before = second.checked_sub(1).filter(|_| second == self.right.answer())?;
        let tests = self.fatal_tests(self.events(before));
        let ticks = self
            .trace
            .steps(self.events(before))
            .filter(|(_, step)| self.roles.head.steps.contains(step));
        let Outcome { end, cell, .. } = solve(&self.right.game);
        let fact = Fact::GoesOn { end, cell, enters: false };
        let has_come_to_it = !tests.is_empty()
            || self.roles.next_cells.iter().any(|next| self.cells_in(next, before).contains(&cell));
        let causes = Vec::from_iter((!tests.is_empty()).then_some(Cause::Tested(tests)));
        (has_come_to_it && ticks.count() > usize::from(before > 0))
            .then(|| self.plain(second, fact, causes))
    }

    fn missed_end(&self) -> Difference {
        let (second, outcome) = (self.right.answer(), solve(&self.right.game));
        let fact = Fact::GoesOn { end: outcome.end, cell: outcome.cell, enters: true };
        let earlier = (outcome.end == End::Body)
            .then(|| self.body_fault(second, outcome.cell, false))
            .flatten();
        earlier.map_or_else(
            || self.plain(second, fact.clone(), self.why_it_went_on(second, outcome.cell)),
            |earlier| Difference { effect: Some((second, fact.clone())), ..earlier },
        )
    }

    fn early_end(&self, second: usize) -> Difference {
        let fact = Fact::EndsEarly(self.last_cell);
        match self.body_fault(second, self.right.path[second], true) {
            Some(earlier) => Difference { effect: Some((second, fact)), ..earlier },
            None => self.plain(second, fact, self.why_it_ended(second)),
        }
    }

    fn wrong_answer(&self, reply: &Reply) -> Difference {
        let second = self.right.answer();
        let time = self.roles.clock.as_ref().and_then(|clock| clock.number(self.moment(second)));
        match time.filter(|&time| *reply == Reply::Number(time)) {
            Some(time) => {
                let variable = self.variable(&Vec::from_iter(&self.roles.clock));
                let causes = Vec::from_iter(self.first_time());
                self.after_clock_fault(Difference {
                    variable,
                    ..self.plain(second, Fact::ClockAtEnd(time), causes)
                })
            }
            None => self.after_clock_fault(self.plain(
                second,
                Fact::Answer,
                Vec::from_iter(self.printing_step()),
            )),
        }
    }
}
