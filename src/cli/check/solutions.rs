//! What to judge among one student's files.

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::path::PathBuf;

use html5gum::{Token, Tokenizer};
use itertools::Itertools;

use super::facts::Facts;
use super::listing::{Aside, Content, File, NOTHING};
use super::names;
use crate::cli::not_judged::NotJudged;
use crate::format::decode;
use crate::runner::languages;
use crate::source::{LARGEST_SOURCE, Syntax};

/// One of a student's files.
#[derive(Clone)]
pub struct Own<'a> {
    /// Its path, which starts with the student.
    pub name: String,
    pub file: &'a File,
}

impl Own<'_> {
    pub fn last_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }
}

pub struct Solution {
    pub place: PathBuf,
    /// The language that a text was taken for.
    pub guess: Option<Syntax>,
}

/// At least one: each program, or else the reason why there is none. Then whatever could not be read.
pub fn solutions<'a, 'b>(
    work: &'b [Own<'a>],
    aside: &mut Aside,
) -> Vec<(&'b Own<'a>, Result<Solution, NotJudged>)> {
    let as_it_is = |own: &'b Own<'a>| {
        let place = own.file.place().unwrap_or(&own.file.path).to_owned();
        (own, Ok(Solution { place, guess: None }))
    };
    let entries = entries(work);
    let texts = work.iter().filter(|own| own.file.is_work() && names::is_text(own.last_name()));
    // An IDE's untouched `main.py` may lie beside the real one.
    let has_program =
        entries.iter().filter_map(|own| own.file.facts()).any(|facts| facts.could_start);
    let texts =
        texts.filter(|_| !has_program).filter_map(|own| Some((own, program_in(own.file, aside)?)));
    let mut found = texts.collect_vec();
    if found.is_empty() {
        found.extend(entries.into_iter().map(as_it_is));
    }
    found.extend(work.iter().filter_map(|own| match &own.file.content {
        Content::Refused(why) => Some((own, Err(why.clone()))),
        Content::At(_) | Content::NotUnpacked | Content::PassedOver => None,
    }));
    if found.is_empty() {
        found.push(without_source(work));
    }
    found
}

