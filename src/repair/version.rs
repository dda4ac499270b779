//! A source after some edits, and how good a fix it would be.

use itertools::Itertools;

use super::candidates::Step;
use super::diff::Diff;
use super::goal::Standing;
use crate::machine::Runnable;
use crate::remedies::{Kind, enlarge_array};
use crate::source::Source;

/// The size of a general edit of three words or signs.
const SMALL_EDIT: usize = 20;

pub struct Version<B> {
    pub source: Source,
    pub steps: Vec<Step>,
    pub runnable: Runnable<B>,
    pub standing: Standing,
    pub rank: Rank,
}

/// The lower is what a tutor would rather write.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub steps: usize,
    pub is_not_telling: bool,
    /// It adds or removes lines, or makes room, which may only make up for a faulty line.
    pub is_not_in_place: bool,
    size: usize,
}

impl Rank {
    pub fn of(diff: &Diff, steps: &[Step]) -> Self {
        let kinds = steps.iter().map(|step| step.remedy.kind);
        // An edit for a known slip is likelier than a smaller one that happens to pass.
        let weight = kinds.clone().map(|kind| match kind {
            Kind::Telling | Kind::Classic => 1,
            Kind::General => 5,
            Kind::Wide => 8,
        });
        let enlarges = steps.iter().any(|step| step.remedy == &enlarge_array::REMEDY);
        Self {
            steps: steps.len(),
            is_not_telling: kinds.clone().all(|kind| kind != Kind::Telling),
            is_not_in_place: enlarges || !diff.is_in_place(),
            size: diff.size() * weight.max().unwrap_or(1),
        }
    }
}

impl<B> Version<B> {
    pub fn is_classic(&self) -> bool {
        self.steps.iter().all(|step| step.remedy.kind <= Kind::Classic)
    }

    /// Otherwise a simpler fix is looked for, before this one is offered.
    pub fn is_convincing(&self) -> bool {
        let is_small = self.rank.steps == 1 && self.rank.size <= SMALL_EDIT;
        self.is_classic() || (is_small && !self.rank.is_not_in_place)
    }

    /// For each step that the later ones do not touch, the text and the steps without it.
    pub fn with_a_step_undone(&self, original: &str) -> Vec<(String, Vec<Step>)> {
        let mut text = original.to_owned();
        let undone = (0..self.steps.len()).filter_map(|index| {
            let undoing = self.steps[index].edit.undoing(&text);
            text = self.steps[index].edit.apply(&text);
            let mut later = self.steps[index + 1..].iter();
            let undoing = later.try_fold(undoing, |undoing, step| undoing.following(&step.edit))?;
            let others = [&self.steps[..index], &self.steps[index + 1..]].concat();
            Some((undoing.apply(&self.source.text), others))
        });
        undone.collect_vec()
    }
}
