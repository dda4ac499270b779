//! Which variable is what. It is one inference for all languages, since it sees only traces.
//!
//! The head is found first, with the steps that come once a second. Everything else is fitted to
//! the seconds in which that head is on the right path.

mod apples;
mod body;
mod cells;
mod head;
mod heading;
mod place;
mod second;

use itertools::{Itertools, chain};

pub use apples::Apples;
pub use body::{Body, Habit};
pub use cells::{CellSet, Marks, Store};
pub use head::{Course, Head, Position};
pub use heading::Compass;
pub use place::Place;

use super::outline::Outline;
use super::probes::Probe;
use crate::game::Cell;
use cells::Sequence;
use place::Places;
use second::Second;

pub struct Roles {
    pub head: Head,
    /// What holds a cell before the head enters it, or holds the head too.
    pub next_cells: Vec<Position>,
    /// The best first.
    pub bodies: Vec<Body>,
    pub apples: Option<Apples>,
    pub compass: Option<Compass>,
    pub clock: Option<Place>,
    /// A second's step is reached once more with the head on the fatal cell, as in a recursion.
    pub enters_fatal_cell: bool,
}

impl Roles {
    /// None unless the head is sure.
    pub fn find(outline: &Outline, probes: &[Probe]) -> Option<Self> {
        let places = Places::of(&probes.iter().map(|probe| &probe.trace).collect_vec());
        let some_moments = probes.iter().flat_map(|Probe { trace, .. }| {
            (1..=4).map(|part| trace.moment(trace.end() * part / 4))
        });
        let sequences = Sequence::all(&places, &some_moments.collect_vec());
        let positions = head::positions(&places, &sequences, probes);
        let head = head::find(outline, &positions, probes)?;

        let courses = probes.iter().map(|probe| head.course(&probe.trace)).collect_vec();
        let seconds = probes.iter().zip(&courses).flat_map(|(Probe { right, trace }, course)| {
            let finished =
                (course.ends.len() - usize::from(course.ends_with_trace)).min(right.answer());
            let numbers =
                (0..finished).take_while(|&number| course.cells[number] == right.path[number]);
            numbers.map(move |number| Second {
                number,
                moment: trace.moment(course.ends[number]),
                right,
                course,
            })
        });
        let seconds = seconds.collect_vec();
        let bodies = body::find(&places, &sequences, &seconds);
        // Two counters can follow a straight leg, and so can the tail of a snake that starts too long.
        let is_end_of_body = matches!(head.position.pair, head::Pair::Item(..));
        let has_body = bodies.first().is_some_and(|body| body.fit > 0 || !is_end_of_body);
        if !head.is_proven && !has_body && (is_end_of_body || !courses.iter().any(Course::has_turn))
        {
            return None;
        }
        let next_cells = positions
            .into_iter()
            .filter(|position| holds_each_new_head(position, &seconds, head.leads))
            .filter(|position| head.is_proven || position.looks_like_a_cell(outline))
            .collect_vec();
        let movers = chain!([&head.position], &next_cells)
            .flat_map(Position::places)
            .map(|place| place.variable);
        let movers = movers.unique().collect_vec();
        let is_at_fatal_cell = |(probe, course): (&Probe, &Course)| {
            let finished = course.ends.len() - usize::from(course.ends_with_trace);
            finished == probe.right.answer() + 1 && course.cells == probe.right.path
        };
        let mut roles = Self {
            apples: apples::find(&places, &sequences, &seconds, bodies.first()),
            compass: None,
            clock: clock(outline, &places, probes, &seconds),
            enters_fatal_cell: probes
                .iter()
                .zip(&courses)
                .filter(|&pair| is_at_fatal_cell(pair))
                .count()
                > 2,
            head,
            next_cells,
            bodies,
        };
        if roles.starts_down(probes, &courses) {
            roles.swap_axes();
        }
        let courses = probes.iter().map(|probe| roles.head.course(&probe.trace)).collect_vec();
        roles.compass = heading::find(outline, &places, probes, &courses, &movers);
        Some(roles)
    }

