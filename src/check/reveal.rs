//! How much of a report a student is told.

/// Each step adds to those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    /// The verdict, the score, the smallest failing game and its right replay.
    Game,
    /// The program's own snake, and the second in which it first differs.
    Second,
    /// The checklist, and the mistake's name and rule.
    Rule,
    /// The variable, what to look for, and where.
    Line,
    #[default]
    Fix,
}
