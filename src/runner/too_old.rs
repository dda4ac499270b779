//! Whether a source fails only because this computer's version of its language is too old.

use std::process::Stdio;

use itertools::Itertools;

use super::interrupt::Deadline;
use super::launch::Launch;
use super::process;
use super::toolchain::Toolchain;
use crate::machine::{Error, Limits, Unable};
use crate::source::{Node, Role, Source, Syntax};

type Version = [u32; 2];

/// A kind of node, what it is called, and the version that brought it.
const SYNTAX: [(Syntax, &str, &str, Version); 8] = [
    (Syntax::Python, "named_expression", ":=", [3, 8]),
    (Syntax::Python, "match_statement", "match", [3, 10]),
    (Syntax::Python, "type_alias_statement", "type", [3, 12]),
    (Syntax::JavaScript, "optional_chain", "?.", [14, 0]),
    (Syntax::JavaScript, "??", "??", [14, 0]),
    (Syntax::JavaScript, "??=", "??=", [15, 0]),
    (Syntax::JavaScript, "||=", "||=", [15, 0]),
    (Syntax::JavaScript, "&&=", "&&=", [15, 0]),
];

/// Words of the error, what it is called, and the version that brought it. Of Java, only
/// what the judge's 11 has is here.
const ERRORS: [(Syntax, &str, &str, Version); 24] = [
    (Syntax::Python, "'type' object is not subscriptable", "list[int]", [3, 9]),
    (Syntax::Python, "'cache'", "cache", [3, 9]),
    (Syntax::Python, "'str' object has no attribute 'removesuffix'", "removesuffix", [3, 9]),
    (Syntax::Python, "for |: 'type", "int | None", [3, 10]),
    (Syntax::Python, "'pairwise'", "pairwise", [3, 10]),
    (Syntax::Python, "zip() takes no keyword", "zip(strict=True)", [3, 10]),
    (Syntax::Python, "keyword argument 'slots'", "slots=True", [3, 10]),
    (Syntax::Python, "name 'Self'", "Self", [3, 11]),
    (Syntax::Python, "'batched'", "batched", [3, 12]),
    (Syntax::Java, "method of(", "List.of", [9, 0]),
    (Syntax::Java, "method readAllBytes(", "readAllBytes", [9, 0]),
    (Syntax::Java, "class var", "var", [10, 0]),
    (Syntax::Java, "method isBlank(", "isBlank", [11, 0]),
    (Syntax::Java, "method strip(", "strip", [11, 0]),
    (Syntax::Java, "method repeat(", "repeat", [11, 0]),
    (Syntax::Java, "method lines(", "lines", [11, 0]),
    (Syntax::Java, "method readString(", "readString", [11, 0]),
    (Syntax::JavaScript, "Cannot find module 'node:", "node:", [14, 18]),
    (Syntax::JavaScript, "replaceAll is not a function", "replaceAll", [15, 0]),
    (Syntax::JavaScript, ".at is not a function", "at", [16, 6]),
    (Syntax::JavaScript, "structuredClone is not defined", "structuredClone", [17, 0]),
    (Syntax::JavaScript, "findLast is not a function", "findLast", [18, 0]),
    (Syntax::JavaScript, "toSorted is not a function", "toSorted", [20, 0]),
    (Syntax::JavaScript, "toReversed is not a function", "toReversed", [20, 0]),
];

impl Toolchain {
    /// `errors` are a compiler's, with the line of the first, or a crash's.
    pub fn test_age(
        &self,
        source: &Source,
        errors: &str,
        line: Option<usize>,
    ) -> Result<(), Error> {
        let code = source.code();
        let is_refused = |kind: &str| {
            let mut nodes = code.nodes().filter(|node| node.kind() == kind);
            errors.contains("SyntaxError") && nodes.any(|node| Some(node.line()) == line)
        };
        let syntax = SYNTAX.into_iter().filter(|(_, kind, ..)| is_refused(kind));
        // `list[0]` is a slip in any version, and so is the misspelt name of the source's own method.
        let is_meant = |words: &str| match words {
            "'type' object is not subscriptable" => code.nodes().any(names_a_type),
            _ => !code
                .with_role(Role::Function)
                .filter_map(|own| own.field("name"))
                .any(|own| words.contains(&format!(" {}(", own.text()))),
        };
        let said =
            ERRORS.into_iter().filter(|(_, words, ..)| errors.contains(words) && is_meant(words));
        let used = syntax.chain(said).filter(|(syntax, ..)| Some(*syntax) == source.syntax);
        let Some((syntax, _, feature, needs)) = used.max_by_key(|(.., needs)| *needs) else {
            return Ok(());
        };
        let Some(has) = self.version()?.filter(|has| *has < needs) else { return Ok(()) };
        let named = |[major, minor]: Version| match syntax {
            Syntax::Java => format!("Java {major}"),
            Syntax::JavaScript => format!("Node.js {major}.{minor}"),
            Syntax::Python | Syntax::C | Syntax::Cpp => {
                format!("{} {major}.{minor}", syntax.name())
            }
        };
        Err(Unable::TooOld { feature, needs: named(needs), has: named(has) }.into())
    }

    /// From `Python 3.8.20`, `v12.22.6`, `javac 17.0.2` or `javac 1.8.0_412`.
    fn version(&self) -> Result<Option<Version>, Error> {
        let flag =
            if self.language.syntax == Some(Syntax::Java) { "-version" } else { "--version" };
        let mut command = Launch::new(self.compiler.clone(), vec![flag.into()]).command(false);
        let ran =
            process::run(command.stdin(Stdio::null()), Limits::of(20, 640), Deadline::default())?;
        let said = ran.stdout.text() + &ran.stderr;
        let numbers = said.split(|mark: char| !mark.is_ascii_digit()).flat_map(str::parse);
        Ok(numbers.skip_while(|&number| number == 1).chain([0]).next_array())
    }
}

fn names_a_type(node: Node) -> bool {
    let is_of_types = |(_, index): (Node, Node)| {
        ["int", "str", "tuple", "list"].iter().any(|name| index.text().starts_with(name))
    };
    node.kind() == "generic_type" || node.subscript().is_some_and(is_of_types)
}
