//! Finds the variable that holds the apples.

use itertools::{Itertools, chain, iproduct};

use super::body::Body;
use super::cells::{Axes, CellSet, Marks, Sequence, Store, marks_on};
use super::place::Places;
use super::second::Second;

#[derive(Clone, Debug)]
pub struct Apples {
    pub cells: CellSet,
    /// An apple goes at the start of the second after it is eaten.
    pub is_late: bool,
}

pub fn find(
    places: &Places,
    sequences: &[Sequence],
    seconds: &[Second],
    body: Option<&Body>,
) -> Option<Apples> {
    let starts = seconds.iter().filter(|second| second.number == 0).collect_vec();
    let moments = starts.iter().map(|second| (second.moment, second.right.size())).collect_vec();
    let marked = places.lists.iter().flat_map(|place| {
        let marks = marks_on(place, &moments).into_iter().take(5);
        marks.map(|mark| Store::Marked(place.clone(), Marks::Only(mark)))
    });
    let stores = chain!(marked, sequences.iter().cloned().map(Store::Whole)).collect_vec();
    let sets = iproduct!(stores, Axes::all()).map(|(store, axes)| CellSet { store, axes });
    let holds = |set: &CellSet, second: &Second, then: usize| {
        set.read(second.moment, second.right.size()) == second.right.apples(then)
    };
    let sets = sets.filter(|set| {
        starts.iter().filter(|start| !holds(set, start, 0)).count() <= starts.len() / 4
    });
    let scored = iproduct!(sets.collect_vec(), [false, true]).map(|(cells, is_late)| {
        let fits = seconds
            .iter()
            .filter(|second| holds(&cells, second, second.number.saturating_sub(is_late.into())));
        (fits.count(), Apples { cells, is_late })
    });
    let (_, mut apples) = scored.collect_vec().into_iter().rev().max_by_key(|(fits, _)| *fits)?;
    let Some(body) = body else { return Some(apples) };

    // A program finds its apples where its snake grows, which may not be where it has put them.
    let grows = |second: &Second| {
        let length = |number| {
            body.read(second.moment.trace, second.course, number, second.right.size())
                .map(|cells| cells.len().max(1))
        };
        length(second.number) > length(second.number - 1)
    };
    let later = seconds.iter().filter(|second| second.number > 0).collect_vec();
    let misses = |axes: Axes| {
        let set = CellSet { axes, ..apples.cells.clone() };
        let finds = |second: &Second| {
            set.read(second.before(), second.right.size()).contains(&second.head())
        };
        later.iter().filter(|second| finds(second) != grows(second)).count()
    };
    let Axes { base, is_swapped } = apples.cells.axes;
    let others = [(base, !is_swapped), (base - 1, is_swapped), (base + 1, is_swapped)]
        .map(|(base, is_swapped)| Axes { base, is_swapped });
    if misses(apples.cells.axes) > 2 && later.iter().any(|second| grows(second)) {
        apples.cells.axes =
            others.into_iter().find(|&axes| misses(axes) == 0).unwrap_or(apples.cells.axes);
    }
    // A copy of the input that the game never changes says nothing, unless its apples feed twice.
    let is_used = |second: &&Second| {
        apples.cells.read(second.before(), second.right.size()).contains(&second.head())
            && !grows(second)
    };
    let is_left = |second: &&Second| {
        is_used(second) && !second.right.apples(second.number - 1).contains(&second.head())
    };
    (!later.iter().any(is_left)).then_some(apples)
}
