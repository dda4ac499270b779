//! Where in a source to edit first, and with what, from what is known of its failure.

use itertools::{Itertools, chain};

use crate::check::{Extra, Failure, Report};
use crate::machine::{Execution, Objection};
use crate::remedies::{self, Kind, Remedy};
use crate::source::{Code, Edit, Source};
use crate::watch::Watched;

/// In the words of Python, Java, Node, the C++ library and the sanitizers.
const OVERFLOWS: [&str; 8] = [
    "index out of range",
    "IndexOutOfBounds",
    "properties of undefined",
    "out_of_range",
    "size()",
    "out of bounds",
    "buffer-overflow",
    "insufficient space",
];

#[derive(Clone, Default)]
pub struct Aim {
    /// Those of the named mistakes.
    pub named: Vec<&'static Remedy>,
    /// An index was seen past the end of an array.
    pub has_overflow: bool,
    /// Those that the wrong variable is in, and those that a test, a crash or a tool points to.
    blamed: Vec<usize>,
    /// In the second that went wrong.
    ran: Vec<usize>,
}

/// Edits are tried in these rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// The classic edits for a named mistake.
    Named,
    /// All other classic edits, and general ones that suit a name or a blamed line.
    Likely,
    /// The other general edits.
    Possible,
    /// Wide edits on a blamed line.
    Unlikely,
    Rest,
}

impl Aim {
    /// For the user's own source.
    pub fn of(source: &Source, report: &Report, failure: &Failure) -> Self {
        let naming = failure.diagnosis.naming.iter();
        let forms = naming.flat_map(|naming| chain!(&naming.certain, &naming.alternatives));
        let mistakes = chain!(
            failure.extras.iter().filter_map(Extra::mistake),
            forms.filter_map(|form| form.mistake)
        );
        let unnamed = failure.extras.iter().filter_map(|extra| match extra {
            Extra::Flood => Some(&remedies::remove_debugging::REMEDY),
            Extra::Input(_) => Some(&remedies::split_lines::REMEDY),
            _ => None,
        });
        let named = mistakes
            .flat_map(|mistake| mistake.remedies)
            .copied()
            .chain(unnamed)
            .unique()
            .collect();
        let mut aim = Self { named, ..Self::default() };
        aim.blamed.extend(failure.remarks.iter().map(|remark| remark.line));
        report.objection().inspect(|objection| aim.add_objection(objection));
        aim.add_run(source, failure.execution.as_ref(), failure.watched.as_ref());
        aim
    }

    /// For an edited source, whose lines have other numbers.
    pub fn without_lines(&self) -> Self {
        Self { blamed: Vec::new(), ran: Vec::new(), ..self.clone() }
    }

    pub fn add_objection(&mut self, Objection { line, what }: &Objection) {
        self.blamed.extend(line.map(|line| line as usize));
        self.has_overflow |= OVERFLOWS.iter().any(|words| what.contains(words));
    }

    pub fn add_run(
        &mut self,
        source: &Source,
        execution: Option<&Execution>,
        watched: Option<&Watched>,
    ) {
        if let Some(execution) = execution {
            self.blamed.extend(execution.lines_named(&source.name));
            self.has_overflow |= OVERFLOWS.iter().any(|words| execution.stderr.contains(words));
        }
        let Some(watched) = watched else { return };
        let causes = watched.difference.iter().flat_map(|difference| &difference.causes);
        self.blamed.extend(causes.chain(&watched.cause).flat_map(|cause| cause.lines()));
        let Some(difference) = &watched.difference else { return };
        let names =
            difference.variable.iter().flat_map(|variable| variable.name.split([',', ' ', '.']));
        let names = names.collect_vec();
        let mentions =
            source.code().nodes().filter(|node| node.is_leaf() && names.contains(&node.text()));
        self.blamed.extend(mentions.map(|node| node.line()));
        let activity = watched.activities().nth(difference.second);
        self.ran = activity.map(|activity| activity.lines.clone()).unwrap_or_default();
    }

    /// A larger array can hide any bad access, so it needs evidence.
    pub fn allows(&self, remedy: &'static Remedy) -> bool {
        let enlarging = [&remedies::enlarge_array::REMEDY, &remedies::enlarge_grid::REMEDY];
        !enlarging.contains(&remedy)
            || self.has_overflow
            || self.named.first().is_some_and(|first| enlarging.contains(first))
    }

    /// Its round, and its place in that round.
    pub fn order(&self, remedy: &'static Remedy, edit: &Edit, code: &Code) -> (Round, [bool; 3]) {
        let is_on = |lines: &[usize]| edit.lines(code).any(|line| lines.contains(&line));
        let [is_named, is_blamed] = [self.named.contains(&remedy), is_on(&self.blamed)];
        let round = match remedy.kind {
            Kind::Telling | Kind::Classic if is_named => Round::Named,
            Kind::Telling | Kind::Classic => Round::Likely,
            Kind::General if is_named || is_blamed => Round::Likely,
            Kind::General => Round::Possible,
            Kind::Wide if is_blamed => Round::Unlikely,
            Kind::Wide => Round::Rest,
        };
        (round, [remedy.kind > Kind::Classic, !is_blamed, !is_on(&self.ran)])
    }
}