    /// A snake that starts heading down follows the first leg too, with rows taken for columns. It
    /// then seems to have two faults: its turns are mirrored, and its apples are transposed.
    fn starts_down(&self, probes: &[Probe], courses: &[Course]) -> bool {
        let (Some(apples), Probe { right, trace }) = (&self.apples, &probes[0]) else {
            return false;
        };
        let Some(&start) = courses[0].ends.first() else { return false };
        let transposed =
            right.apples(0).iter().map(|cell| Cell::new(cell.column, cell.row)).collect();
        let leaves_first_row =
            |course: &Course| course.cells.iter().map(|cell| cell.row).find(|&row| row != 1);
        // The last probe turns left at first, and so does no other.
        let turns_down = courses.last().and_then(leaves_first_row) == Some(2);
        turns_down && apples.cells.read(trace.moment(start), right.size()) == transposed
    }

    fn swap_axes(&mut self) {
        let positions = chain!([&mut self.head.position], &mut self.next_cells)
            .map(|position| &mut position.axes);
        let bodies = self.bodies.iter_mut().map(|body| &mut body.cells.axes);
        let apples = self.apples.iter_mut().map(|apples| &mut apples.cells.axes);
        chain!(positions, bodies, apples).for_each(|axes| axes.is_swapped ^= true);
    }

    /// The variables that are followed, the body first.
    pub fn places(&self) -> Vec<&Place> {
        let bodies = self.bodies.iter().flat_map(|body| body.cells.inputs());
        let apples = self.apples.iter().flat_map(|apples| apples.cells.places());
        let compass = self.compass.iter().flat_map(|compass| &compass.places);
        chain!(bodies, apples, self.head.position.places(), compass, &self.clock).unique().collect()
    }
}

/// Two numbers that, nearly whenever they change, come to hold the cell that the head has entered.
fn holds_each_new_head(position: &Position, seconds: &[Second], head_leads: bool) -> bool {
    let changed = seconds
        .iter()
        .filter(|second| position.read(second.moment) != position.read(second.before()));
    let (mut right, mut wrong) = (0, 0);
    for second in
        changed.filter(|_| !head_leads && matches!(position.pair, head::Pair::Numbers(..)))
    {
        *(if position.read(second.moment) == Some(second.head()) {
            &mut right
        } else {
            &mut wrong
        }) += 1;
    }
    right >= 4 && wrong * 10 <= right
}

/// A number that mostly rises by one each second, and that the program ends with.
fn clock(
    outline: &Outline,
    places: &Places,
    probes: &[Probe],
    seconds: &[Second],
) -> Option<Place> {
    const LAST_STEPS: usize = 4;
    let last_steps = probes
        .iter()
        .flat_map(|Probe { trace, .. }| trace.steps(0..trace.end()).rev().take(LAST_STEPS));
    let gives_answer = |step: &&crate::watch::outline::Step| {
        ["print", "cout", "return", "log", "write"]
            .iter()
            .any(|word| step.node.text().contains(word))
            && step.node.role() == crate::source::Role::Other
    };
    let named = last_steps
        .map(|(_, step)| &outline.steps[step])
        .filter(gives_answer)
        .flat_map(|step| &step.mentions)
        .collect_vec();
    let rises = |place: &Place| {
        let rising = seconds.iter().filter(|second| {
            place.number(second.before()).map(|time| time.saturating_add(1))
                == place.number(second.moment)
        });
        rising.filter(|second| place.number(second.moment).is_some()).count()
    };
    let later = seconds.iter().filter(|second| second.number > 0).count();
    let likely = places
        .scalars
        .iter()
        .map(|place| (place, rises(place)))
        .filter(|(place, count)| *count * 10 >= later * 7 && named.contains(&&place.variable));
    likely.rev().max_by_key(|&(_, count)| count).map(|(place, _)| place.clone())
}
