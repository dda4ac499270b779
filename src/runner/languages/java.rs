use std::time::Duration;

use super::jvm;
use crate::machine::{Limits, Style};
use crate::runner::ascii::{restored, spelled};
use crate::runner::language::{Context, Install, Language, Recipe, Step, Tool, words};
use crate::source::{Code, Edit, JavaLayout, Sibling, Source, Syntax};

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

const WORKER: [(&str, &str); 3] = [
    ("baem/QuietIO.java", include_str!("QuietIO.java")),
    ("baem/Worker.java", include_str!("Worker.java")),
    ("baem/QuietSystem.java", include_str!("QuietSystem.java")),
];

fn recipe(source: &Source, context: &Context) -> Recipe {
    let code = source.code();
    let layout = JavaLayout::of(code);
    let file_name = format!("{}.java", spelled(layout.file_stem()));
    let class = spelled(&layout.class_to_run());
    let mut build = words(
        "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d classes",
    );
    let worker_files = WORKER.into_iter().filter(|_| context.needs_worker);
    build.push(file_name.as_str().into());
    build.extend(worker_files.clone().map(|(name, _)| name.into()));
    let sibling = |Sibling { file, .. }: &Sibling| {
        let name = spelled(file.name.rsplit('/').next().unwrap_or_default());
        (name, with_ascii_names(file.code()).into())
    };
    let siblings: Vec<(String, _)> = source.siblings.iter().map(sibling).collect();
    build.extend(siblings.iter().map(|(name, _)| name.into()));
    let path = context.path;
    let step = if context.style == Style::Quick && siblings.is_empty() {
        // A JVM whose compiler has already started is ten times as fast as `javac`.
        Step::AskWorker { request: format!("compile\t{path}\t{file_name}"), or_else: build }
    } else if context.style == Style::Quick || source.needs_newer {
        Step::Compile(build)
    } else {
        // An older javac has nothing that the judge's lacks.
        let first = [words("--release 11"), build.clone()].concat();
        Step::Try { first, unless: &["--release", "release version"], or_else: build }
    };
    let launch = |class: &str| jvm::launch(context, words(&format!("-cp {path}classes {class}")));

    let mut recipe = Recipe::new(source, &file_name, step, launch(&class));
    recipe.contents = with_ascii_names(code).into_bytes();
    recipe.siblings = siblings;
    recipe.own_names = restored;
    recipe.other_files.extend(worker_files.map(|(name, text)| (name, text.to_owned())));
    // Java 8 does not make the folder itself.
    recipe.other_files.push(("classes/.keep", String::new()));
    recipe.worker = context.needs_worker.then(|| launch("baem.Worker"));
    recipe.name_in_worker = format!("{path}classes\t{class}");
    recipe
}

/// Classes become files.
fn with_ascii_names(code: &Code) -> String {
    let names = code.nodes().filter(|node| {
        node.is_leaf() && node.kind().ends_with("identifier") && !node.text().is_ascii()
    });
    names.map(|name| Edit::replace(name, spelled(name.text()))).collect::<Edit>().apply(&code.text)
}
