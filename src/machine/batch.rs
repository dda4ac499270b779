//! Many edited C++ sources as one program, since reading the headers is most of a build.
//!
//! Each goes into a namespace of its own, and the program's argument says whose `main` to call.

use itertools::Itertools;

use super::{Error, Machine, NotBuilt, Order, Style, Unable};
use crate::source::{Code, Edit, Node, Role, Source};

pub const MOST_SOURCES: usize = 24;
/// The compiler names most of the sources that it refuses in the first try.
const MOST_TRIES: usize = 3;

pub struct Runnable<B> {
    pub binary: B,
    pub argument: Option<usize>,
}

/// One result for each source. Each job builds one program.
pub async fn build<M: Machine>(
    machine: &M,
    sources: &[Source],
) -> Result<Vec<Result<Runnable<M::Binary>, NotBuilt>>, Error> {
    let unbuilt = || Err(NotBuilt::Unable(Unable::BatchRefused));
    let mut results = sources.iter().map(|_| unbuilt()).collect_vec();
    let mut parts = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        machine.may_go_on()?;
        parts.extend(Part::of(index, source.code()));
    }
    let size = parts.len().div_ceil(machine.jobs()).max(1);
    let mut batches = parts.chunks(size).map(|parts| parts.iter().collect_vec()).collect_vec();
    for _ in 0..MOST_TRIES {
        let programs =
            batches.iter().map(|parts| sources[0].with_text(&program(&sources[0], parts)));
        let programs = programs.collect_vec();
        let orders = programs.iter().map(|source| Order { source, style: Style::Quick });
        for (parts, built) in batches.iter_mut().zip(machine.build(&orders.collect_vec()).await?) {
            let count = parts.len();
            let is_decided = |part: &mut &Part| match &built.binary {
                Err(NotBuilt::Refused(errors)) => part.is_blamed_by(errors),
                Ok(_) | Err(NotBuilt::Unable(_)) => true,
            };
            for &Part { index, .. } in parts.extract_if(.., is_decided) {
                let argument = Some(index);
                results[index] = match &built.binary {
                    Ok(binary) => Ok(Runnable { binary: binary.clone(), argument }),
                    Err(NotBuilt::Refused(_)) => Err(NotBuilt::Refused(String::new())),
                    Err(unable) => Err(unable.clone()),
                };
            }
            // Another try would end the same way.
            if parts.len() == count {
                parts.clear();
            }
        }
        batches.retain(|parts| !parts.is_empty());
    }
    Ok(results)
}

struct Part {
    index: usize,
    namespace: String,
    /// A case of the `switch` that calls its `main`.
    case: String,
}

impl Part {
    /// None if it has no `main`.
    fn of(index: usize, code: &Code) -> Option<Self> {
        let (main, header) = code.with_role(Role::Function).find_map(|function| {
            let header = function.field("declarator")?.text();
            (header.split('(').next()?.trim() == "main").then_some((function, header))
        })?;
        // Only the real `main` may end without a `return`.
        let end = main.range().end - 1;
        let includes = code.nodes().filter(|node| node.kind() == "preproc_include");
        let edit: Edit = includes.map(|line| Edit::keeping_lines(code, line.range(), "")).collect();
        let body = edit.and(Edit::of_range(end..end, "return 0;")).apply(&code.text);
        let macros = code
            .nodes()
            .filter(|node| node.kind().starts_with("preproc") && node.kind().ends_with("_def"));
        let undefined = macros
            .filter_map(|node| Some(format!("#undef {}\n", node.field("name")?.text())))
            .join("");
        let arguments = if header.contains(',') { "1, words" } else { "" };
        Some(Self {
            index,
            namespace: format!(
                "namespace edit_{index} {{\n#line 1 \"edit_{index}\"\n{body}\n}}\n#line 1 \"all\"\n{undefined}"
            ),
            case: format!("case {index}: return edit_{index}::main({arguments});\n"),
        })
    }

    /// A note may suggest a name from another source, and does not blame that one.
    fn is_blamed_by(&self, errors: &str) -> bool {
        let place = format!("edit_{}:", self.index);
        let mut lines = errors.lines().filter(|line| line.starts_with(&place));
        lines.any(|line| {
            ["error", "required from", "requested here"].iter().any(|word| line.contains(word))
        })
    }
}

fn program(first: &Source, parts: &[&Part]) -> String {
    // An `#include` keeps the conditions around it.
    let is_needed = |token: &Node| {
        token.is_token()
            && ["#include", "#if", "#el", "#endif"]
                .iter()
                .any(|start| token.kind().starts_with(start))
    };
    let code = first.code();
    let headers = code
        .nodes()
        .filter(is_needed)
        .map(|token| code.line_around(token.range().start).1)
        .join("\n");
    let namespaces = parts.iter().map(|part| &part.namespace).join("");
    let cases = parts.iter().map(|part| &part.case).join("");
    format!(
        "{headers}\n{namespaces}int main(int, char **words) {{\nint index = 0;\n\
         for (char *digit = words[1]; *digit; ++digit) index = 10 * index + *digit - '0';\n\
         switch (index) {{\n{cases}}}\nreturn 1;\n}}\n"
    )
}
