//! Many edits in one copy of a C, C++ or Java source, of which a variable chooses one at run time.
//!
//! Only the smallest piece that holds an edit is repeated, so an edit adds a line or two to a build:
//!
//! ```text
//! while (baem_edit == 7 ? (t <= n) : (t < n))     if (baem_edit == 8) { t += 2; } else t++;
//! ```

use std::ops::Range;

use crate::source::edit::first_value;
use crate::source::{Code, Edit, Node, Role, Syntax};

/// One edit, as another text for a piece of the source.
pub struct Variant {
    range: Range<usize>,
    piece: Piece,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Value,
    Statement,
    FunctionBody,
}

impl Variant {
    /// None unless all that differs is within one function.
    pub fn of(code: &Code, edited: &str) -> Option<Self> {
        let [old, new] = [code.text.as_bytes(), edited.as_bytes()];
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let rests = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = old.len() - rests.take_while(|(old, new)| old == new).count();
        let holders =
            code.nodes().filter(|node| node.range().start <= start && end <= node.range().end);
        let variants = holders.filter_map(|node| {
            let (range, piece) = (node.range(), piece_of(node)?);
            let text = edited.get(range.start..new.len().checked_sub(old.len() - range.end)?)?;
            is_whole(text, piece).then(|| Self { range, piece, text: text.to_owned() })
        });
        variants.last()
    }
}

fn piece_of(node: Node) -> Option<Piece> {
    let parent = node.parent().filter(|_| node.is_within(Role::Function))?;
    let is_jumped_to = || {
        node.code.syntax != Syntax::Java
            && node.descendants().any(|part| part.kind() == "labeled_statement")
    };
    let is_test = parent.is_field("condition")
        && node == parent.unwrapped()
        && parent.parent().is_some_and(|owner| matches!(owner.role(), Role::If | Role::Loop));
    let is_first_value = node.is_field("value")
        && parent.kind().ends_with("declarator")
        && !node.kind().contains("initializer")
        && node.kind() != "argument_list"
        && parent.parent().is_some_and(|declaration| {
            !["const", "final", "static", "auto", "&"].iter().any(|word| {
                node.code.text[declaration.range().start..node.range().start].contains(word)
            })
        });
    let is_branch = node.role() == Role::Block
        && (matches!(parent.role(), Role::If | Role::Loop) || parent.kind() == "else_clause");
    let is_plain = node.is_statement()
        && node.kind().ends_with("statement")
        && node.kind() != "case_statement";
    if is_test || is_first_value {
        // A compiler knows that a loop with this test does not end.
        (node.text() != "true").then_some(Piece::Value)
    } else if is_branch || is_plain {
        (!is_jumped_to()).then_some(Piece::Statement)
    } else {
        let is_body = parent.role() == Role::Function && node.is_field("body");
        (is_body && node.kind() != "constructor_body" && !is_jumped_to())
            .then_some(Piece::FunctionBody)
    }
}

/// The texts may agree by chance up to the middle of a statement, and the edit then reaches further.
fn is_whole(text: &str, piece: Piece) -> bool {
    let mut depth = 0;
    for mark in text.chars() {
        depth += i32::from("({[".contains(mark)) - i32::from(")}]".contains(mark));
        if depth < 0 || (piece == Piece::Value && depth == 0 && ";,".contains(mark)) {
            return false;
        }
    }
    let is_complete = piece == Piece::Value || text.trim_end().ends_with([';', '}']);
    depth == 0 && is_complete && !text.trim_start().starts_with("else")
}

/// On a line of its own before the text of the edit with that index, and with none after it.
pub fn mark(index: Option<usize>) -> String {
    format!("\n/*edit {}*/\n", index.map_or(String::new(), |index| index.to_string()))
}

/// The edit that a line of a program belongs to, by the marks.
pub fn owners(program: &str) -> Vec<Option<usize>> {
    let mut owner = None;
    let of_line = |line: &str| {
        if let Some(index) = line.strip_prefix("/*edit ") {
            owner = index.trim_end_matches("*/").parse().ok();
        }
        owner
    };
    program.lines().map(of_line).collect()
}

