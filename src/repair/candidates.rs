//! The edited texts to try, made a few at a time, since all at once could fill the memory.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::Peekable;
use std::vec;

use crate::machine::{Error, Machine};
use crate::remedies::{Kind, Remedy};
use crate::source::{Edit, Source};

/// A source after some edits.
#[derive(Clone)]
pub struct Edited {
    pub source: Source,
    pub remedies: Vec<&'static Remedy>,
}

pub struct Candidates<'a> {
    from: &'a Edited,
    edits: Peekable<vec::IntoIter<(&'static Remedy, Edit)>>,
    /// Of each text so far, so that none is tried twice.
    hashes: HashSet<u64>,
    hasher: RandomState,
    pub taken: usize,
}

impl<'a> Candidates<'a> {
    /// In the order of the remedies, but those near a suspect line first.
    pub fn new(
        machine: &impl Machine,
        from: &'a Edited,
        remedies: &[&'static Remedy],
        suspect_lines: &[usize],
    ) -> Result<Self, Error> {
        let code = from.source.code();
        let mut edits = Vec::new();
        for &remedy in remedies {
            machine.may_go_on()?;
            edits.extend(remedy.all_edits(code).into_iter().map(|edit| (remedy, edit)));
        }
        let is_near = |line: usize| suspect_lines.iter().any(|suspect| suspect.abs_diff(line) <= 2);
        edits.sort_by_cached_key(|(remedy, edit)| {
            remedy.kind != Kind::Telling && !edit.lines(code).any(is_near)
        });
        let edits = edits.into_iter().peekable();
        let hasher = RandomState::new();
        let hashes = HashSet::from([hasher.hash_one(&code.text)]);
        Ok(Self { from, edits, hashes, hasher, taken: 0 })
    }

    pub fn is_empty(&mut self) -> bool {
        while let Some((_, edit)) = self.edits.peek() {
            if !self.hashes.contains(&self.hasher.hash_one(edit.apply(&self.from.source.text))) {
                return false;
            }
            self.edits.next();
        }
        true
    }

    pub fn take(&mut self, most: usize) -> Vec<Edited> {
        let mut batch = Vec::new();
        while batch.len() < most
            && let Some((remedy, edit)) = self.edits.next()
        {
            let source = self.from.source.edited(&edit);
            if self.hashes.insert(self.hasher.hash_one(&source.text)) {
                batch.push(Edited {
                    source,
                    remedies: [&self.from.remedies[..], &[remedy]].concat(),
                });
            }
        }
        self.taken += batch.len();
        batch
    }
}
