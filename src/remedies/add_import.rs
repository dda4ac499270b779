//! Adds the imports or the headers of names that are used without them.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

const OF_PYTHON: [(&str, &str); 4] = [
    ("deque", "from collections import deque"),
    ("defaultdict", "from collections import defaultdict"),
    ("stdin", "from sys import stdin"),
    ("sys", "import sys"),
];
const OF_JAVA: [(&str, &str); 2] = [
    (
        "Scanner StringTokenizer Queue Deque ArrayDeque LinkedList List ArrayList Map HashMap Set HashSet Arrays",
        "java.util",
    ),
    ("BufferedReader InputStreamReader BufferedWriter OutputStreamWriter IOException", "java.io"),
];

/// In the other languages, a source that lacks one does not compile.
fn edits(code: &Code) -> Vec<Edit> {
    if code.syntax == Syntax::Python { for_names(code, &|_| true) } else { Vec::new() }
}

pub fn for_names(code: &Code, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Edit> {
    let is_import = |node: &Node| {
        ["import", "preproc_include", "package_"].iter().any(|start| node.kind().starts_with(start))
    };
    let top = code.nodes().next().map(|root| root.children()).unwrap_or_default();
    let imports = top.iter().copied().filter(is_import).collect_vec();
    let has = |text: &str| imports.iter().any(|import| import.text().contains(text));
    let uses = |name: &str| {
        is_wanted(name)
            && code
                .nodes()
                .any(|node| node.is_leaf() && node.text() == name && !node.is_field("attribute"))
    };
    let lines = match code.syntax {
        Syntax::Python => {
            let missing = OF_PYTHON.iter().filter(|(name, _)| uses(name) && !has(name));
            missing.map(|(_, line)| line.to_string()).collect_vec()
        }
        Syntax::Java => {
            let classes = OF_JAVA.iter().filter(|(_, package)| !has(&format!("{package}.*")));
            let classes = classes.flat_map(|(classes, package)| {
                classes.split(' ').map(move |class| (class, package))
            });
            let missing = classes.filter(|(class, _)| uses(class) && !has(&format!(".{class};")));
            missing.map(|(class, package)| format!("import {package}.{class};")).collect()
        }
        Syntax::C | Syntax::Cpp => {
            let has_header = |header: &str| {
                has(&format!("<{header}>")) || has(&format!("<c{}>", header.trim_end_matches(".h")))
            };
            let missing = code
                .used_headers(is_wanted)
                .into_iter()
                .filter(|header| !has_header(header) && !has("<bits/"));
            let lacks_std = code.syntax == Syntax::Cpp
                && !code.text.contains("namespace std")
                && !code.used_headers(is_wanted).is_empty();
            let lines = missing.map(|header| format!("#include <{header}>"));
            lines.chain(lacks_std.then(|| "using namespace std;".into())).collect()
        }
        Syntax::JavaScript => Vec::new(),
    };
    let last = top
        .iter()
        .take_while(|node| is_import(node) || node.kind().starts_with("preproc"))
        .filter(|node| is_import(node))
        .last();
    let add = |line: String| match last {
        Some(last) => {
            let end = last.range().start + code.line_around(last.range().start).1.len();
            Some(Edit::of_range(end..end, format!("{}{line}", line_end(code))))
        }
        None => Some(Edit::before(*top.first()?, &line)),
    };
    each_and_all(lines.into_iter().filter_map(add))
}
