//! The files that a source may open instead of standard input.

use std::path::Path;

use itertools::Itertools;

use super::Code;

const OPENERS: [&str; 6] = ["open", "file", "stream", "reader", "path", "stdin"];
/// A game under such a name would be loaded as code.
const CODE_ENDINGS: [&str; 8] =
    [".py", ".js", ".cjs", ".mjs", "package.json", ".pyc", ".pyd", ".so"];
const MOST: usize = 12;
/// Bytes: the longest name, and how far before it an opener is looked for.
const LONGEST: usize = 200;

impl Code {
    /// Each as the source writes it. They are only guesses.
    pub fn file_names(&self) -> Vec<String> {
        let modules = self.module_files();
        let is_code = |name: &str| {
            modules.iter().any(|module| module == name.trim_start_matches("./"))
                || CODE_ENDINGS.iter().any(|ending| name.ends_with(ending))
        };
        let literals = self.nodes().filter_map(|node| {
            let name = node.quoted().filter(|text| !text.contains('\n'))?.replace("\\\\", "\\");
            let line = self.line_around(node.range().start).0;
            let line =
                line[line.ceil_char_boundary(line.len().saturating_sub(LONGEST))..].to_lowercase();
            let has_extension = Path::new(&name)
                .extension()
                .is_some_and(|end| end.to_string_lossy().chars().all(char::is_alphabetic));
            let is_path = has_extension
                || name.contains('/')
                || name.ends_with("stdin")
                || OPENERS.iter().any(|opener| line.contains(opener));
            let is_other = matches!(name.as_str(), "/dev/stdin" | "utf8" | "utf-8")
                || line.contains("include");
            (is_path
                && !is_other
                && !is_code(&name)
                && (3..LONGEST).contains(&name.len())
                && name.contains(char::is_alphabetic))
            .then_some(name)
        });
        literals.unique().take(MOST).collect()
    }
}

#[test]
fn paths_are_found_in_code_and_not_in_comments() {
    let text = "# open('old.txt')\nname = '../in/뱀.txt'\nf = open('data', 'r')\ng = open('/dev/stdin')\nprint('hello')";
    assert_eq!(Code::parse(super::Syntax::Python, text).file_names(), ["../in/뱀.txt", "data"]);
}