/// The sources at which a program starts.
pub fn entries<'a, 'b>(work: &'b [Own<'a>]) -> Vec<&'b Own<'a>> {
    let mut sources = work.iter().filter_map(|own| Some((own, own.file.facts()?))).collect_vec();
    let names_of = |sources: &[(&'b Own, &Facts)], test: fn(&Facts) -> bool| -> HashSet<&'b str> {
        sources.iter().filter(|(_, facts)| test(facts)).map(|(own, _)| own.last_name()).collect()
    };
    let loads = |own: &Own, facts: &Facts, names: &HashSet<&str>| {
        facts.imports.iter().any(|name| name != own.last_name() && names.contains(&**name))
    };
    let all = names_of(&sources, |_| true);
    let whole = names_of(&sources, |facts| facts.could_start && facts.has_main_guard);
    // A test or a viewer may import the solution, which would then look like a mere part.
    sources.retain(|(own, facts)| {
        let name = own.last_name();
        let is_viewer =
            !facts.could_start && !names::names_the_task(name) && loads(own, facts, &whole);
        let is_test = names::is_test(name)
            && loads(own, facts, &all)
            && (name.contains('_') || loads(own, facts, &whole));
        !is_viewer && !is_test
    });
    let imported: HashSet<&str> = sources
        .iter()
        .flat_map(|(own, facts)| {
            facts.imports.iter().map(String::as_str).filter(|name| *name != own.last_name())
        })
        .collect();
    sources.retain(|(own, _)| own.file.is_work());
    prefer(&mut sources, |(own, _)| !imported.contains(own.last_name()));
    let starts = |(own, facts): &(&Own, &Facts)| {
        facts.could_start || (facts.is_script && loads(own, facts, &all))
    };
    if !prefer(&mut sources, starts) {
        prefer(&mut sources, |(own, _)| names::names_the_task(own.last_name()));
    }
    sources.into_iter().map(|(own, _)| own).collect()
}

/// Keeps only those that pass the test, if any does.
fn prefer<T>(all: &mut Vec<T>, test: impl Fn(&T) -> bool) -> bool {
    let has_any = all.iter().any(&test);
    all.retain(|one| !has_any || test(one));
    has_any
}

fn without_source<'a, 'b>(work: &'b [Own<'a>]) -> (&'b Own<'a>, Result<Solution, NotJudged>) {
    let handed_in = work.iter().filter(|own| own.file.is_work());
    let first = |test: fn(&str) -> bool| handed_in.clone().find(|own| test(own.last_name()));
    let listed = work.iter().filter(|own| !matches!(own.file.content, Content::PassedOver));
    let no_source = NotJudged::NoSource(listed.clone().map(Own::last_name).join(", "));
    let (own, why) = if let Some(own) = first(names::is_in_other_language) {
        (own, NotJudged::OtherLanguage(names::ending(own.last_name())))
    } else if let Some(own) = first(names::is_other_archive) {
        (own, NotJudged::OtherArchive)
    } else if let Some(own) = first(names::is_text)
        .filter(|_| handed_in.clone().all(|own| names::is_text(own.last_name())))
    {
        (own, NotJudged::TextIsNoProgram)
    } else if work.iter().all(|own| own.file.name() == NOTHING) {
        (&work[0], NotJudged::Empty)
    } else {
        (
            first(|name| !names::is_text(name)).or(listed.clone().next()).unwrap_or(&work[0]),
            no_source,
        )
    };
    (own, Err(why))
}

/// A text, or a course site's page of one, that is plainly a source.
fn program_in(file: &File, aside: &mut Aside) -> Option<Result<Solution, NotJudged>> {
    let mut bytes = Vec::new();
    fs::File::open(file.place()?).ok()?.take(LARGEST_SOURCE as u64).read_to_end(&mut bytes).ok()?;
    let text = decode(&bytes);
    // Blackboard puts it into its receipt.
    let field = text
        .split_once("\nSubmission Field:")
        .and_then(|(_, rest)| rest.rsplit_once("\nComments:"));
    let text = match field {
        Some((page, _)) if page.trim_start().starts_with('<') => text_of(page),
        Some((plain, _)) => plain.trim_start().into(),
        None if names::ending(file.name()).starts_with("htm") => text_of(&text),
        None => text.to_string(),
    };
    let guess = Some(Syntax::of_program(&text)?);
    let language = languages::ALL.iter().find(|language| language.syntax == guess)?;
    let written = aside
        .new_file(language.extensions[0])
        .and_then(|place| fs::write(&place, text).map(|()| place));
    Some(written.map(|place| Solution { place, guess }).map_err(NotJudged::from))
}

/// Its code blocks if it has any, since a heading or a greeting may stand around them.
fn text_of(page: &str) -> String {
    let (mut all, mut code, mut is_code) = (String::new(), String::new(), false);
    for Ok(token) in Tokenizer::new(page) {
        let text = match &token {
            Token::String(text) => decode(text).replace('\u{A0}', " "),
            Token::StartTag(tag) if tag.name == b"br" => "\n".into(),
            Token::StartTag(tag) => {
                is_code |= tag.name == b"pre";
                continue;
            }
            Token::EndTag(tag) if tag.name == b"pre" => {
                is_code = false;
                code.push('\n');
                continue;
            }
            Token::EndTag(tag) if tag.name == b"p" || tag.name == b"div" => "\n".into(),
            // Canvas puts the student's name first.
            Token::EndTag(tag) if tag.name == b"h1" || tag.name == b"head" => {
                all.clear();
                continue;
            }
            _ => continue,
        };
        *(if is_code { &mut code } else { &mut all }) += &text;
    }
    if code.is_empty() { all } else { code }.trim().to_owned() + "\n"
}