/// Puts these into the source. `chosen` is the name of the variable that holds an index.
pub fn edit(chosen: &str, variants: &[(usize, &Variant)]) -> Edit {
    let mut variants = variants.to_vec();
    // Where two pieces start together, the outer one comes first.
    variants.sort_by_key(|(_, variant)| usize::MAX - variant.range.end);
    let switch = |(index, Variant { range, piece, text }): (usize, &Variant)| {
        let [own, none] = [mark(Some(index)), mark(None)];
        let insert = |at: usize, text: String| Edit::of_range(at..at, text);
        let statement = format!("{own}if ({chosen} == {index}) {{ {text}\n}} else {none}");
        match piece {
            Piece::Value => {
                insert(range.start, format!("{own}{chosen} == {index} ? ({text}) : ({none}"))
                    .and(insert(range.end, ")".into()))
            }
            Piece::Statement => insert(range.start, statement),
            Piece::FunctionBody => {
                insert(range.start, format!("{{{statement}")).and(insert(range.end, "}".into()))
            }
        }
    };
    variants.into_iter().map(switch).collect()
}

/// Steps of loops for each millisecond that a run is given.
const JAVA_STEPS: usize = 20_000;

/// The program takes the index, and in a worker its time. None if it has no usual `main`.
pub fn java_program(code: &Code, variants: &[(usize, &Variant)]) -> Option<String> {
    let text = edit("BaemEdit.chosen", variants).apply(&code.text);
    let code = Code::parse(Syntax::Java, &text);
    let mut edits = Vec::new();
    let mut has_main = false;
    for method in code.nodes().filter(|node| node.kind() == "method_declaration") {
        let Some(body) = method.field("body") else { continue };
        if method.field("name")?.text() == "main" {
            let words = method.field("parameters")?.descendants();
            let words = words.filter(|word| word.role() == Role::Name).last()?.text();
            edits.push(Edit::around(body, &format!("{{ BaemEdit.choose({words}); "), "}"));
            has_main = true;
        } else if method.field("type")?.text() != "void" {
            // The compiler would refuse all the edits for one that takes away a `return`.
            edits.push(Edit::around(body, "{ if (true) ", " throw new Error(); }"));
        }
    }
    // A loop that hangs ends by itself, since a new JVM takes long to start.
    let bodies = code.with_role(Role::Loop).filter_map(|looped| looped.field("body"));
    edits.extend(bodies.map(|body| Edit::around(body, "{ BaemEdit.step(); ", " }")));
    let is_final =
        |name: &Node| name.statement().is_some_and(|own| own.text().starts_with("final"));
    let names = code.with_role(Role::Name).filter(|name| name.is_field("name") && !is_final(name));
    edits.extend(names.filter_map(first_value));
    let text = edits.into_iter().collect::<Edit>().apply(&text);
    has_main.then(|| {
        format!(
            "{text}\nclass BaemEdit {{\nstatic int chosen;\nstatic long steps = Long.MAX_VALUE;\n\
             static void choose(String[] words) {{\nchosen = Integer.parseInt(words[0]);\n\
             if (words.length > 1) steps = {JAVA_STEPS} * Long.parseLong(words[1]);\n}}\n\
             static void step() {{ if (--steps < 0) throw new Error(); }}\n}}\n"
        )
    })
}

#[test]
fn only_the_smallest_piece_that_holds_an_edit_is_repeated() {
    let text =
        "int g = 1;\nint main() {\n  int a = 2;\n  while (a < 5) {\n    if (a) a++;\n  }\n}\n";
    let code = Code::parse(Syntax::Cpp, text);
    let repeated = |old, new| Some(Variant::of(&code, &text.replace(old, new))?.text);
    assert_eq!(repeated("= 2", "= 3").unwrap(), "3");
    assert_eq!(repeated("a < 5", "a <= 5").unwrap(), "a <= 5");
    assert_eq!(repeated("a++", "a--").unwrap(), "if (a) a--;");
    assert_eq!(
        repeated("if (a)", "if (g) g--;\n    if (a)").unwrap(),
        "if (g) g--;\n    if (a) a++;"
    );
    assert!(repeated("int a", "long a").unwrap().starts_with("{\n  long a"));
    assert_eq!(repeated("g = 1", "g = 0"), None);
}
