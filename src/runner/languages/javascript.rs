use std::time::Duration;

use crate::machine::Limits;
use crate::runner::language::{Context, Install, Language, Recipe, Tool, free_name, words};
use crate::runner::launch::Launch;
use crate::source::{Source, Syntax};

pub static LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    limits: Limits::in_language(Syntax::JavaScript),
    syntax: Some(Syntax::JavaScript),
    compiler: Tool { names: &["node", "nodejs"], own_path: &["-p", "process.execPath"] },
    runtime: None,
    install: Install {
        debian: "sudo apt install nodejs",
        macos: "brew install node",
        windows: "winget install OpenJS.NodeJS.LTS",
    },
    empty_program: "",
    recipe,
    search_time: Duration::from_secs(10),
};

/// The judge's figure, or what the system gives Node. With more, Node may fail at its first call.
const STACK_KILOBYTES: u32 = if cfg!(windows) {
    7_500
} else if cfg!(target_os = "macos") {
    60_000
} else {
    65_536
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let usual = if source.name.ends_with(".mjs") { "solution.mjs" } else { "solution.js" };
    let file_name = &free_name(source, usual);
    let node = |script: &str| {
        Launch::new(
            context.runtime.into(),
            words(&format!("--stack-size={STACK_KILOBYTES} {script}")),
        )
    };
    let launch = node(file_name);
    let mut recipe =
        Recipe::script(source, context, file_name, words(&format!("--check {file_name}")), launch);
    if context.needs_worker {
        recipe.other_files.push(("worker.cjs", include_str!("worker.cjs").into()));
        recipe.worker = Some(node(&format!("{}worker.cjs", context.path)));
    }
    recipe.allowing_any_bytes()
}
