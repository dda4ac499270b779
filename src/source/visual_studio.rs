//! What only Visual Studio compiles or runs, rewritten in standard C.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::{Call, Code, Edit, Node, Role, Syntax};

const HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];

/// One use of it, and what replaces parts of that use.
struct Use<'a> {
    node: Node<'a>,
    name: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl Code {
    /// The first such thing that a judge would meet too.
    pub fn visual_studio_feature(&self) -> Option<String> {
        let is_guarded =
            |node: Node| node.ancestors().any(|outer| outer.kind().starts_with("preproc_if"));
        uses(self).find(|found| !is_guarded(found.node)).map(|found| found.name.to_owned())
    }

    /// Every line stays where it was.
    pub(super) fn without_visual_studio(&self) -> String {
        let edits = uses(self).flat_map(|found| found.edits);
        let edit: Edit = edits.map(|(range, new)| Edit::keeping_lines(self, range, &new)).collect();
        edit.apply(&self.text)
    }
}

fn uses(code: &Code) -> impl Iterator<Item = Use<'_>> {
    let is_c = matches!(code.syntax, Syntax::C | Syntax::Cpp);
    let nodes = code.nodes().filter(move |_| is_c);
    let has_headers = nodes.clone().any(|node| node.kind() == "system_lib_string");
    let directives = nodes.clone().filter(|node| node.kind().starts_with("preproc"));
    let defined: HashSet<_> =
        directives.filter_map(|node| Some(node.field("name")?.text())).collect();
    let found = nodes.filter_map(move |node| header(node, has_headers).or_else(|| function(node)));
    found.filter(move |found| !defined.contains(found.name))
}

fn header(node: Node<'_>, has_others: bool) -> Option<Use<'_>> {
    let path = node.field("path")?;
    let name = path.quoted().filter(|name| HEADERS.contains(&name.to_lowercase().as_str()))?;
    // More headers than the program needs could clash with its own names.
    let is_enough = has_others || node.code.syntax == Syntax::C;
    let new = if is_enough { "<stdio.h>" } else { "<bits/stdc++.h>" };
    Some(Use { node, name, edits: vec![(path.range(), new.into())] })
}

fn function(node: Node<'_>) -> Option<Use<'_>> {
    let Call { receiver: None, method, arguments } = node.call()? else { return None };
    let name = method.text().trim_start_matches("std::");
    let renamed = || (method.range(), name.trim_end_matches("_s").to_owned());
    let edits = match (name, &arguments[..]) {
        ("system", [command]) => {
            let command = command.quoted()?.to_lowercase();
            let is_for_console = command.starts_with("pause") || command == "cls";
            let edits = vec![(node.range(), "0".into())];
            return is_for_console.then_some(Use { node, name: node.text(), edits });
        }
        ("printf_s" | "fprintf_s", _) => vec![renamed()],
        ("scanf_s" | "fscanf_s" | "sscanf_s", _) => {
            let sizes = arguments.iter().tuple_windows().filter(|(_, next)| is_size(**next));
            let dropped = sizes.map(|(before, size)| before.range().end..size.range().end);
            dropped.map(|range| (range, String::new())).chain([renamed()]).collect()
        }
        ("fopen_s" | "freopen_s", [file, next, ..]) => {
            let (end, opening) =
                (node.range().end, format!("!(*({}) = {}(", file.text(), renamed().1));
            vec![(node.range().start..next.range().start, opening), (end..end, ")".into())]
        }
        _ => return None,
    };
    Some(Use { node, name, edits })
}

/// The size that follows a buffer. No destination is written like this.
fn is_size(argument: Node) -> bool {
    argument.role() == Role::Number
        || (argument.kind() == "cast_expression" && argument.field("value").is_some_and(is_size))
        || ["sizeof", "_countof"].iter().any(|word| argument.text().starts_with(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_main(body: &str) -> Code {
        Code::parse(Syntax::Cpp, &format!("int main() {{\n{body}\n}}"))
    }

    #[test]
    fn each_feature_becomes_standard_c_on_the_same_lines() {
        for (old, new) in [
            ("scanf_s(\"%c %d\", &c, 1, &x);", "scanf(\"%c %d\", &c, &x);"),
            ("scanf_s(\"%s\", s,\n(unsigned)sizeof(s));", "scanf(\"%s\", s\n);"),
            ("freopen_s(&f, \"a\", \"r\", stdin);", "!(*(&f) = freopen(\"a\", \"r\", stdin));"),
            ("std::system(\"PAUSE\");", "0;"),
            ("#include \"stdafx.h\"", "#include <bits/stdc++.h>"),
        ] {
            assert_eq!(in_main(old).without_visual_studio(), in_main(new).text);
            assert!(in_main(old).visual_studio_feature().is_some(), "{old}");
        }
    }

    #[test]
    fn what_a_judge_never_meets_gets_no_warning() {
        for body in [
            "// scanf_s(\"%d\", &n);",
            "#define scanf_s scanf\nscanf_s(\"%d\", &n);",
            "#ifdef _MSC_VER\nsystem(\"pause\");\n#endif",
        ] {
            assert_eq!(in_main(body).visual_studio_feature(), None, "{body}");
        }
    }
}
