//! What Java and Kotlin share: finding the class to run, whatever it is called, and the JVM's flags.

use std::ffi::OsString;

use crate::check::{Ending, Execution, Exit, MEGABYTE, Warning};
use crate::runner::fresh::Launch;
use crate::runner::language::{Context, Recipe, Tool, words};
use crate::runner::source::{Part, Source, is_name_character};

pub const JAVA: Tool = Tool::named(&["java"]);

/// A small young generation keeps garbage from counting as memory in use. The rest is for a quick start.
const FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto \
    -XX:+ExitOnOutOfMemoryError -Xss64m -Xmn16m -Xms32m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

pub fn recipe(
    source: &Source,
    context: &Context,
    file_name: &str,
    build: Vec<OsString>,
    classes: &str,
    layout: &Layout,
    main: &str,
) -> Recipe {
    // Above the limit, so that it is the limit on resident memory that stops the program.
    let heap = context.limits.memory / MEGABYTE + 64;
    let main =
        layout.package.as_ref().map_or(main.to_owned(), |package| format!("{package}.{main}"));
    let mut arguments = words(&format!("{FLAGS} -Xmx{heap}m -cp"));
    arguments.extend([context.folder.join(classes).into(), ascii(&main).into()]);
    let launch = Launch { is_out_of_memory, ..Launch::new(context.runtime.into(), arguments) };
    let mut recipe = Recipe::new(source, file_name, build, launch);
    recipe.contents = with_ascii_names(source).into_bytes();
    recipe.own_names = with_own_names;
    if layout.package.is_some() {
        recipe.warnings.insert(0, Warning::PackageLine);
    }
    recipe
}

/// How `-XX:+ExitOnOutOfMemoryError` ends the JVM.
fn is_out_of_memory(execution: &Execution) -> bool {
    execution.ending == Ending::Exited(Exit::Code(3))
        && execution.stdout.last_line().contains("java.lang.OutOfMemoryError")
}

pub struct Layout {
    package: Option<String>,
    pub public_class: Option<String>,
    /// As the JVM names it within the package.
    pub main_class: Option<String>,
}

impl Layout {
    pub fn of(source: &Source) -> Self {
        let tokens: Vec<&str> = source.tokens().collect();
        let package = tokens
            .iter()
            .position(|&token| token == "package")
            .map(|at| dotted_name(&tokens[at + 1..]));
        // The class that each open brace belongs to, if it is a class's.
        let mut open = Vec::new();
        let mut declared = None;
        let mut public = None;
        let mut mains = Vec::new();
        for (at, &token) in tokens.iter().enumerate() {
            let before = &tokens[..at];
            let next = tokens.get(at + 1).copied().unwrap_or_default();
            match token {
                "class" | "interface" | "enum" | "record" | "object"
                    if next.starts_with(is_name_character)
                        && !matches!(before.last(), Some(&".")) =>
                {
                    declared = Some(next);
                    let mut modifiers =
                        before.iter().rev().take_while(|word| word.starts_with(is_name_character));
                    if open.is_empty() && modifiers.any(|&word| word == "public") {
                        public = declared;
                    }
                }
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                "main" if next == "(" && matches!(before.last(), Some(&"void" | &"fun")) => {
                    mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                _ => {}
            }
        }
        let preferred = mains
            .iter()
            .find(|main| Some(main.as_str()) == public || *main == "Main")
            .or(mains.first());
        let main_class = preferred.filter(|main| !main.is_empty()).cloned();
        Self { package, public_class: public.map(str::to_owned), main_class }
    }
}

fn dotted_name(tokens: &[&str]) -> String {
    let dots = tokens.iter().skip(1).step_by(2).take_while(|&&token| token == ".").count();
    tokens.iter().take(2 * dots + 1).copied().collect()
}

/// The source with ASCII names, since classes become files and not every locale can name `뱀.class`.
fn with_ascii_names(source: &Source) -> String {
    let spelled = |(part, range): (Part, std::ops::Range<usize>)| {
        if part == Part::Code { ascii(&source.text[range]) } else { source.text[range].to_owned() }
    };
    source.parts().map(spelled).collect()
}

pub fn ascii(name: &str) -> String {
    name.chars()
        .map(|c| {
            if c.is_ascii() || !c.is_alphanumeric() {
                c.to_string()
            } else {
                format!("_u{:06X}", c as u32)
            }
        })
        .collect()
}

/// Undoes [`with_ascii_names`] in a message.
fn with_own_names(message: &str) -> String {
    let mut pieces = message.split("_u");
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.get(..6).and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)) {
            Some(character) => restored += &format!("{character}{}", &piece[6..]),
            None => restored += &format!("_u{piece}"),
        }
    }
    restored
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_past_helpers_comments_and_strings() {
        for (text, package, public, main) in [
            ("class P {} public class Main { MAIN }", None, Some("Main"), "Main"),
            ("// package x; public class A\nclass Main { char c = '}'; MAIN }", None, None, "Main"),
            (
                "package 백준.gold;\npublic final class 뱀 { static class N {} MAIN }",
                Some("백준.gold"),
                Some("뱀"),
                "뱀",
            ),
            ("interface S { String s = \"class Main {\"; MAIN }", None, None, "S"),
            ("public class A { static class B { MAIN } }", None, Some("A"), "A$B"),
        ] {
            let text = text.replace("MAIN", "public static void main(String[] a) {}");
            let layout = Layout::of(&Source::new(String::new(), text.clone().into(), "//"));
            let found =
                [&layout.package, &layout.public_class, &layout.main_class].map(Option::as_deref);
            assert_eq!(found, [package, public, Some(main)], "{text}");
        }
    }
}
