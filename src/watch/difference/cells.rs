//! From a cell that is wrongly body, or wrongly not, back to the second in which that began.

use super::{Difference, Fact};
use crate::game::Cell;
use crate::watch::following::Following;
use crate::watch::probes::Cells;
use crate::watch::roles::{Body, Store};

impl Following<'_> {
    /// Why a body has that cell, or lacks it, when the head comes to it in that second.
    pub fn body_fault(&self, second: usize, cell: Cell, is_extra: bool) -> Option<Difference> {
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
