//! A mistaken game as a timeline, so that every view can show it.

use rustc_hash::FxHashMap;

use super::prediction::Played;
use super::reply::Prediction;
use super::rules::Rules;
use super::simulation::{Halt, Simulation};
use crate::engine::timeline::{Finish, Growth, NEVER, Run, Stop, Timeline, WrongMark};
use crate::game::{Cell, Game};

pub fn timeline(rules: &Rules, game: &Game) -> Timeline {
    let Played { seconds, prediction, .. } = rules.play(game);
    let mut recorder = Recorder::new(game, rules);
    let mut finish = Finish::Stopped(match prediction {
        Prediction::Exactly(reply) if !reply.is_abnormal() => Stop::LeavesLoop,
        Prediction::Exactly(reply) if reply.is_over_limit() => Stop::Hangs,
        Prediction::Exactly(_) => Stop::Crashes,
        Prediction::Abnormal => Stop::CrashesOrHangs,
        Prediction::OutOfBounds(_) => Stop::OutOfBounds,
        Prediction::AtLeast(_) | Prediction::UnlessOutOfStack(_) => Stop::Unknown,
    });
    while recorder.simulation.second < seconds {
        let head = recorder.simulation.head;
        recorder.simulation.step();
        if let Some(Halt::Hit(end, cell)) = recorder.simulation.halt {
            finish = Finish::Hit { end, cell };
        } else if recorder.simulation.head != head {
            recorder.note_move();
        }
    }
    if recorder.simulation.halt == Some(Halt::ThroughWall) {
        finish = Finish::Stopped(Stop::ThroughWall);
    }
    let Recorder { simulation, path, runs, meals, apples, mut wrong_marks, .. } = recorder;
    if rules.passes_through {
        wrong_marks.clear();
    }
    let mut apples: Vec<(Cell, u64)> = apples.into_iter().collect();
    apples.sort();
    Timeline {
        counts_from_zero: false,
        problem: game.problem(),
        size: game.size(),
        runs,
        growth: if rules.always_grows { Growth::EverySecond } else { Growth::At(meals) },
        apples,
        turns: simulation.turns,
        wrong_marks,
        last_second: path.len() as u64 - u64::from(matches!(finish, Finish::Stopped(_))),
        finish,
    }
}

struct Recorder<'a> {
    rules: &'a Rules,
    size: i32,
    simulation: Simulation<'a>,
    path: Vec<Cell>,
    runs: Vec<Run>,
    meals: Vec<u64>,
    apples: FxHashMap<Cell, u64>,
    /// How many times the snake, as drawn, lies on each cell.
    covered: FxHashMap<Cell, u32>,
    wrong_marks: Vec<WrongMark>,
    /// Where in `wrong_marks` those that still hold are.
    held: FxHashMap<Cell, usize>,
}

impl<'a> Recorder<'a> {
    fn new(game: &Game, rules: &'a Rules) -> Self {
        let simulation = Simulation::new(game, rules);
        let start = simulation.head;
        let apples = game.apples().iter().map(|&apple| rules.apple(apple));
        let apples = apples.flat_map(|apple| same_apple(rules, apple, game.size()));
        let mut recorder = Self {
            rules,
            size: game.size(),
            path: vec![start],
            runs: vec![Run { start: 0, from: start, heading: simulation.heading, length: 0 }],
            meals: Vec::new(),
            apples: apples
                .filter(|apple| apple.is_on_board(game.size()))
                .map(|apple| (apple, NEVER))
                .collect(),
            covered: FxHashMap::from_iter([(start, 1)]),
            wrong_marks: Vec::new(),
            held: FxHashMap::default(),
            simulation,
        };
        recorder.compare(start);
        rules.marked_as_start.into_iter().for_each(|cell| recorder.compare(cell));
        recorder
    }

    fn note_move(&mut self) {
        let Simulation { second, head, heading, cleared, .. } = self.simulation;
        let tail = self.path[self.path.len() - 1 - self.meals.len()];
        self.path.push(head);
        if let Some(run) = self.runs.last_mut() {
            run.length += 1;
            if run.heading != heading {
                self.runs.push(Run { start: second, from: head, heading, length: 0 });
            }
        }
        *self.covered.entry(head).or_default() += 1;
        match cleared {
            Some(_) => *self.covered.entry(tail).or_default() -= 1,
            None => self.meals.push(second),
        }
        let eaten = same_apple(self.rules, head, self.size).filter(|_| cleared.is_none());
        [head, tail].into_iter().chain(cleared).chain(eaten).for_each(|cell| self.compare(cell));
    }

    /// Notes where the program's grid now differs from the snake that is drawn.
    fn compare(&mut self, cell: Cell) {
        let second = self.simulation.second;
        let square = *self.simulation.square(cell);
        if let Some(gone) = self.apples.get_mut(&cell).filter(|_| !square.apple) {
            *gone = second.min(*gone);
        }
        if let Some(index) = self.held.remove(&cell) {
            self.wrong_marks[index].seconds.end = second;
        }
        let blocked = square.marks > 0;
        if blocked != self.covered.get(&cell).is_some_and(|&times| times > 0) {
            self.held.insert(cell, self.wrong_marks.len());
            self.wrong_marks.push(WrongMark { cell, seconds: second..NEVER, blocked });
        }
    }
}

/// The cells on which the program sees the apple that it has put on this one.
fn same_apple(rules: &Rules, cell: Cell, size: i32) -> impl Iterator<Item = Cell> + use<> {
    let rows = if rules.apples_fill_column { 1..=size } else { cell.row..=cell.row };
    rows.map(move |row| Cell { row, ..cell })
}
