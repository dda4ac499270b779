//! The seven rules of the checklist, and a program's marks in them.

use crate::mistakes::Observation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Output,
    Walls,
    Turns,
    FinalRun,
    Body,
    Apples,
    Limits,
}

impl Rule {
    /// In the order in which a student is led through them.
    pub const ALL: [Self; 7] = [
        Self::Output,
        Self::Walls,
        Self::Turns,
        Self::FinalRun,
        Self::Body,
        Self::Apples,
        Self::Limits,
    ];

    /// Scripts depend on it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Output => "output",
            Self::Walls => "walls",
            Self::Turns => "turns",
            Self::FinalRun => "final-run",
            Self::Body => "body",
            Self::Apples => "apples",
            Self::Limits => "limits",
        }
    }
}

#[derive(Clone, Default)]
pub enum Mark {
    Kept,
    /// With a game that the program fails for it.
    Broken(Observation),
    /// It cannot be told while another rule is broken.
    #[default]
    NotReached,
}

impl Mark {
    pub fn is_kept(&self) -> Option<bool> {
        match self {
            Self::Kept => Some(true),
            Self::Broken(_) => Some(false),
            Self::NotReached => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Checklist {
    marks: [Mark; 7],
    /// It answers the samples rightly, and no straight run into the wall.
    pub knows_only_samples: bool,
}

impl Checklist {
    pub fn all_kept() -> Self {
        Self { marks: Rule::ALL.map(|_| Mark::Kept), ..Self::default() }
    }

    pub fn mark(&self, rule: Rule) -> &Mark {
        &self.marks[rule as usize]
    }

    pub(super) fn set(&mut self, rule: Rule, mark: Mark) {
        self.marks[rule as usize] = mark;
    }

    /// For a machine that is slower than a judge, where a passed limit in a large game proves nothing.
    pub fn doubt_passed_limits(&mut self) {
        if matches!(self.mark(Rule::Limits), Mark::Broken(seen) if seen.reply.is_over_limit()) {
            self.set(Rule::Limits, Mark::NotReached);
        }
    }

    pub fn broken(&self) -> Vec<(Rule, &Observation)> {
        let with_game =
            |rule| if let Mark::Broken(seen) = self.mark(rule) { Some((rule, seen)) } else { None };
        Rule::ALL.into_iter().filter_map(with_game).collect()
    }

    pub fn score(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_kept() == Some(true)).count()
    }
}
