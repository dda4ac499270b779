//! What each file of the catalogue provides: a [`Mistake`] and its [`Form`]s.

use std::fmt;
use std::sync::Arc;

use super::reply::Observation;
use super::rules::{Bound, Rules};
use crate::game::{Game, Problem};
use crate::remedies::Remedy;
use crate::source::Syntax;
use crate::text::{Lang, Phrase, phrase};

pub struct Mistake {
    /// Scripts depend on it, so it never changes.
    pub id: &'static str,
    /// A smallest game that the first form fails, with `/` for a line break.
    pub example: &'static str,
    /// One short sentence.
    pub what: Phrase,
    /// The rule of the game that it breaks.
    pub rule: Phrase,
    pub look_for: Phrase,
    /// The kinds of edit to try first, the likeliest first.
    pub remedies: &'static [&'static Remedy],
    /// If this alone fixes a program, the program has this mistake.
    pub proved_by: Option<&'static Remedy>,
    pub causes: &'static [UsualCause],
    /// Languages in which it cannot be made by accident.
    pub never_in: &'static [Syntax],
    /// The check sees it in what the program prints, so it is never inferred from replies.
    pub is_seen_in_output: bool,
    /// The likely forms, the commonest first. Users name one by its number, so new ones go last.
    pub forms: fn() -> Vec<Form>,
    /// For a mistake with too many forms to list.
    pub fitting: Option<Fitting>,
    /// Which form this is, in words: which wall, which turn. It is given that form's rules.
    pub detail: fn(&Rules, Lang) -> Option<String>,
    /// It speaks of the program's variables, of which replies give only a hint.
    pub detail_is_a_guess: bool,
}

/// The languages, texts of which the source must have one unless there are none, and the cause.
/// The texts are written without spaces.
pub type UsualCause = (&'static [Syntax], &'static [&'static str], Phrase);

/// Finds forms whose numbers are chosen to fit a program's replies.
pub struct Fitting {
    /// The forms that, added to these rules, account for every reply.
    pub to_all: fn(&Rules, &[&Observation]) -> Vec<Form>,
    /// A form that gives this one reply, for `baem explain`.
    pub to_one: fn(&Observation) -> Option<Form>,
    /// A fitted form as it plays this game, in letters and digits, for `--mistake ID=TEXT`.
    pub spell: fn(&Rules, &Game) -> Option<String>,
    pub parse: fn(&str) -> Option<Form>,
}

impl Mistake {
    /// For the fields that most mistakes do not need.
    pub const USUAL: Self = Self {
        id: "",
        example: "",
        what: phrase("", ""),
        rule: phrase("", ""),
        look_for: phrase("", ""),
        remedies: &[],
        proved_by: None,
        causes: &[],
        never_in: &[],
        is_seen_in_output: false,
        forms: Vec::new,
        fitting: None,
        detail: |_, _| None,
        detail_is_a_guess: false,
    };

    /// Whether replies alone may show it in a program of this language.
    pub fn can_be_inferred(&self, syntax: Option<Syntax>) -> bool {
        !self.is_seen_in_output && syntax.is_none_or(|syntax| !self.never_in.contains(&syntax))
    }

    pub fn example(&self) -> Game {
        built_in_game(self.example)
    }

    pub fn listed_forms(&'static self) -> Vec<Form> {
        (self.forms)().into_iter().map(|form| form.of(self)).collect()
    }

    pub fn typical_form(&'static self) -> Form {
        self.listed_forms().swap_remove(0)
    }

    pub fn fit_to_all(&'static self, base: &Rules, seen: &[&Observation]) -> Vec<Form> {
        let forms = self.fitting.iter().flat_map(|fitting| (fitting.to_all)(base, seen));
        forms.map(|form| form.of(self)).collect()
    }

    pub fn fit_to_one(&'static self, seen: &Observation) -> Option<Form> {
        Some((self.fitting.as_ref()?.to_one)(seen)?.of(self))
    }

    /// Whether programs with this mistake differ, so that the typical form is only an example.
    pub fn varies(&self) -> bool {
        self.fitting.is_some() || (self.forms)().len() > 1
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id)
    }
}

/// How much a form leaves unsaid. Of two models that fit, the less vague one is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vagueness {
    Exact,
    /// It has a number or a table that could be chosen to fit many programs.
    Adjustable,
    /// It is a more general mistake limited to some games, or leaves some games open.
    Partial,
    /// It indexes outside an array, after which almost any reply fits.
    OutOfBounds,
    /// It says only when the program goes wrong, and not what it then replies.
    OnlyWhen,
}

/// Whether a failure is evidence for a form, given everything that has been seen.
pub type IsEvidence = fn(&Observation, &[Observation]) -> bool;

#[derive(Clone)]
pub struct Form {
    /// None for a lookalike.
    pub mistake: Option<&'static Mistake>,
    change: Arc<dyn Fn(&mut Rules) + Send + Sync>,
    pub vagueness: Vagueness,
    /// How many walls or table entries it blames, so that no more are blamed than must be.
    pub wrong_parts: usize,
    pub boundary: Option<Boundary>,
    /// For a form that says only when it fails, and so predicts no failure by itself.
    pub is_evidence: Option<IsEvidence>,
}

/// A form that shows only once some quantity of the game passes a bound.
#[derive(Clone, Copy, Debug)]
pub struct Boundary {
    pub quantity: Quantity,
    pub bound: Bound,
    /// The replies so far allow no other bound of this shape.
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Quantity {
    Seconds,
    LastTurn,
}

impl Form {
    pub fn new(change: impl Fn(&mut Rules) + Send + Sync + 'static) -> Self {
        Self {
            mistake: None,
            change: Arc::new(change),
            vagueness: Vagueness::Exact,
            wrong_parts: 1,
            boundary: None,
            is_evidence: None,
        }
    }

    pub fn vague(self, vagueness: Vagueness) -> Self {
        Self { vagueness, ..self }
    }

    pub fn blaming(self, wrong_parts: usize) -> Self {
        Self { wrong_parts, ..self }
    }

    pub fn past(self, boundary: Boundary) -> Self {
        Self { boundary: Some(boundary), ..self }
    }

    pub fn known_only_by_when(self, is_evidence: IsEvidence) -> Self {
        Self { is_evidence: Some(is_evidence), ..self.vague(Vagueness::OnlyWhen) }
    }

    pub fn of(self, mistake: &'static Mistake) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    pub fn apply(&self, rules: &mut Rules) {
        (self.change)(rules);
    }

    /// The rules of a program with this form and no other.
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        self.apply(&mut rules);
        rules
    }

    pub fn detail(&self, lang: Lang) -> Option<String> {
        (self.mistake?.detail)(&self.rules(), lang)
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        self.mistake == other.mistake && self.rules() == other.rules()
    }
}

/// Only the rules that it changes.
impl fmt::Debug for Form {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [ours, right] = [self.rules(), Rules::default()].map(|rules| format!("{rules:?}"));
        let changed: Vec<&str> = ours.split(", ").filter(|part| !right.contains(part)).collect();
        write!(out, "{:?} {}", self.mistake, changed.join(", "))
    }
}

/// A game written in the source, with `/` for a line break.
pub fn built_in_game(text: &str) -> Game {
    let entries = crate::format::read(text.replace('/', "\n").as_bytes(), Problem::Boj3190);
    entries.expect("the tests read every built-in game").swap_remove(0).game
}
