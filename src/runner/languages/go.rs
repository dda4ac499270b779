use std::time::Duration;

use crate::machine::Limits;
use crate::runner::language::{Context, Install, Language, Recipe, Step, Tool};
use crate::runner::launch::Launch;
use crate::source::Source;

pub static LANGUAGE: Language = Language {
    name: "Go",
    extensions: &["go"],
    limits: Limits::of(3, 640),
    syntax: None,
    compiler: Tool::named(&["go"]),
    runtime: None,
    install: Install {
        debian: "sudo apt install golang-go",
        macos: "brew install go",
        windows: "winget install GoLang.Go",
    },
    empty_program: "package main\nfunc main() {}",
    recipe,
    search_time: Duration::ZERO,
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let program = context.executable();
    let build = vec!["build".into(), "-o".into(), program.clone().into(), "solution.go".into()];
    Recipe::new(source, "solution.go", Step::Compile(build), Launch::new(program, Vec::new()))
        .linking(source, "")
}
