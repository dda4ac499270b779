//! Fixes a source that does not compile, where each error has an obvious edit.

use std::rc::Rc;
use std::time::Duration;

use itertools::{Itertools, chain};

use super::settling::confirming;
use super::{Diff, Fix, Gain, Repair, repair};
use crate::check::{Options, check};
use crate::format::is_invisible;
use crate::machine::{CompileError, Error, Limits, Machine, Program};
use crate::remedies::{add_import, respell};
use crate::source::{Code, Edit, Node, Role, Source, Syntax};

/// Each edit takes a build.
const MOST_BUILDS: usize = 8;

/// None if no obvious edit makes it compile. One that then fails a game gets the usual search.
pub async fn repair_compile_error<M: Machine>(
    machine: &Rc<M>,
    (source, error): (&Source, &CompileError),
    limits: Limits,
    options: &Options,
    time: Duration,
) -> Result<Option<Repair>, Error> {
    let attempt = async {
        let Some((edited, mut program)) = compiling(machine, source, error, limits).await? else {
            return Ok(None);
        };
        let diff = |new: &str| Diff { old: source.text.clone(), new: new.to_owned() };
        let report =
            check(&confirming(options, u32::MAX.into()), &mut program, &mut |_| {}).await?;
        if report.failure().is_none() {
            return Ok(Some(Repair::Fixed(Fix {
                diff: diff(&edited.text),
                games: report.runs,
                remedies: Vec::new(),
            })));
        }
        Ok(Some(match repair(&program, options, &report, time, &mut |_| {}).await? {
            Repair::Fixed(fix) => Repair::Fixed(Fix {
                diff: diff(&fix.diff.new),
                games: fix.games,
                remedies: Vec::new(),
            }),
            _ => Repair::Partial { diff: diff(&edited.text), gain: Gain::Compiles },
        }))
    };
    match attempt.await {
        Err(Error::OutOfTime | Error::Unable(_)) => Ok(None),
        result => result,
    }
}

async fn compiling<M: Machine>(
    machine: &Rc<M>,
    source: &Source,
    error: &CompileError,
    limits: Limits,
) -> Result<Option<(Source, Program<M>)>, Error> {
    let (mut source, mut error) = (source.clone(), error.clone());
    let mut edits = obvious(&source, &error).into_iter();
    for _ in 0..MOST_BUILDS {
        let Some(edited) = edits.next().map(|edit| source.edited(&edit)) else { break };
        let later = match Program::build(machine, &edited, limits).await? {
            Ok(program) => return Ok(Some((edited, program))),
            Err(rejected) => rejected.error,
        };
        let added = edited.text.lines().count().saturating_sub(source.text.lines().count());
        let is_gone = |((line, text), (later_line, later_text)): ((usize, &str), (usize, &str))| {
            // Java finds an unknown name only once every line can be parsed.
            let is_parsed = text.contains("expected") && later_text.contains("find symbol");
            is_parsed
                || later_line > line + added
                || (added > 0 && (later_text != text || later.names() != error.names()))
        };
        if error.first().zip(later.first()).is_some_and(is_gone) {
            edits = obvious(&edited, &later).into_iter();
            (source, error) = (edited, later);
        }
    }
    Ok(None)
}

/// For the first error.
fn obvious(source: &Source, error: &CompileError) -> Vec<Edit> {
    let code = source.code();
    if source.syntax.is_none() || code.excess.is_some() {
        return Vec::new();
    } else if error.invisible.is_some() {
        return vec![without_invisible(code)];
    }
    let Some((line, text)) = error.first() else { return Vec::new() };
    let names = error.names();
    let says = |words: &[&str]| words.iter().any(|words| text.contains(words));
    if says(&["redeclared", "redefinition", "is ambiguous"]) {
        return names.first().and_then(|name| renamed(code, name)).into_iter().collect();
    }
    let mark = if code.syntax == Syntax::Python { ":" } else { ";" };
    let is_missing = says(&["expected"]) && says(&[";", "':'", "initializer"]);
    if is_missing {
        return line_ends(code, line).map(|last| Edit::around(last, "", mark)).collect();
    }
    let is_unknown = says(&[
        "declared",
        "find symbol",
        "name a type",
        "unknown type",
        "no member",
        "no template",
        "not a member",
    ]);
    // GCC names the class before the member.
    let Some(&name) = names.get(usize::from(says(&["has no member"]))).filter(|_| is_unknown)
    else {
        return Vec::new();
    };
    chain!(add_import::for_names(code, &|used| used == name), respell::respelt(code, name))
        .collect()
}

/// The last words before that line and on it, since compilers name either.
fn line_ends(code: &Code, line: usize) -> impl Iterator<Item = Node<'_>> {
    let words = code
        .nodes()
        .filter(|word| word.is_leaf() && !word.text().is_empty() && word.role() != Role::Comment);
    let ends = [line.saturating_sub(1), line]
        .map(|line| words.clone().take_while(|word| word.line() <= line).last());
    ends.into_iter().flatten().dedup().filter(|last| ![";", "{", ":"].contains(&last.text()))
}

fn without_invisible(code: &Code) -> Edit {
    let lines = code.invisible_characters().into_iter().map(|(line, _)| line).collect_vec();
    let found = code
        .text
        .char_indices()
        .filter(|&(at, mark)| is_invisible(mark) && lines.contains(&code.line_at(at)));
    found
        .map(|(at, mark)| {
            Edit::of_range(at..at + mark.len_utf8(), if mark.is_whitespace() { " " } else { "" })
        })
        .collect()
}

/// A variable whose name the library has too.
fn renamed(code: &Code, name: &str) -> Option<Edit> {
    let is_free = |new: &String| !code.nodes().any(|node| node.text() == new);
    let new = chain!((name == "time").then(|| "seconds".to_owned()), [format!("my_{name}")])
        .find(is_free)?;
    let uses =
        code.with_role(Role::Name).filter(|node| node.text() == name && !node.is_field("function"));
    Some(uses.map(|node| Edit::replace(node, &new)).collect())
}
