use crate::check::Limits;
use crate::runner::fresh::Launch;
use crate::runner::language::{Context, Install, Language, Recipe, Tool};
use crate::runner::source::Source;

pub static LANGUAGE: Language = Language {
    name: "Go",
    extensions: &["go"],
    limits: Limits::of(3, 640),
    syntax: None,
    line_comment: "//",
    compiler: Tool::named(&["go"]),
    runtime: None,
    install: Install {
        debian: "sudo apt install golang-go",
        macos: "brew install go",
        windows: "winget install GoLang.Go",
    },
    recipe,
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let program = context.executable("program");
    let build = vec!["build".into(), "-o".into(), program.clone().into(), "solution.go".into()];
    Recipe::new(source, "solution.go", build, Launch::new(program, Vec::new()))
}
