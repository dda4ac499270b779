use std::time::Duration;

use itertools::Itertools;

use super::jvm;
use crate::machine::{Limits, Style, Warning};
use crate::runner::language::{Context, Install, Language, Recipe, Step, Tool, words};
use crate::source::{Code, Edit, Node, Source, Syntax};

pub static LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    limits: Limits::in_language(Syntax::Java),
    syntax: Some(Syntax::Java),
    compiler: Tool::named(&["javac"]),
    runtime: Some(jvm::JAVA),
    install: Install {
        debian: "sudo apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install Microsoft.OpenJDK.21",
    },
    empty_program: "class Main {}",
    recipe,
    search_time: Duration::from_secs(12),
};

const WORKER: [(&str, &str); 2] = [
    ("baem/Worker.java", include_str!("Worker.java")),
    ("baem/QuietSystem.java", include_str!("QuietSystem.java")),
];

fn recipe(source: &Source, context: &Context) -> Recipe {
    let code = source.code();
    let layout = Layout::of(code);
    let file_name = layout.file_name();
    let mut build = words(
        "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d classes",
    );
    let worker_files = WORKER.into_iter().filter(|_| context.needs_worker);
    build.push(file_name.as_str().into());
    build.extend(worker_files.clone().map(|(name, _)| name.into()));
    let path = context.path;
    let step = if context.style == Style::Quick {
        // A JVM whose compiler has already started is ten times as fast as `javac`.
        Step::AskWorker { request: format!("compile\t{path}\t{file_name}"), or_else: build }
    } else {
        Step::Compile(build)
    };
    let launch = |class: &str| jvm::launch(context, words(&format!("-cp {path}classes {class}")));

    let mut recipe = Recipe::new(source, &file_name, step, launch(&layout.class_to_run()));
    recipe.contents = with_ascii_names(code).into_bytes();
    recipe.own_names = with_own_names;
    recipe.other_files.extend(worker_files.map(|(name, text)| (name, text.to_owned())));
    // Java 8 does not make the folder itself.
    recipe.other_files.push(("classes/.keep", String::new()));
    recipe.worker = context.needs_worker.then(|| launch("baem.Worker"));
    recipe.name_in_worker = format!("{path}classes\t{}", layout.class_to_run());
    let misnamed = [Some(&layout.main_class), layout.public_class.as_ref()]
        .into_iter()
        .flatten()
        .find(|&name| name != "Main");
    let package = layout.package.is_some().then_some(Warning::PackageLine);
    recipe
        .warnings
        .splice(0..0, misnamed.cloned().map(Warning::ClassNotMain).into_iter().chain(package));
    recipe
}

/// What to run, whatever the class and the package are called.
struct Layout {
    package: Option<String>,
    public_class: Option<String>,
    /// As the JVM names it within the package.
    main_class: String,
}

impl Layout {
    fn of(code: &Code) -> Self {
        let class_name = |node: Node| {
            let is_class = ["class", "interface", "enum", "record"]
                .iter()
                .any(|word| node.kind() == format!("{word}_declaration"));
            Some(node.field("name").filter(|_| is_class)?.text().to_owned())
        };
        let package = code.nodes().find(|node| node.kind() == "package_declaration");
        let package = package
            .and_then(|line| line.children().pop())
            .map(|name| name.text().split_whitespace().collect());
        let public = code
            .nodes()
            .filter(|node| node.kind() == "public")
            .filter_map(|word| word.parent()?.parent());
        let public_class =
            public.filter(|class| class.ancestors().count() == 1).find_map(class_name);
        let mains = code.nodes().filter(|node| {
            node.kind() == "method_declaration"
                && node.field("name").is_some_and(|name| name.text() == "main")
        });
        let mains = mains
            .map(|main| {
                main.ancestors().filter_map(class_name).collect_vec().iter().rev().join("$")
            })
            .collect_vec();
        let preferred = mains
            .iter()
            .find(|&main| Some(main) == public_class.as_ref() || main == "Main")
            .or(mains.first());
        let main_class = preferred
            .filter(|main| !main.is_empty())
            .or(public_class.as_ref())
            .map_or("Main", String::as_str)
            .to_owned();
        Self { package, public_class, main_class }
    }

    /// `javac` insists that a public class is in a file of its name.
    fn file_name(&self) -> String {
        format!("{}.java", ascii(self.public_class.as_deref().unwrap_or("Main")))
    }

    fn class_to_run(&self) -> String {
        ascii(&self.package.iter().chain([&self.main_class]).join("."))
    }
}

/// Classes become files, and not every locale can name `뱀.class`.
fn with_ascii_names(code: &Code) -> String {
    let names = code.nodes().filter(|node| {
        node.is_leaf() && node.kind().ends_with("identifier") && !node.text().is_ascii()
    });
    names.map(|name| Edit::replace(name, ascii(name.text()))).collect::<Edit>().apply(&code.text)
}

fn ascii(name: &str) -> String {
    let spelled = |letter: char| {
        if letter.is_ascii() { letter.to_string() } else { format!("_u{:06X}", letter as u32) }
    };
    name.chars().map(spelled).collect()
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
        for (text, file, class) in [
            ("class P {} public class Main { MAIN }", "Main.java", "Main"),
            (
                "// package x; public class A\nclass Main { char c = '}'; MAIN }",
                "Main.java",
                "Main",
            ),
            (
                "package 백준.gold;\npublic final class 뱀 { static class N {} MAIN }",
                "뱀.java",
                "백준.gold.뱀",
            ),
            ("interface S { String s = \"class Main {\"; MAIN }", "Main.java", "S"),
            ("public class A { public static class B { MAIN } }", "A.java", "A$B"),
        ] {
            let text = text.replace("MAIN", "public static void main(String[] a) {}");
            let layout = Layout::of(&Code::parse(Syntax::Java, &text));
            let found =
                [layout.file_name(), layout.class_to_run()].map(|name| with_own_names(&name));
            assert_eq!(found, [file, class], "{text}");
        }
    }
}
