//! A variable, or a part of one, such as `snake.head.row`.

use std::rc::Rc;

use itertools::Itertools;

use crate::watch::outline::Outline;
use crate::watch::trace::{Moment, Trace};
use crate::watch::value::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub variable: usize,
    keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Key {
    Field(Rc<str>),
    Index(usize),
    /// The records that this field links, as a list.
    Chain(Rc<str>),
}

/// A list of at most this many items may be a cell or a heading, and not a collection.
const SHORT: usize = 3;
const DEEPEST: usize = 3;

impl Place {
    pub fn of(variable: usize) -> Self {
        Self { variable, keys: Vec::new() }
    }

    pub fn read(&self, moment: Moment) -> Value {
        self.keys.iter().fold(moment.value(self.variable), |value, key| match key {
            Key::Field(name) => field(&value, name).cloned().unwrap_or_default(),
            Key::Index(index) => {
                value.items().and_then(|items| items.get(*index)).cloned().unwrap_or_default()
            }
            Key::Chain(name) => {
                let first = Some(&value).filter(|first| matches!(first, Value::Record(_)));
                let links = std::iter::successors(first, |link| {
                    field(link, name).filter(|next| next.is_like(link))
                });
                Value::List(links.cloned().collect())
            }
        })
    }

    pub fn number(&self, moment: Moment) -> Option<i64> {
        self.read(moment).number()
    }

    /// Two plain variables, or two parts of one value.
    pub fn is_beside(&self, other: &Self) -> bool {
        match (self.keys.split_last(), other.keys.split_last()) {
            (Some((_, ours)), Some((_, theirs))) => {
                self.variable == other.variable && ours == theirs
            }
            (ours, theirs) => ours == theirs,
        }
    }

    pub fn depth(&self) -> usize {
        self.keys.len()
    }

    /// As the source would write it.
    pub fn name(&self, outline: &Outline) -> String {
        let keys = self.keys.iter().map(|key| match key {
            Key::Field(name) => format!(".{name}"),
            Key::Index(index) => format!("[{index}]"),
            Key::Chain(_) => String::new(),
        });
        let whole = outline.name(self.variable).to_owned() + &keys.collect::<String>();
        whole.strip_prefix("this.").unwrap_or(&whole).to_owned()
    }

    /// Its last name.
    pub fn bare_name(&self, outline: &Outline) -> String {
        let last = self
            .keys
            .iter()
            .rev()
            .find_map(|key| if let Key::Field(name) = key { Some(&**name) } else { None });
        last.unwrap_or(outline.name(self.variable)).to_owned()
    }

    fn with(&self, key: Key) -> Self {
        Self { variable: self.variable, keys: self.keys.iter().cloned().chain([key]).collect() }
    }

    fn add_parts(&self, value: &Value, places: &mut Places) {
        match value {
            Value::Unknown => {}
            Value::Number(_) | Value::Truth(_) | Value::Text(_) => {
                places.scalars.push(self.clone())
            }
            Value::List(items) => {
                places.lists.push(self.clone());
                let is_tuple = items.len() <= SHORT && items.iter().all(Value::is_scalar);
                places.scalars.extend(
                    (0..items.len()).filter(|_| is_tuple).map(|index| self.with(Key::Index(index))),
                );
            }
            Value::Record(fields) => {
                for (name, part) in fields.iter().filter(|_| self.depth() < DEEPEST) {
                    match part.is_like(value) {
                        true => places.lists.push(self.with(Key::Chain(name.clone()))),
                        false => self.with(Key::Field(name.clone())).add_parts(part, places),
                    }
                }
            }
        }
    }
}

fn field<'a>(record: &'a Value, name: &str) -> Option<&'a Value> {
    let Value::Record(fields) = record else { return None };
    fields.iter().find(|(own, _)| **own == *name).map(|(_, value)| value)
}

/// Every place that has held such a value, in the order of the source.
#[derive(Default)]
pub struct Places {
    pub scalars: Vec<Place>,
    pub lists: Vec<Place>,
}

impl Places {
    pub fn of(traces: &[&Trace]) -> Self {
        let mut places = Self::default();
        for variable in 0..traces.first().map_or(0, |trace| trace.writes.len()) {
            for write in traces.iter().flat_map(|trace| trace.writes[variable].iter().take(100)) {
                Place::of(variable).add_parts(&write.value, &mut places);
            }
        }
        let distinct =
            |all: Vec<Place>| all.into_iter().unique().sorted_by_key(Place::depth).collect();
        Self { scalars: distinct(places.scalars), lists: distinct(places.lists) }
    }
}
