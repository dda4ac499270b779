//! A program's own game, as it was watched, in the form that every view draws.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::scene::fatal_cell;
use super::sign::{Ending, Sign};
use crate::engine::End;
use crate::engine::timeline::{Finish, Growth, NEVER, Run, Stop, Timeline, WrongMark};
use crate::game::{Cell, Game, Heading, Side, Turn};
use crate::mistakes::Reply;
use crate::text::{Lang, counted, play, tr};
use crate::watch::{Fact, Second, Watched};

/// Of the variables in its title, so that it fits above its board.
const LONGEST_NAMES: usize = 21;

pub struct Own {
    pub watched: Watched,
    pub timeline: Timeline,
    reply: Reply,
    /// The last second that is drawn.
    moves: u64,
    lacks_apples: bool,
}

impl Own {
    /// None if its snake was not found.
    pub fn new(game: &Game, watched: &Watched, reply: &Reply) -> Option<Self> {
        let first = watched.seconds.first()?;
        let meals = meals(&watched.seconds);
        let seconds = drawable(&watched.seconds, &meals, game.size());
        let moves = seconds.len() as u64 - 1;
        let last_cell = watched.last_cell.filter(|_| seconds.len() == watched.seconds.len());
        let end = |cell: Cell| if cell.is_on_board(game.size()) { End::Body } else { End::Wall };
        let hit = last_cell.map(|cell| Finish::Hit { end: end(cell), cell });
        let runs = runs(seconds);
        let mut timeline = Timeline {
            problem: game.problem(),
            size: game.size(),
            turns: runs.iter().tuple_windows().filter_map(turn).collect(),
            runs,
            growth: Growth::At(meals),
            apples: apples(seconds),
            wrong_marks: Vec::new(),
            last_second: moves + u64::from(hit.is_some()),
            finish: hit.unwrap_or(Finish::Stopped(Stop::Unknown)),
            counts_from_zero: false,
        };
        timeline.wrong_marks = wrong_marks(seconds, &timeline);
        let lacks_apples = first.apples.is_none() && !game.apples().is_empty();
        Some(Self { watched: watched.clone(), timeline, reply: reply.clone(), moves, lacks_apples })
    }

    pub fn title(&self, lang: Lang) -> String {
        let lists = (1..=self.watched.names.len())
            .rev()
            .map(|count| self.watched.names[..count].join(", "));
        match lists.into_iter().find(|list| list.len() <= LONGEST_NAMES) {
            Some(names) => tr!(lang, "Your program ({names})", "내 프로그램 ({names})"),
            None => tr!(lang, "Your program", "내 프로그램"),
        }
    }

    /// What happened in that second. It says nothing of apples or hits, which cannot be seen.
    pub fn event(&self, lang: Lang, second: u64) -> String {
        if second > self.moves || self.end().is_some_and(|end| end.second == second) {
            return self.ending(lang, second);
        }
        let frame = self.timeline.frame(second);
        let step = match second {
            0 => tr!(lang, "start", "시작"),
            _ if frame.head == self.timeline.frame(second - 1).head => {
                tr!(lang, "did not move", "제자리")
            }
            _ if frame.ate => tr!(lang, "grew", "길어짐"),
            _ => tr!(lang, "moved", "이동"),
        };
        let turn = frame.turned.map(|side| tr!(lang, "turned {}", "{}", play::side(lang, side)));
        [step].into_iter().chain(turn).join(", ")
    }

    /// None if it goes on beyond what is drawn.
    pub fn end(&self) -> Option<Ending> {
        let is_whole = self.moves as usize + 1 == self.watched.seconds.len();
        let hangs = self.watched.difference.as_ref().is_some_and(|found| found.fact == Fact::Hang);
        let target = fatal_cell(&self.timeline, NEVER);
        let is_blocked = |cell: Cell| {
            let is_marked = |mark: &WrongMark| mark.blocked && mark.cell == cell;
            !cell.is_on_board(self.timeline.size)
                || self.timeline.part_on(self.moves, cell).is_some()
                || self.timeline.wrong_marks_at(self.moves).any(is_marked)
        };
        let sign = match self.reply {
            _ if hangs => Sign::Hang,
            _ if !is_whole || self.watched.is_cut => return None,
            Reply::Crash | Reply::OutOfStack => Sign::Crash,
            _ if target.is_some_and(is_blocked) => Sign::Fatal,
            _ => Sign::Stop,
        };
        let cell = target.filter(|_| !hangs).unwrap_or(self.timeline.head_at(self.moves));
        // It may fail after that second's move.
        let failed = self
            .watched
            .difference
            .as_ref()
            .filter(|found| matches!(found.fact, Fact::Crash | Fact::Hang));
        Some(match failed.map(|found| found.second as u64) {
            Some(second) if second == self.moves => {
                Ending { sign, cell: self.timeline.head_at(second), second }
            }
            Some(_) | None => Ending { sign, cell, second: self.moves + 1 },
        })
    }

