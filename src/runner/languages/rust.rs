use std::time::Duration;

use crate::machine::Limits;
use crate::runner::language::{Context, Install, Language, Recipe, Step, Tool, free_name, words};
use crate::runner::launch::Launch;
use crate::source::Source;

pub static LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    limits: Limits::of(1, 144),
    syntax: None,
    compiler: Tool::named(&["rustc"]),
    runtime: None,
    install: Install {
        debian: "sudo apt install rustc",
        macos: "brew install rust",
        windows: "winget install Rustlang.Rustup",
    },
    empty_program: "fn main() {}",
    recipe,
    search_time: Duration::ZERO,
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let file_name = free_name(source, "solution.rs");
    let suffix = std::env::consts::EXE_SUFFIX;
    let build = words(&format!("--edition 2021 -O -Awarnings {file_name} -o program{suffix}"));
    let mut launch = Launch::new(context.executable(), Vec::new());
    // A backtrace would push the message out of the last lines.
    launch.environment.push(("RUST_BACKTRACE", "0".into()));
    Recipe::new(source, &file_name, Step::Compile(build), launch)
}
