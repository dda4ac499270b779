//! What a file is to a project: where the program starts, or a part that another file uses.

use itertools::Itertools;

use super::{Code, Node, Role, Source, Syntax};

const READS_INPUT: [&str; 5] = ["input", "stdin", "open", "readFileSync", "createInterface"];
/// In Go and Kotlin, a name follows each of these.
const DEFINERS: [&str; 9] =
    ["func", "type", "var", "const", "fun", "class", "object", "interface", "val"];

impl Source {
    pub fn is_script(&self) -> bool {
        matches!(self.syntax, Some(Syntax::Python | Syntax::JavaScript))
    }

    /// Whether it could be run by itself: it has a `main`, or is a script that reads input.
    pub fn could_start(&self) -> bool {
        let code = self.code();
        let mut words = code.nodes().filter(Node::is_leaf).map(|node| node.text());
        let is_main = |(before, name, after)| before != "." && (name, after) == ("main", "(");
        code.excess.is_some()
            || match self.is_script() {
                true => words.any(|word| READS_INPUT.contains(&word)),
                false => words.tuple_windows().any(is_main),
            }
    }

    /// Whether a script is written to be both run and imported.
    pub fn has_main_guard(&self) -> bool {
        ["__main__", "require.main"].iter().any(|guard| self.text.contains(guard))
    }

    /// The functions, types and variables that it gives to the other files of a compiled program.
    pub fn defined_names(&self) -> Vec<&str> {
        if self.syntax.is_none() {
            let outermost = self.text.lines().filter(|line| line.starts_with(char::is_alphabetic));
            return outermost.filter_map(name_after_definer).collect();
        }
        let is_outermost = |node: &Node| {
            let mut outer = node.ancestors();
            !outer.any(|outer| outer.role() == Role::Function || outer.kind().ends_with("body"))
        };
        self.code().nodes().filter(is_outermost).filter_map(defined_name).collect()
    }
}

/// A method of Go has its receiver first, in brackets.
fn name_after_definer(line: &str) -> Option<&str> {
    let method = line.strip_prefix("func (").and_then(|rest| rest.split_once(')'));
    let mut words = words(method.map_or(line, |(_, rest)| rest));
    if method.is_none() {
        words.find(|word| DEFINERS.contains(word))?;
    }
    words.next()
}

fn defined_name(node: Node<'_>) -> Option<&str> {
    if node.code.syntax == Syntax::Java {
        return Some(node.field("name").filter(|_| node.field("body").is_some())?.text());
    }
    let is_variable = node.kind() == "declaration"
        && !node.text().starts_with("extern")
        && !node.descendants().any(|part| part.kind() == "function_declarator");
    let declarator = node.field("declarator");
    let header = declarator.filter(|_| is_variable || node.role() == Role::Function)?.text();
    words(header.split(['(', '[', '=']).next()?).last()
}

/// The names in a line of code, or of a compiler's message.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric() && mark != '_').filter(|word| !word.is_empty())
}

impl Syntax {
    /// The language of a text that has no file's ending, if it is plainly a whole program.
    pub fn of_program(text: &str) -> Option<Self> {
        let signs = [
            (Self::Cpp, "#include"),
            (Self::Java, "class"),
            (Self::JavaScript, "require("),
            (Self::Python, "print("),
        ];
        let is_it = |&(syntax, sign): &(Self, &str)| {
            let source = Source::new(String::new(), text.into(), Some(syntax));
            let is_whole = |code: &Code| !code.has_syntax_error && code.excess.is_none();
            text.contains(sign) && is_whole(source.code()) && source.could_start()
        };
        Some(signs.into_iter().find(is_it)?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(syntax: Option<Syntax>, text: &str) -> Source {
        Source::new(String::new(), text.into(), syntax)
    }

    #[test]
    fn a_part_defines_its_outermost_names_and_cannot_start() {
        let cpp = "extern int n;\nint seen[9], f(int);\nint size = 3;\n// int main() {}\n\
            bool *Snake::move(int d) { int inner; }";
        for (syntax, text, names) in [
            (Some(Syntax::Cpp), cpp, "size move"),
            (
                Some(Syntax::Java),
                "class A { enum B {} void f() { C.main(); } } record D() {}",
                "A D",
            ),
            (
                None,
                "package main\ntype Cell struct{}\nfunc (c Cell) next() {\n\tvar x int\n}",
                "Cell next",
            ),
            (None, "data class Cell(val r: Int)\nfun outside() = true", "Cell outside"),
        ] {
            let part = source(syntax, text);
            assert_eq!((part.defined_names().join(" "), part.could_start()), (names.into(), false));
        }
        for text in ["func main() {}", "fun main(args: Array<String>) {}", "fn main() {}"] {
            assert!(source(None, text).could_start(), "{text}");
        }
    }

    #[test]
    fn only_a_whole_program_is_given_a_language() {
        for (text, syntax) in [
            ("n = int(input())\nprint(n)", Some(Syntax::Python)),
            ("#include <stdio.h>\nint main() { puts(\"class\"); }", Some(Syntax::Cpp)),
            ("class A { public static void main(String[] a) {} }", Some(Syntax::Java)),
            ("console.log(require('fs').readFileSync(0))", Some(Syntax::JavaScript)),
            ("I used input() and print(n) for it.", None),
            ("report", None),
        ] {
            assert_eq!(Syntax::of_program(text), syntax, "{text}");
        }
    }
}
