//! The ways in which programs keep cells: as a sequence, as marks on a grid, or as keys of a map.

use itertools::{Itertools, iproduct};

use super::place::{Place, Places};
use crate::game::Cell;
use crate::watch::probes::Cells;
use crate::watch::trace::Moment;
use crate::watch::value::Value;

/// How a program numbers a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Axes {
    /// What it calls the first row.
    pub base: i64,
    /// The column comes first.
    pub is_swapped: bool,
}

impl Axes {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        iproduct!([false, true], [0, 1]).map(|(is_swapped, base)| Self { base, is_swapped })
    }

    pub fn cell(self, first: i64, second: i64) -> Option<Cell> {
        let (row, column) = if self.is_swapped { (second, first) } else { (first, second) };
        // A variable that was never set may hold any number.
        let counted =
            |number: i64| i16::try_from(number.checked_sub(self.base - 1)?).ok().map(i32::from);
        Some(Cell::new(counted(row)?, counted(column)?))
    }

    /// The program's own two numbers for it.
    pub fn numbers(self, cell: Cell) -> [i64; 2] {
        let [row, column] = [cell.row, cell.column].map(|number| i64::from(number) - 1 + self.base);
        if self.is_swapped { [column, row] } else { [row, column] }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sequence {
    /// Each item has its cell's two numbers, after that many others.
    Items(Place, usize),
    /// One list for each of the two numbers.
    Parallel(Place, Place),
    /// Each item is one number, such as `row * n + column`.
    Packed(Place, Width),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    /// The board's size and this much more.
    Size(i64),
    Fixed(i64),
}

const WIDTHS: [Width; 5] =
    [Width::Size(0), Width::Size(1), Width::Fixed(100), Width::Fixed(101), Width::Fixed(1000)];

impl Sequence {
    /// `moments` are a few at which the lists are likely to hold something.
    pub fn all(places: &Places, moments: &[Moment]) -> Vec<Self> {
        let mut sequences = Vec::new();
        let mut of_numbers = Vec::new();
        for place in &places.lists {
            let values = moments.iter().map(|&moment| place.read(moment)).collect_vec();
            let items = values.iter().filter_map(Value::items).flatten();
            let most = items.clone().take(200).map(|item| item.numbers().len()).max().unwrap_or(0);
            sequences.extend((2..=most.min(3)).map(|count| Self::Items(place.clone(), count - 2)));
            if most == 1
                && items.clone().all(|item| item.number().is_some())
                && !values.iter().all_equal()
            {
                of_numbers.push(place);
            }
        }
        sequences.extend(
            iproduct!(&of_numbers, WIDTHS)
                .map(|(&place, width)| Self::Packed(place.clone(), width)),
        );
        let pairs =
            of_numbers.into_iter().array_combinations().filter(|[one, other]| one.is_beside(other));
        sequences.extend(pairs.map(|[one, other]| Self::Parallel(one.clone(), other.clone())));
        sequences
    }

    pub fn place(&self) -> &Place {
        let (Self::Items(place, _) | Self::Parallel(place, _) | Self::Packed(place, _)) = self;
        place
    }

    pub fn places(&self) -> Vec<&Place> {
        match self {
            Self::Items(place, _) | Self::Packed(place, _) => vec![place],
            Self::Parallel(one, other) => vec![one, other],
        }
    }

    pub fn length(&self, moment: Moment) -> usize {
        self.place().read(moment).items().map_or(0, <[Value]>::len)
    }

    pub fn cell(&self, moment: Moment, index: i64, axes: Axes) -> Option<Cell> {
        let item =
            |place: &Place| place.read(moment).items()?.get(usize::try_from(index).ok()?).cloned();
        match self {
            Self::Items(place, skipped) => cell_of(&item(place)?, *skipped, axes),
            Self::Parallel(one, other) => axes.cell(item(one)?.number()?, item(other)?.number()?),
            Self::Packed(place, width) => {
                let width = match *width {
                    Width::Size(more) => i64::from(moment.trace.size) + more,
                    Width::Fixed(width) => width,
                };
                let number = item(place)?.number()?;
                axes.cell(number / width, number % width)
            }
        }
    }
}

fn cell_of(item: &Value, skipped: usize, axes: Axes) -> Option<Cell> {
    let [first, second, ..] = *item.numbers().get(skipped..)? else { return None };
    axes.cell(first, second)
}

/// An index that a program works out from its variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Index {
    First,
    Last,
    /// That variable, and a number that is added to it.
    At(Place, i64),
}

impl Index {
    pub fn read(&self, moment: Moment, sequence: &Sequence) -> Option<i64> {
        match self {
            Self::First => Some(0),
            Self::Last => Some(sequence.length(moment) as i64 - 1),
            Self::At(place, more) => place.number(moment)?.checked_add(*more),
        }
    }
}

