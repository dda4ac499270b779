//! A mistaken game as a timeline, so that every view can show it.

use rustc_hash::FxHashMap;

use super::rules::Rules;
use super::simulation::{Halt, Simulation};
use crate::engine::timeline::{Finish, Growth, NEVER, Run, Timeline, WrongMark};
use crate::game::{CORNER, Cell, Game};

pub fn timeline(rules: &Rules, game: &Game) -> Timeline {
    let seconds = rules.play(game).seconds;
    let mut recorder = Recorder::new(game, rules);
    let mut finish = Finish::Stopped;
    while recorder.simulation.second < seconds {
        let head = recorder.simulation.head;
        recorder.simulation.step();
        if let Some(Halt::Hit(end, cell)) = recorder.simulation.halt {
            finish = Finish::Hit { end, cell };
        } else if recorder.simulation.head != head {
            recorder.note_move();
        }
    }
    let Recorder { simulation, path, runs, meals, apples, mut wrong_marks, .. } = recorder;
    if rules.passes_through {
        wrong_marks.clear();
    }
    let mut apples: Vec<(Cell, u64)> = apples.into_iter().collect();
    apples.sort();
    Timeline {
        problem: game.problem(),
        size: game.size(),
        runs,
        growth: if rules.always_grows { Growth::EverySecond } else { Growth::At(meals) },
        apples,
        turns: simulation.turns,
        wrong_marks,
        last_second: path.len() as u64 - u64::from(finish == Finish::Stopped),
        finish,
    }
}

struct Recorder<'a> {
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
        let apples = game.apples().iter().map(|&apple| rules.apple(apple));
        let mut recorder = Self {
            path: vec![CORNER],
            runs: vec![Run { start: 0, from: CORNER, heading: simulation.heading, length: 0 }],
            meals: Vec::new(),
            apples: apples
                .filter(|apple| apple.is_on_board(game.size()))
                .map(|apple| (apple, NEVER))
                .collect(),
            covered: FxHashMap::from_iter([(CORNER, 1)]),
            wrong_marks: Vec::new(),
            held: FxHashMap::default(),
            simulation,
        };
        recorder.compare(CORNER);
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
        [head, tail].into_iter().chain(cleared).for_each(|cell| self.compare(cell));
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
