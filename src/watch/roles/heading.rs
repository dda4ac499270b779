//! Finds the variable that holds the heading. What its values mean is read from the program's own moves.

use std::collections::HashMap;

use itertools::{Itertools, chain, iproduct};

use super::head::Course;
use super::place::{Place, Places};
use crate::game::Heading;
use crate::source::Role;
use crate::watch::outline::{Kind, Outline};
use crate::watch::probes::{Probe, heading_between};
use crate::watch::trace::Moment;
use crate::watch::value::Value;

#[derive(Clone, Debug)]
pub struct Compass {
    /// One variable, or a step for each axis.
    pub places: Vec<Place>,
    /// The turn is made at the start of the next second.
    pub is_late: bool,
    is_modulo_four: bool,
    meanings: HashMap<Vec<Value>, Heading>,
}

impl Compass {
    pub fn values(&self, moment: Moment) -> Vec<Value> {
        self.places.iter().map(|place| place.read(moment)).collect()
    }

    fn key(&self, moment: Moment) -> Vec<Value> {
        let reduced = |value: Value| {
            value
                .number()
                .filter(|_| self.is_modulo_four)
                .map_or(value, |number| Value::Number(number.rem_euclid(4)))
        };
        self.values(moment).into_iter().map(reduced).collect()
    }

    pub fn meaning(&self, moment: Moment) -> Option<Heading> {
        self.meanings.get(&self.key(moment)).copied()
    }
}

/// `movers` are the variables that hold the head or its next cell.
pub fn find(
    outline: &Outline,
    places: &Places,
    probes: &[Probe],
    courses: &[Course],
    movers: &[usize],
) -> Option<Compass> {
    let moves = probes.iter().zip(courses).flat_map(|(probe, course)| {
        let headings =
            course.cells.iter().tuple_windows().map_while(|(&from, &to)| heading_between(from, to));
        let ends = course.ends.iter().map(|&at| probe.trace.moment(at));
        headings.zip(ends.tuple_windows::<(_, _)>())
    });
    let moves = moves.collect_vec();
    let moving = moving_steps(probes, courses, movers);
    let steering = steering_variables(outline, &moving);
    let with = |places: Vec<Place>, is_late, is_modulo_four| {
        let mut compass = Compass { places, is_late, is_modulo_four, meanings: HashMap::new() };
        for &(heading, (before, after)) in &moves {
            let key = compass.key(if is_late { after } else { before });
            let is_known = !key.contains(&Value::Unknown);
            (is_known && *compass.meanings.entry(key).or_insert(heading) == heading)
                .then_some(())?;
        }
        compass.meanings.values().all_unique().then_some(compass)
    };
    let is_steering = |place: &Place| steering.contains(&place.variable);
    let headings = moves.iter().map(|(heading, _)| heading).unique().count();
    if headings < 2 {
        // It never turns. Then only the source tells: the heading is what the moves depend on.
        let is_turned = |place: &&Place| {
            let mut steps =
                outline.steps.iter().filter(|step| step.assigns.contains(&place.variable));
            steps.any(|step| step.node.is_within(Role::If) || step.node.is_within(Role::Loop))
        };
        let is_index = |place: &&Place| {
            moving
                .iter()
                .any(|&step| outline.steps[step].indexes().contains(outline.name(place.variable)))
        };
        let fixed = places.scalars.iter().filter(|place| {
            is_steering(place) && !movers.contains(&place.variable) && place.depth() == 0
        });
        let fixed = fixed
            .filter(|place| with(vec![(*place).clone()], false, false).is_some())
            .collect_vec();
        let indexes = fixed.iter().copied().filter(is_index).cloned().collect_vec();
        let found = if indexes.len() == 1 {
            indexes
        } else {
            fixed.into_iter().filter(is_turned).cloned().collect()
        };
        let first_turn = outline.steps.iter().find(|step| {
            step.node.is_within(Role::Loop)
                && found.iter().any(|place| step.assigns.contains(&place.variable))
        });
        let is_late = first_turn.zip(moving.first()).is_some_and(|(turn, &moved)| {
            turn.function() == outline.steps[moved].function()
                && turn.line() < outline.steps[moved].line()
        });
        return (1..=2).contains(&found.len()).then(|| with(found, is_late, false))?;
    }
    let single = chain!(&places.scalars, &places.lists).map(|place| vec![place.clone()]);
    let pairs = places
        .scalars
        .iter()
        .array_combinations()
        .filter(|[one, other]| one.is_beside(other) && is_steering(one) && is_steering(other));
    let all = chain!(single, pairs.map(|pair| pair.map(Place::clone).into())).collect_vec();
    let found = iproduct!(all, [false, true], [false, true])
        .filter_map(|(places, is_late, is_modulo_four)| with(places, is_late, is_modulo_four));
    // With few headings, a count of the turns would fit too.
    let found = found.filter(|compass| headings == 4 || compass.places.iter().all(is_steering));
    found.min_by_key(|compass| {
        let is_parameter = outline.variables.0[compass.places[0].variable]
            .node
            .ancestors()
            .take(3)
            .any(|outer| outer.kind().contains("parameter"));
        (
            compass.is_late,
            is_parameter,
            !is_steering(&compass.places[0]),
            compass.places.len(),
            compass.is_modulo_four,
        )
    })
}

/// Those that change the head or its next cell during the game.
fn moving_steps(probes: &[Probe], courses: &[Course], movers: &[usize]) -> Vec<usize> {
    let games = probes.iter().zip(courses).filter_map(|(probe, course)| {
        Some((&probe.trace, *course.ends.first()?..probe.trace.end()))
    });
    let writes = games.flat_map(|(trace, game)| {
        movers.iter().flat_map(move |&mover| trace.writes_to(mover, &game))
    });
    writes.filter_map(|write| write.by).sorted().dedup().collect()
}

/// Those that such a step names, or the test or the `switch` directly around it.
fn steering_variables(outline: &Outline, moving: &[usize]) -> Vec<usize> {
    let with_guard = moving.iter().flat_map(|&number| {
        let start = outline.steps[number].node.range().start;
        let around = outline.steps[..number]
            .iter()
            .rev()
            .find(|outer| outer.kind != Kind::Simple && outer.node.range().contains(&start));
        chain!(
            [&outline.steps[number]],
            around.filter(|outer| !matches!(outer.node.role(), Role::Loop | Role::Function))
        )
    });
    with_guard.flat_map(|step| &step.mentions).copied().unique().collect()
}