    fn ending(&self, lang: Lang, second: u64) -> String {
        let how = match self.end().map(|end| end.sign) {
            None => return tr!(lang, "goes on, but is not shown", "계속 실행됨 (표시하지 않음)"),
            Some(Sign::Hang) => return tr!(lang, "stays in a loop", "반복문에서 나오지 못함"),
            Some(Sign::Crash) => tr!(lang, "crashed", "비정상 종료"),
            Some(Sign::Fatal | Sign::Stop) => tr!(lang, "ended", "종료"),
        };
        match self.watched.last_cell.filter(|_| second == self.moves + 1) {
            Some(cell) => {
                let cell = play::cell(&self.timeline, cell);
                tr!(lang, "{how} while moving to {cell}", "{cell} 칸으로 가다가 {how}")
            }
            None => {
                let (count, moves) = (self.moves, counted(self.moves as usize, "move"));
                tr!(lang, "{how} after {moves}", "{count}번 움직이고 {how}")
            }
        }
    }

    /// Its heading and its length, as far as they are known.
    pub fn state(&self, lang: Lang, second: u64) -> String {
        let seen = &self.watched.seconds[second.min(self.moves) as usize];
        let course = seen.heading.map(|_| play::course(lang, &self.timeline, second));
        let has_length =
            seen.snake.is_some() && self.timeline.wrong_marks_at(second).next().is_none();
        let length = self.timeline.frame(second).length;
        course
            .into_iter()
            .chain(has_length.then(|| tr!(lang, "length {length}", "길이 {length}")))
            .join(", ")
    }

    /// What its board leaves out.
    pub fn gaps(&self, lang: Lang) -> String {
        match (self.watched.seconds[0].snake.is_none(), self.lacks_apples) {
            (true, true) => {
                tr!(lang, "(its body and apples were not found)", "(몸과 사과는 찾지 못함)")
            }
            (true, false) => tr!(lang, "(its body was not found)", "(몸은 찾지 못함)"),
            (false, true) => tr!(lang, "(its apples were not found)", "(사과는 찾지 못함)"),
            (false, false) => String::new(),
        }
    }
}

/// The seconds after which the body holds one more of the cells that the head has just been on.
fn meals(seconds: &[Second]) -> Vec<u64> {
    let mut meals = Vec::new();
    for (now, second) in seconds.iter().enumerate().skip(1) {
        let length = meals.len() + 2;
        let holds_trail = |snake: &&BTreeSet<Cell>| {
            let trail = &seconds[(now + 1).saturating_sub(length)..now];
            trail.iter().all(|then| snake.contains(&then.head))
        };
        let is_longer =
            second.snake.as_ref().filter(holds_trail).is_some_and(|snake| snake.len() >= length);
        meals.extend(is_longer.then_some(now as u64));
    }
    meals
}

/// A body cannot be drawn through a jump of its head, nor far off the board.
fn drawable<'a>(seconds: &'a [Second], meals: &[u64], size: i32) -> &'a [Second] {
    let is_near = |number: i32| (-1..=size + 2).contains(&number);
    let is_drawable = |&now: &usize| {
        let (before, head) = (seconds[now - 1].head, seconds[now].head);
        let is_alone = meals.first().is_none_or(|&meal| meal > now as u64);
        is_near(head.row) && is_near(head.column) && (is_alone || before.distance(head) == 1)
    };
    &seconds[..=(1..seconds.len()).take_while(is_drawable).count()]
}

fn runs(seconds: &[Second]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (start, second) in (0..).zip(seconds) {
        let heading =
            second.heading.or(runs.last().map(|run| run.heading)).unwrap_or(Heading::Right);
        runs.last_mut().into_iter().for_each(|run| run.length += 1);
        if runs.last().is_none_or(|run| (run.to(), run.heading) != (second.head, heading)) {
            runs.push(Run { start, from: second.head, heading, length: 0 });
        }
    }
    runs
}

fn turn((before, after): (&Run, &Run)) -> Option<Turn> {
    let side = [Side::Left, Side::Right]
        .into_iter()
        .find(|&side| before.heading.turned(side) == after.heading)?;
    Some(Turn { second: after.start, side })
}

/// Each with the second after the last one in which it is there.
fn apples(seconds: &[Second]) -> Vec<(Cell, u64)> {
    let gone = |cell: &Cell| {
        let is_there =
            |second: &Second| second.apples.as_ref().is_some_and(|apples| apples.contains(cell));
        let gone = seconds.iter().rposition(is_there).map(|last| last + 1);
        gone.filter(|&gone| gone < seconds.len()).map_or(NEVER, |gone| gone as u64)
    };
    seconds[0].apples.iter().flatten().map(|cell| (*cell, gone(cell))).collect()
}

/// Where the variable differs from the snake that is drawn.
fn wrong_marks(seconds: &[Second], timeline: &Timeline) -> Vec<WrongMark> {
    let mut marks: Vec<WrongMark> = Vec::new();
    let mut latest = BTreeMap::new();
    for (now, second) in (0..).zip(seconds) {
        let Some(own) = second.blamed_body() else { continue };
        for &cell in own.symmetric_difference(&timeline.body(now).collect()) {
            let blocked = own.contains(&cell);
            let held = latest.get(&(cell, blocked)).and_then(|&index: &usize| marks.get_mut(index));
            match held.filter(|mark| mark.seconds.end == now) {
                Some(mark) => mark.seconds.end += 1,
                None => {
                    latest.insert((cell, blocked), marks.len());
                    marks.push(WrongMark { cell, seconds: now..now + 1, blocked });
                }
            }
        }
    }
    marks
}
