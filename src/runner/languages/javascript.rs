use std::time::Duration;

use crate::check::Limits;
use crate::runner::language::{Context, Install, Language, Recipe, Tool, words};
use crate::runner::launch::{Launch, TO_BUILD_FOLDER, WarmLaunch};
use crate::runner::quick;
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
    quick_build: Some(quick::SCRIPTS),
    search_time: Duration::from_secs(5),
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
    let file_name = if source.name.ends_with(".mjs") { "solution.mjs" } else { "solution.js" };
    let node = |script: &str| {
        Launch::new(
            context.runtime.into(),
            words(&format!("--stack-size={STACK_KILOBYTES} {script}")),
        )
    };
    let launch = node(file_name);
    let mut recipe = Recipe::new(source, file_name, words(&format!("--check {file_name}")), launch);
    recipe.is_script = true;
    // Or else a `package.json` in some folder above would decide what kind of script this is.
    recipe.other_files.push(("package.json", "{}".into()));
    if file_name.ends_with(".js") {
        recipe.other_files.push(("worker.cjs", include_str!("worker.cjs").into()));
        let worker = node(&format!("{TO_BUILD_FOLDER}worker.cjs"));
        recipe.warm = Some(WarmLaunch { worker, program: file_name.into() });
    }
    recipe.allowing_any_bytes(source)
}
