//! Builds many edited C++ sources as one program, since reading the headers is most of a build.
//!
//! Each goes into a namespace of its own, and the program's argument says whose `main` to call.

use std::fmt::Write;
use std::{fs, io};

use itertools::Itertools;

use super::gcc::JUDGE_FLAGS;
use crate::runner::fresh::Launch;
use crate::runner::language::words;
use crate::runner::quick::{Runnable, Scratch};
use crate::source::{Role, Source};

/// The compiler names most of the sources that it refuses in the first try.
const MOST_TRIES: usize = 3;

pub fn build(scratch: &mut Scratch, sources: &[Source]) -> io::Result<Vec<Option<Runnable>>> {
    let mut included = (0..sources.len()).collect_vec();
    let mut runnables = sources.iter().map(|_| None).collect_vec();
    let mut arguments =
        words(&format!("all.cpp {JUDGE_FLAGS} -std=gnu++17 -pipe -o all.exe -idirafter"));
    arguments.push(scratch.build_folder.join("include").into());
    for _ in 0..MOST_TRIES {
        fs::write(scratch.folder.join("all.cpp"), program(sources, &included))?;
        let compiled = scratch.compile(&arguments)?;
        if compiled.succeeded() {
            for index in included {
                let launch =
                    Launch::new(scratch.folder.join("all.exe"), vec![index.to_string().into()]);
                runnables[index] = Some(Runnable::Process(launch));
            }
            break;
        }
        let errors = compiled.stderr.text();
        let refused =
            included.extract_if(.., |index| errors.contains(&format!("edit_{index}:"))).count();
        if refused == 0 || included.is_empty() {
            break;
        }
    }
    Ok(runnables)
}

fn program(sources: &[Source], included: &[usize]) -> String {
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
