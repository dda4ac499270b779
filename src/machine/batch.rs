//! Many edited sources as a few programs, since starting a compiler is most of a build.
//!
//! Edits within a function share one copy of the source, by a [`switch`]. In C++ each of the others
//! gets a copy in a namespace of its own, and in C and Java a build of its own. The program's
//! argument says which edit to run.

use itertools::{Itertools, chain};

use super::switch::{self, Variant, mark};
use super::{Error, Machine, NotBuilt, Order, Style, Unable};
use crate::source::{Code, Edit, Node, Role, Source, Syntax};

/// For each job.
pub const MOST_SOURCES: usize = 150;
/// Bytes of edits in one program. A larger one of Java is not analysed, and may not compile.
const MOST_OF_JAVA: usize = 30_000;
const MOST_OF_C: usize = 150_000;
/// A compiler names most of the edits that it refuses in the first try. Java's takes three.
const MOST_TRIES: usize = 6;
const CHOSEN: &str = "baem_edit";
const ALL_HEADERS: &str = "<bits/stdc++.h>";

pub struct Runnable<B> {
    pub binary: B,
    pub argument: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headers {
    Own,
    /// In place of `<bits/stdc++.h>`, which takes three times as long.
    OnlyUsed,
}

impl Headers {
    pub fn suits(self, source: &Source) -> bool {
        self == Self::Own || source.text.contains(ALL_HEADERS)
    }
}

enum Part<'a> {
    Switched(Variant),
    Whole(&'a Source),
}

/// One result for each edited form of `base`.
pub async fn build<M: Machine>(
    machine: &M,
    base: &Source,
    sources: &[Source],
    headers: Headers,
) -> Result<Vec<Result<Runnable<M::Binary>, NotBuilt>>, Error> {
    let unbuilt = || Err(NotBuilt::Unable(Unable::BatchRefused));
    let mut results = sources.iter().map(|_| unbuilt()).collect_vec();
    let mut parts = Vec::new();
    for source in sources {
        machine.may_go_on()?;
        parts.push(match Variant::of(base.code(), &source.text) {
            Some(variant) => Part::Switched(variant),
            None => Part::Whole(source),
        });
    }
    let mut batches = shared_out(base, &parts, machine.jobs());
    for _ in 0..MOST_TRIES {
        let with_program = |batch: Vec<usize>| match batch[..] {
            [index] if is_built_alone(base, &parts[index]) => Some((batch, sources[index].clone())),
            _ => program(base, &parts, &batch, headers).map(|text| (batch, base.with_text(&text))),
        };
        let programs = batches.drain(..).filter_map(with_program).collect_vec();
        let orders = programs.iter().map(|(_, source)| Order { source, style: Style::Quick });
        let builds = machine.build(&orders.collect_vec()).await?;
        for ((mut batch, program), built) in programs.into_iter().zip(builds) {
            let blamed = match &built.binary {
                Err(NotBuilt::Refused(errors)) if batch.len() > 1 => blamed_by(errors, &program),
                Ok(_) | Err(_) => batch.clone(),
            };
            let count = batch.len();
            for index in batch.extract_if(.., |index| blamed.contains(index)) {
                let argument = Some(index).filter(|_| !is_built_alone(base, &parts[index]));
                results[index] = built.binary.clone().map(|binary| Runnable { binary, argument });
            }
            // Where no message names an edit, halving finds it.
            let size = if batch.len() == count { count.div_ceil(2) } else { count };
            batches.extend(batch.chunks(size).map(<[usize]>::to_vec));
        }
    }
    Ok(results)
}

fn is_built_alone(base: &Source, part: &Part) -> bool {
    matches!(part, Part::Whole(source) if base.syntax != Some(Syntax::Cpp) && source.text != base.text)
}

/// The indexes of the parts for each program.
fn shared_out(base: &Source, parts: &[Part], jobs: usize) -> Vec<Vec<usize>> {
    let (alone, shared): (Vec<_>, Vec<_>) =
        (0..parts.len()).partition(|&index| is_built_alone(base, &parts[index]));
    let size = |index: usize| match &parts[index] {
        Part::Switched(variant) => variant.text.len() + 80,
        Part::Whole(source) => source.text.len(),
    };
    let most = if base.syntax == Some(Syntax::Java) { MOST_OF_JAVA } else { MOST_OF_C };
    let total: usize = shared.iter().map(|&index| size(index)).sum();
    let mut batches = vec![(0, Vec::new()); total.div_ceil(most).next_multiple_of(jobs)];
    for index in shared {
        if let Some((bytes, batch)) = batches.iter_mut().min_by_key(|(bytes, _)| *bytes) {
            *bytes += size(index);
            batch.push(index);
        }
    }
    let shared = batches.into_iter().map(|(_, batch)| batch).filter(|batch| !batch.is_empty());
    chain!(shared, alone.into_iter().map(|index| vec![index])).collect()
}

/// A note may suggest a name from another edit, and does not blame that one.
fn blamed_by(errors: &str, program: &Source) -> Vec<usize> {
    let owners = switch::owners(&program.text);
    let words = ["error", "required from", "requested here"];
    let lines = errors.lines().filter(|line| words.iter().any(|word| line.contains(word)));
    let owner = |line: &str| {
        let place = line.strip_prefix(&program.name)?.split(':').nth(1)?;
        *owners.get(place.parse::<usize>().ok()?.checked_sub(1)?)?
    };
    lines.filter_map(owner).collect()
}

/// None if it has no `main`.
fn program(base: &Source, parts: &[Part], batch: &[usize], headers: Headers) -> Option<String> {
    let code = base.code();
    let variant = |&index: &usize| match &parts[index] {
        Part::Switched(variant) => Some((index, variant)),
        Part::Whole(_) => None,
    };
    let variants = batch.iter().filter_map(variant).collect_vec();
    if code.syntax == Syntax::Java {
        return switch::java_program(code, &variants);
    }
    let switched = switch::edit(CHOSEN, &variants);
    let (text, usual) = if code.syntax == Syntax::C {
        let arguments = main_of(code)?.1;
        let text = switched.apply(&code.text);
        let text = format!("#define main baem_main\n{text}\n#undef main\n");
        (text, format!("baem_main({arguments});\nreturn 0;"))
    } else {
        let (shared, usual) = namespace("shared", code, switched)?;
        let (mut text, mut cases) = (includes(code, headers) + &shared, String::new());
        for &index in batch {
            let Part::Whole(source) = &parts[index] else { continue };
            let Some((own, call)) = namespace(&index.to_string(), source.code(), Edit::default())
            else {
                continue;
            };
            text += &format!("{}{own}{}", mark(Some(index)), mark(None));
            cases += &format!("if ({CHOSEN} == {index}) {call}\n");
        }
        (text, cases + &usual)
    };
    Some(format!(
        "static int {CHOSEN};\n{text}int main(int count, char **words) {{\n\
         for (char *digit = words[1]; *digit; ++digit) {CHOSEN} = 10 * {CHOSEN} + *digit - '0';\n\
         {usual}\n}}\n"
    ))
}

/// The function, and the arguments to call it with.
fn main_of(code: &Code) -> Option<(Node<'_>, &'static str)> {
    code.with_role(Role::Function).find_map(|function| {
        let header = function.field("declarator")?.text();
        let arguments = if header.contains(',') { "1, words" } else { "" };
        (header.split('(').next()?.trim() == "main").then_some((function, arguments))
    })
}

/// The source with that edit, and the statement that runs it.
fn namespace(name: &str, code: &Code, edit: Edit) -> Option<(String, String)> {
    let (main, arguments) = main_of(code)?;
    // Only the real `main` may end without a `return`.
    let body = main.field("body")?.range();
    let opening = Edit::of_range(body.start..body.start, "{");
    let closing = Edit::of_range(body.end..body.end, "return 0; }");
    let includes = code.nodes().filter(|node| node.kind() == "preproc_include");
    let removal: Edit = includes.map(|line| Edit::keeping_lines(code, line.range(), "")).collect();
    let text = opening.and(edit).and(closing).and(removal).apply(&code.text);
    let macros = code
        .nodes()
        .filter(|node| node.kind().starts_with("preproc") && node.kind().ends_with("_def"));
    let undefined =
        macros.filter_map(|node| Some(format!("#undef {}\n", node.field("name")?.text()))).join("");
    Some((
        format!("namespace edit_{name} {{\n{text}\n}}\n{undefined}"),
        format!("return edit_{name}::main({arguments});"),
    ))
}

fn includes(code: &Code, headers: Headers) -> String {
    // An `#include` keeps the conditions around it.
    let is_needed = |token: &Node| {
        let starts = ["#include", "#if", "#el", "#endif"];
        token.is_token() && starts.iter().any(|start| token.kind().starts_with(start))
    };
    let lines = code.nodes().filter(is_needed).map(|token| code.line_around(token.range().start).1);
    let line = |line: &str| match headers {
        Headers::OnlyUsed if line.contains(ALL_HEADERS) => code
            .used_headers(&|_| true)
            .iter()
            .map(|header| format!("#include <{header}>\n"))
            .join(""),
        Headers::OnlyUsed | Headers::Own => format!("{line}\n"),
    };
    lines.map(line).collect()
}
