//! Where a program's own state leaves the right game.
//!
//! It starts from what goes wrong in the end: a wrong move, an early end, a missed end or a crash.
//! From there it walks back along the cell in question. The very first difference may be harmless.

use super::causes::{self, Cause};
use super::following::Following;
use super::outline::Step;
use super::roles::{Body, Cells, Compass, Place, Store};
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

    /// A test has found the end, and the program has still gone on with another move.
    fn ignored_end(&self, second: usize) -> Option<Difference> {
        let before = second.checked_sub(1).filter(|_| second == self.right.answer())?;
        let tests =
            Some(self.fatal_tests(self.events(before))).filter(|tests| !tests.is_empty())?;
        let ticks = self
            .trace
            .steps(self.events(before))
            .filter(|(_, step)| self.roles.head.steps.contains(step));
        let Outcome { end, cell, .. } = solve(&self.right.game);
        let fact = Fact::GoesOn { end, cell, enters: false };
        (ticks.count() > usize::from(before > 0))
            .then(|| self.plain(second, fact, vec![Cause::Tested(tests)]))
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

    fn crash(&self, crash_lines: &[usize]) -> Difference {
        // It may have made its move, and crashed in the rest of that second.
        let is_in_last_move =
            self.course.ends_with_trace && self.course.ends.len() == self.moves + 1;
        let second = self.moves + usize::from(!is_in_last_move);
        let failing = causes::failing_step(self.outline, self.trace, crash_lines);
        let names = |place: &Place| {
            failing.is_some_and(|step| self.outline.steps[step].mentions.contains(&place.variable))
        };
        let causes =
            Vec::from_iter(failing.map(|step| causes::crash(self.outline, self.trace, step)));
        // A heading that no move was ever made with, in the statement that fails.
        let is_strange = |compass: &&Compass| {
            compass.places.iter().any(names)
                && self.last_cell.is_none()
                && self
                    .last_write(&Vec::from_iter(&compass.places), self.turning_second(self.moves))
                    .is_some()
        };
        match self.roles.compass.as_ref().filter(is_strange).filter(|_| self.is_outside_headings())
        {
            Some(_) => {
                let mut earlier = self.wrong_heading_value();
                earlier.causes.extend(causes);
                earlier
            }
            None if second == self.right.answer() && self.has_left_the_game(failing) => {
                self.plain(second, Fact::Answer, causes)
            }
            None => self.plain(second, Fact::Crash, causes),
        }
    }

    fn has_left_the_game(&self, failing: Option<usize>) -> bool {
        let is_later = |step: &Step| {
            let mut loops = self.roles.head.steps.iter().map(|&entry| &self.outline.steps[entry]);
            loops.all(|looped| {
                looped.function() == step.function()
                    && looped.node.range().end <= step.node.range().start
            })
        };
        failing.is_some_and(|step| is_later(&self.outline.steps[step]))
            || !self.fatal_tests(self.events(self.moves + 1)).is_empty()
    }

    fn is_outside_headings(&self) -> bool {
        let values = self
            .roles
            .compass
            .iter()
            .flat_map(|compass| compass.values(self.after_turn(self.moves)));
        matches!(values.map(|value| value.number()).collect::<Vec<_>>()[..], [Some(number)] if !(0..4).contains(&number))
    }

    fn wrong_heading_value(&self) -> Difference {
        let (second, compass) = (self.moves, self.roles.compass.as_ref());
        let places = Vec::from_iter(compass.iter().flat_map(|compass| &compass.places));
        let value = places.first().map(|place| place.read(self.after_turn(second)).to_string());
        let fact = Fact::Heading {
            right: self.right.heading(second),
            own: None,
            value,
            is_unchanged: false,
        };
        let causes = Vec::from_iter(self.last_write(&places, self.turning_second(second)));
        Difference { variable: self.variable(&places), ..self.plain(second, fact, causes) }
    }

    /// Why a body has that cell, or lacks it, when the head comes to it in that second.
    fn body_fault(&self, second: usize, cell: Cell, is_extra: bool) -> Option<Difference> {
        let is_wrong = |body: &Body, then: usize| {
            self.body_in(body, then).is_some_and(|own| own.contains(&cell) == is_extra)
                && self.right.body(then).contains(&cell) != is_extra
        };
        // Only a body that the program looks at can decide.
        let tested: Vec<&Body> =
            self.roles.bodies.iter().filter(|body| self.is_tested(&body.cells, second)).collect();
        let untested = self.roles.bodies.iter().take(1).filter(|_| tested.is_empty());
        let wrong_since =
            |body| Some((body, (0..second).rev().take_while(|&then| is_wrong(body, then)).last()?));
        let (body, mut first) = tested
            .iter()
            .copied()
            .chain(untested)
            .filter_map(wrong_since)
            .min_by_key(|&(_, first)| first)?;

        // A snake that is too long or too short has been so since some meal.
        let is_off = |then: usize| {
            let (own, right) =
                (self.body_in(body, then).unwrap_or_default(), self.right.body(then));
            if is_extra { own.len() > right.len() } else { own.len() < right.len() }
        };
        let is_unbroken =
            |then: usize| self.body_in(body, then).is_some_and(|own| self.is_a_trail(&own, then));
        while first > 0
            && is_off(first - 1)
            && is_off(first)
            && is_unbroken(first)
            && is_unbroken(first - 1)
        {
            first -= 1;
        }
        let (own, right) = (self.body_in(body, first)?, self.right.body(first));
        let wrong = if is_extra { &own - &right } else { &right - &own };
        let cell = Some(cell).filter(|cell| wrong.contains(cell)).or(wrong.first().copied())?;
        let is_growth = first > 0 && is_off(first) && is_unbroken(first);
        if is_growth && let Some(apple) = self.apple_fault(first, is_extra) {
            return Some(apple);
        }
        // A queue that is wrong in the same way is what the grid was changed from.
        let is_alike = |other: &&Body| {
            matches!(other.cells.store, Store::Whole(_))
                && self.body_in(other, first).as_ref() == Some(&own)
        };
        let body = self.roles.bodies.iter().find(is_alike).filter(|_| first > 0).unwrap_or(body);
        let fact = Fact::Body { cell, is_extra, entry: self.entry(body, cell, first) };
        let causes =
            self.cell_causes(&body.cells, cell, self.writing_second(body, first), is_extra);
        Some(Difference {
            variable: self.variable(&body.cells.places()),
            ..self.plain(first, fact, causes)
        })
    }

    /// The last cells that the head has been on, and no others.
    fn is_a_trail(&self, cells: &Cells, second: usize) -> bool {
        cells.len() <= second + 1
            && (0..cells.len()).all(|back| cells.contains(&self.head(second - back)))
    }

    /// Why there is an apple where the head enters in that second, or why there is none.
    fn apple_fault(&self, second: usize, is_extra: bool) -> Option<Difference> {
        let cell = self.head(second);
        let is_wrong = |&then: &usize| {
            self.apples(then).is_some_and(|own| own.contains(&cell) == is_extra)
                && self.right.apples(then).contains(&cell) != is_extra
        };
        let first = (0..second).rev().take_while(is_wrong).last()?;
        let apples = &self.roles.apples.as_ref()?.cells;
        let fact = Fact::Apple {
            cell,
            is_extra,
            is_eaten: self.right.game.apples().contains(&cell) && is_extra,
        };
        let causes = self.cell_causes(apples, cell, first, is_extra);
        let effect = Some((second, Fact::Growth { cell, has_grown: is_extra }));
        Some(Difference {
            variable: self.variable(&apples.places()),
            effect,
            ..self.plain(first, fact, causes)
        })
    }
}
