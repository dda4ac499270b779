//! What a fix proves about the program that it fixes.

use super::Fix;
use crate::check::{Outcome, Report};
use crate::machine::Warning;
use crate::mistakes::{Mistake, catalogue};
use crate::remedies::{Kind, initialise};

impl Fix {
    /// Gives the report the names and the warning that this fix proves. Returns the names that it
    /// contradicts, which are taken out.
    pub fn correct(&self, report: &mut Report) -> Vec<&'static Mistake> {
        if self.remedies == [&initialise::REMEDY] {
            report
                .warnings
                .extend(self.diff.lines().first().map(|&line| Warning::ReadsUnset(line)));
        }
        let mut dropped = Vec::new();
        // Another edit may be one of many that pass, and says nothing against a name.
        let is_telling = self.remedies.iter().all(|used| used.kind == Kind::Telling);
        if let Some(naming) = report.naming_mut().filter(|_| is_telling) {
            let is_remedied = |mistake: &Mistake| {
                self.remedies.iter().any(|used| mistake.remedies.contains(used))
            };
            dropped = naming.keep_only(|form| form.mistake.is_some_and(is_remedied));
        }
        let named = report.mistakes();
        let is_proved = |mistake: &&Mistake| {
            mistake.proved_by.is_some_and(|remedy| self.remedies.contains(&remedy))
                && named.iter().all(|named| {
                    !mistake.proved_by.is_some_and(|remedy| named.remedies.contains(&remedy))
                })
        };
        // Beside names that cannot be told apart, it would pass for one more of them.
        if !report.is_ambiguous()
            && let Outcome::Failed(failure) = &mut report.outcome
        {
            failure.proved = catalogue::ALL.iter().copied().filter(is_proved).collect();
        }
        dropped
    }
}
