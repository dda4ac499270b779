//! What was seen of a program in one game, as plain data.

use itertools::Itertools;
use serde::Serialize;

use super::causes::Cause;
use super::difference::Difference;
use super::following::Following;
use super::outline::Kind;
use super::probes::{Cells, Right};
use super::roles::{Marks, Place, Store};
use super::value::Value;
use crate::game::{Cell, Game, Heading};

#[derive(Clone, Debug, Default)]
pub struct Watched {
    /// From second 0 to the last whose move it finished. It is empty if its snake was not found.
    pub seconds: Vec<Second>,
    /// What it did after that.
    pub rest: Activity,
    /// The cell that its head was entering when it ended.
    pub last_cell: Option<Cell>,
    /// It went on after the last of these seconds, unrecorded.
    pub is_cut: bool,
    /// The names of its body and its heading.
    pub names: Vec<String>,
    /// A list of its body holds the first cell before the first move.
    pub starts_in_a_list: bool,
    /// A list or time stamps hold its body, and so tell which cell is the tail.
    pub keeps_order: bool,
    pub difference: Option<Difference>,
    /// Where it crashed or hung, if its snake was not found.
    pub cause: Option<Cause>,
    /// The lines of its source.
    pub source: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Second {
    pub head: Cell,
    pub heading: Option<Heading>,
    pub snake: Option<Cells>,
    /// The snake in the variable that goes wrong, if that is another.
    marked: Option<Cells>,
    pub apples: Option<Cells>,
    pub activity: Activity,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Activity {
    /// In the order in which they first ran.
    pub lines: Vec<usize>,
    #[serde(skip)]
    pub printed: String,
    /// The followed variables when it is over, each under its own name.
    pub variables: Vec<(String, String)>,
}

impl Second {
    /// The snake in the variable that goes wrong, or else in the best one.
    pub fn blamed_body(&self) -> Option<&Cells> {
        self.marked.as_ref().or(self.snake.as_ref())
    }
}

impl Watched {
    /// For a program that seems right. What differs there has more likely been misread than gone wrong.
    pub(super) fn where_it_is(mut self, right: &Right) -> Option<Self> {
        let differs = |test: &dyn Fn(usize, &Second) -> bool| {
            self.seconds.iter().enumerate().any(|(number, second)| test(number, second))
        };
        if differs(&|number, second| right.path[..right.answer()].get(number) != Some(&second.head))
        {
            return None;
        }
        let keeps_snake = !differs(&|number, second| second.snake != Some(right.body(number)));
        let keeps_apples = !differs(&|number, second| second.apples != Some(right.apples(number)));
        for second in &mut self.seconds {
            second.snake.take_if(|_| !keeps_snake);
            second.apples.take_if(|_| !keeps_apples);
        }
        Some(self)
    }

    pub fn crash_line(&self) -> Option<usize> {
        let causes = self.difference.iter().flat_map(|found| &found.causes);
        causes.chain(&self.cause).find_map(|cause| {
            if let Cause::Crashed { line, .. } = cause { Some(*line) } else { None }
        })
    }

    /// Leaves the snake and the second of its difference, with no variable and no line.
    pub fn forget_the_source(&mut self) {
        self.names.clear();
        self.source.clear();
        self.cause = None;
        let activities =
            self.seconds.iter_mut().map(|second| &mut second.activity).chain([&mut self.rest]);
        for Activity { lines, variables, .. } in activities {
            lines.clear();
            variables.clear();
        }
        if let Some(Difference { variable, causes, effect, .. }) = &mut self.difference {
            (*variable, *effect) = (None, None);
            causes.clear();
        }
    }

    /// In every second of that game.
    pub fn has_right_apples(&self, game: &Game) -> bool {
        let right = Right::of(game);
        (0..right.answer()).all(|number| {
            self.seconds
                .get(number)
                .is_some_and(|second| second.apples == Some(right.apples(number)))
        })
    }

    /// Of each second, and then what it did after the last.
    pub fn activities(&self) -> impl Iterator<Item = &Activity> {
        self.seconds.iter().map(|second| &second.activity).chain([&self.rest])
    }

    /// None unless the copy printed just what the program did.
    pub fn printed_by_second(&self, output: &str) -> Option<Vec<&str>> {
        let texts = self.activities().map(|activity| activity.printed.as_str()).collect_vec();
        (!self.seconds.is_empty() && texts.concat() == output).then_some(texts)
    }
}

impl Following<'_> {
    pub fn watched(&self, difference: Option<Difference>) -> Watched {
        let bodies = &self.roles.bodies;
        let name = |place: &Place| place.name(self.outline);
        let blamed = difference.as_ref().and_then(|difference| difference.variable.as_ref());
        let is_blamed = |places: Vec<&Place>| {
            blamed.is_some_and(|blamed| blamed.name == places.into_iter().map(name).join(", "))
        };
        let wrong_body = bodies.iter().skip(1).find(|body| is_blamed(body.cells.places()));
        let second = |second| Second {
            head: self.head(second),
            heading: self.heading(second),
            snake: self.body(second),
            marked: wrong_body.and_then(|body| self.body_in(body, second)),
            apples: self.apples(second),
            activity: self.activity(second),
        };
        let shown =
            bodies.first().into_iter().chain(wrong_body).flat_map(|body| body.cells.places());
        let shown = shown
            .chain(self.roles.head.position.places().into_iter().filter(|_| bodies.is_empty()));
        let compass = self.roles.compass.iter().flat_map(|compass| &compass.places);
        Watched {
            seconds: (0..=self.moves).map(second).collect(),
            rest: self.activity(self.moves + 1),
            last_cell: self.last_cell,
            is_cut: self.trace.is_cut,
            names: shown.chain(compass).map(name).unique().collect(),
            starts_in_a_list: bodies.iter().any(|body| {
                let is_list = matches!(body.cells.store, Store::Whole(_));
                is_list
                    && body.cells.read(self.moment(0), self.right.size()).contains(&self.head(0))
            }),
            keeps_order: bodies.iter().any(|body| {
                !matches!(body.cells.store, Store::Marked(_, Marks::Only(_) | Marks::AllBut(_)))
            }),
            difference,
            cause: None,
            source: self.outline.code.text.lines().map(str::to_owned).collect(),
        }
    }

    fn activity(&self, second: usize) -> Activity {
        let steps =
            self.trace.steps(self.events(second)).map(|(_, step)| &self.outline.steps[step]);
        let variable = |place: &Place| Some((place.name(self.outline), self.shown(place, second)?));
        Activity {
            lines: steps
                .filter(|step| step.kind != Kind::Entry)
                .map(|step| step.line())
                .unique()
                .collect(),
            printed: self.trace.printed(self.events(second)),
            variables: self.roles.places().into_iter().filter_map(variable).collect(),
        }
    }

    /// A grid is shown as its entries that are not the usual one, and any other value whole.
    fn shown(&self, place: &Place, second: usize) -> Option<String> {
        const MOST_ITEMS: usize = 12;
        let moment = self.moment(second);
        let value = Some(place.read(moment)).filter(|value| *value != Value::Unknown)?;
        let sets = self
            .roles
            .bodies
            .iter()
            .map(|body| &body.cells)
            .chain(self.roles.apples.iter().map(|apples| &apples.cells));
        let grids = sets
            .filter(|set| matches!(&set.store, Store::Marked(own, _) if own == place))
            .collect_vec();
        let entry = |[first, other]: [i64; 2]| {
            let row = value
                .items()?
                .get(first as usize)?
                .items()
                .filter(|row| row.iter().all(Value::is_scalar))?;
            Some(format!("[{first}][{other}]={}", row.get(other as usize)?))
        };
        let cells = grids.iter().flat_map(|set| {
            set.read(moment, self.right.size()).into_iter().map(|cell| set.axes.numbers(cell))
        });
        let is_grid = !grids.is_empty()
            && value
                .items()?
                .first()
                .and_then(Value::items)
                .is_some_and(|row| row.iter().all(Value::is_scalar));
        let (parts, separator) = match value.items() {
            Some(_) if is_grid => {
                (cells.sorted().dedup().filter_map(entry).take(MOST_ITEMS + 1).collect_vec(), " ")
            }
            Some(items) => {
                (items.iter().take(MOST_ITEMS + 1).map(Value::to_string).collect(), ", ")
            }
            None => return Some(value.to_string()),
        };
        let more = (parts.len() > MOST_ITEMS).then_some("...");
        let listed = parts.iter().take(MOST_ITEMS).map(String::as_str).chain(more).join(separator);
        Some(if is_grid { listed } else { format!("[{listed}]") })
    }
}
