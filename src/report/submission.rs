//! One solution's result, and whose it is.

use super::fix::Repaired;
use crate::check::{Report, Reveal};
use crate::repair::Fix;

pub struct Submission {
    /// As the user gave it.
    pub name: String,
    pub identity: Identity,
    pub result: Result<Judged, Unjudged>,
}

#[derive(Clone)]
pub struct Identity {
    pub student: String,
    /// The student and their own name for the file.
    pub label: String,
    /// The file's path without the folders above the class.
    pub short_name: String,
    /// Its page, in a folder of pages. None if the run was stopped before it.
    pub page_name: Option<String>,
    pub standing: Standing,
}

impl Identity {
    /// Where nothing says whose it is.
    pub fn of_file(short_name: String) -> Self {
        let (student, label) = (short_name.clone(), short_name.clone());
        Self { student, label, short_name, page_name: None, standing: Standing::Only }
    }
}

/// Among its student's solutions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Only,
    Newest,
    Replaced,
    /// There are others, and which is the newest cannot be told.
    Unclear,
}

impl Standing {
    /// Scripts depend on it.
    pub fn id(self) -> Option<&'static str> {
        match self {
            Self::Only => None,
            Self::Newest => Some("newest"),
            Self::Replaced => Some("replaced"),
            Self::Unclear => Some("unclear"),
        }
    }
}

pub struct Judged {
    pub report: Report,
    pub repaired: Option<Repaired>,
    /// None for a command.
    pub source: Option<String>,
}

/// Why there is no verdict.
#[derive(Clone)]
pub struct Unjudged {
    pub reason: String,
    /// For a row or a page, which names the file already.
    pub brief: String,
    /// For JSON, which is the same in both languages.
    pub in_english: String,
}

impl Judged {
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let repaired = self.repaired.as_ref().and_then(|repaired| repaired.revealing(reveal));
        Self { report: self.report.revealing(reveal), repaired, source: self.source.clone() }
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.repaired.as_ref()?.repair.fix()
    }
}

impl Submission {
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let result = self.result.as_ref().map(|judged| judged.revealing(reveal));
        let (name, identity) = (self.name.clone(), self.identity.clone());
        Self { name, identity, result: result.map_err(Unjudged::clone) }
    }

    pub fn judged(&self) -> Option<&Judged> {
        self.result.as_ref().ok()
    }
}
