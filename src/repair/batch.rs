//! Many edited C++ sources as one program, since reading the headers is most of a build.
//!
//! Each goes into a namespace of its own, and the program's argument says whose `main` to call.

use std::fmt::Write;

use itertools::Itertools;

use crate::source::{Role, Source};

/// The compiler names most of the sources that it refuses in the first try.
pub const MOST_TRIES: usize = 3;

/// Leaves out those that the compiler's errors name, and says whether to try again.
pub fn leave_out_refused(included: &mut Vec<usize>, errors: &str) -> bool {
    let refused = included.extract_if(.., |index| errors.contains(&format!("edit_{index}:")));
    refused.count() > 0 && !included.is_empty()
}

pub fn program(sources: &[Source], included: &[usize]) -> String {
    let is_include = |line: &&str| {
        line.trim_start()
            .strip_prefix('#')
            .is_some_and(|rest| rest.trim_start().starts_with("include"))
    };
    let mut text = sources[0].text.lines().filter(is_include).join("\n");
    let mut calls = String::new();
    for &index in included {
        let code = sources[index].code();
        let mut body = code.text.clone();
        // Only the real `main` may end without a `return`.
        let is_main =
            |header: &str| header.split('(').next().is_some_and(|name| name.trim() == "main");
        let mut functions = code.with_role(Role::Function);
        let Some(main) = functions.find(|function| {
            function.field("declarator").is_some_and(|header| is_main(header.text()))
        }) else {
            continue;
        };
        body.insert_str(main.range().end - 1, "return 0;");
        let body = body.lines().filter(|line| !is_include(line)).join("\n");
        let _ = writeln!(
            text,
            "\nnamespace edit_{index} {{\n#line 1 \"edit_{index}\"\n{body}\n}}\n#line 1 \"all\""
        );
        for name in code
            .nodes()
            .filter(|node| node.kind().starts_with("preproc") && node.kind().ends_with("_def"))
            .filter_map(|node| node.field("name"))
        {
            let _ = writeln!(text, "#undef {}", name.text());
        }
        let takes_arguments =
            main.field("declarator").is_some_and(|header| header.text().contains(','));
        let _ = writeln!(
            calls,
            "case {index}: return edit_{index}::main({});",
            if takes_arguments { "1, words" } else { "" }
        );
    }
    text + &format!(
        "int main(int, char **words) {{\nint index = 0;\nfor (char *digit = words[1]; *digit; ++digit) index = 10 * index + *digit - '0';\nswitch (index) {{\n{calls}}}\nreturn 1;\n}}\n"
    )
}
