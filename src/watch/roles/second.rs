//! What the roles other than the head are fitted to.

use super::cells::CellSet;
use super::head::Course;
use crate::game::Cell;
use crate::watch::probes::Right;
use crate::watch::trace::Moment;

/// A second of a probe in which the head is where it should be.
pub struct Second<'a> {
    pub number: usize,
    pub moment: Moment<'a>,
    pub right: &'a Right,
    pub course: &'a Course,
}

impl<'a> Second<'a> {
    pub fn head(&self) -> Cell {
        self.right.path[self.number]
    }

    pub fn before(&self) -> Moment<'a> {
        Moment { at: self.course.ends[self.number.saturating_sub(1)], ..self.moment }
    }

    /// Whether the head's cell is in it at any time during this second or the next.
    pub fn is_put_into(&self, set: &CellSet) -> bool {
        let trace = self.moment.trace;
        let events =
            self.before().at..self.course.ends.get(self.number + 1).copied().unwrap_or(trace.end());
        let mut writes =
            set.places().into_iter().flat_map(|place| trace.writes_to(place.variable, &events));
        writes
            .any(|write| set.read(trace.moment(write.at), self.right.size()).contains(&self.head()))
    }
}