/// Which values of a grid or a map count.
#[derive(Clone, Debug, PartialEq)]
pub enum Marks {
    Only(Value),
    AllBut(Vec<Value>),
    /// Times above this variable and a number, or above the difference of two and a number.
    Above(Place, Option<Place>, i64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Store {
    Whole(Sequence),
    /// From one index to another.
    Between(Sequence, Index, Index),
    /// From an index, for a length that is a variable and a number, forward or else backward.
    Counted(Sequence, Index, Place, i64, bool),
    /// A grid, or a map from cells.
    Marked(Place, Marks),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CellSet {
    pub store: Store,
    pub axes: Axes,
}

impl CellSet {
    pub fn places(&self) -> Vec<&Place> {
        match &self.store {
            Store::Whole(sequence)
            | Store::Between(sequence, ..)
            | Store::Counted(sequence, ..) => sequence.places(),
            Store::Marked(place, _) => vec![place],
        }
    }

    /// Every variable that its cells depend on.
    pub fn inputs(&self) -> Vec<&Place> {
        let indexes = match &self.store {
            Store::Between(_, one, other) => vec![one, other],
            Store::Counted(_, index, ..) => vec![index],
            Store::Whole(_) | Store::Marked(..) => Vec::new(),
        };
        let mut places = self.places();
        places.extend(
            indexes.into_iter().filter_map(|index| {
                if let Index::At(place, _) = index { Some(place) } else { None }
            }),
        );
        match &self.store {
            Store::Counted(_, _, length, ..) => places.push(length),
            Store::Marked(_, Marks::Above(time, less, _)) => {
                places.extend([time].into_iter().chain(less))
            }
            Store::Whole(_) | Store::Between(..) | Store::Marked(..) => {}
        }
        places
    }

    /// Those on the board.
    pub fn read(&self, moment: Moment, size: i32) -> Cells {
        let mut cells = self.read_all(moment, size).unwrap_or_default();
        cells.retain(|cell| cell.is_on_board(size));
        cells
    }

    fn read_all(&self, moment: Moment, size: i32) -> Option<Cells> {
        let (sequence, first, last) = match &self.store {
            Store::Marked(place, marks) => {
                return marked(&place.read(moment), marks, moment, self.axes, size);
            }
            Store::Whole(sequence) => (sequence, 0, i64::MAX),
            Store::Between(sequence, one, other) => {
                (sequence, one.read(moment, sequence)?, other.read(moment, sequence)?)
            }
            Store::Counted(sequence, start, length, more, is_forward) => {
                let (start, rest) = (
                    start.read(moment, sequence)?,
                    length.number(moment)?.saturating_add(more - 1),
                );
                if *is_forward {
                    (sequence, start, start.saturating_add(rest))
                } else {
                    (sequence, start.saturating_sub(rest), start)
                }
            }
        };
        let indexes = first.max(0)..=last.min(sequence.length(moment) as i64 - 1);
        Some(indexes.filter_map(|index| sequence.cell(moment, index, self.axes)).collect())
    }
}

fn marked(grid: &Value, marks: &Marks, moment: Moment, axes: Axes, size: i32) -> Option<Cells> {
    let least = match marks {
        Marks::Above(time, less, more) => {
            let less = less.as_ref().map_or(Some(0), |less| less.number(moment))?;
            time.number(moment)?.saturating_sub(less).saturating_add(*more)
        }
        Marks::Only(_) | Marks::AllBut(_) => 0,
    };
    let counts = |value: &Value| match marks {
        Marks::Only(mark) => value == mark,
        Marks::AllBut(others) => value.is_scalar() && !others.contains(value),
        Marks::Above(..) => value.number().is_some_and(|time| time > least),
    };
    let mut cells = Cells::new();
    for_each_mark(grid, axes, size, |cell, value| cells.extend(counts(value).then_some(cell)));
    Some(cells)
}

/// The value on each cell of a grid, or of a map whose keys are cells.
pub fn for_each_mark(grid: &Value, axes: Axes, size: i32, mut take: impl FnMut(Cell, &Value)) {
    for (first, row) in (0..).zip(grid.items().unwrap_or_default()) {
        match row.items().unwrap_or_default() {
            [key, value] if key.numbers().len() == 2 && value.is_scalar() => {
                cell_of(key, 0, axes).into_iter().for_each(|cell| take(cell, value));
            }
            values => {
                let cells = (0..).map(|second| axes.cell(first, second));
                for (cell, value) in cells
                    .zip(values)
                    .filter(|(cell, _)| cell.is_some_and(|cell| cell.is_on_board(size)))
                {
                    cell.into_iter().for_each(|cell| take(cell, value.first_part()));
                }
            }
        }
    }
}

/// The values on a grid's cells, the commonest first. It is empty for any other list.
pub fn marks_on(place: &Place, moments: &[(Moment, i32)]) -> Vec<Value> {
    let mut marks = Vec::new();
    for &(moment, size) in moments {
        let grid = place.read(moment);
        let rows = grid.items().unwrap_or_default();
        let is_long = |row: &Value| row.items().is_some_and(|row| row.len() >= size as usize);
        let is_map =
            |row: &Value| matches!(row.items(), Some([key, _]) if key.numbers().len() == 2);
        if (rows.len() >= size as usize && is_long(&rows[1])) || rows.first().is_some_and(is_map) {
            for axes in Axes::all().take(2) {
                for_each_mark(&grid, axes, size, |_, value| {
                    marks.extend(value.is_scalar().then(|| value.clone()))
                });
            }
        }
    }
    let counts = marks.iter().counts();
    marks.iter().unique().sorted_by_key(|mark| std::cmp::Reverse(counts[mark])).cloned().collect()
}
