use std::time::Duration;

use super::jvm;
use crate::machine::{Limits, Warning};
use crate::runner::language::{Context, Install, Language, Recipe, Step, Tool, words};
use crate::source::Source;

pub static LANGUAGE: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    limits: Limits::of(3, 272),
    syntax: None,
    compiler: Tool::named(&["kotlinc"]),
    runtime: Some(jvm::JAVA),
    install: Install {
        debian: "sudo apt install kotlin",
        macos: "brew install kotlin",
        windows: "scoop install kotlin",
    },
    empty_program: "fun main() {}",
    recipe,
    search_time: Duration::ZERO,
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let jar = format!("{}classes.jar", context.path).into();
    let package = source
        .text
        .lines()
        .find_map(|line| line.strip_prefix("package ")?.split([' ', ';']).next());
    // The jar names a `main` that stands alone, but not one inside an object.
    let before_static = source.text.split_once("@JvmStatic").map(|(before, _)| before);
    let declarations = before_static.into_iter().flat_map(|before| before.lines().rev());
    let object = declarations
        .filter_map(|line| line.strip_prefix("object ").or(line.strip_prefix("class ")))
        .find_map(|rest| rest.split([' ', '{', '(']).next());
    let what_to_run = match object {
        Some(object) => vec![
            "-cp".into(),
            jar,
            package.into_iter().chain([object]).collect::<Vec<_>>().join(".").into(),
        ],
        None => vec!["-jar".into(), jar],
    };
    let build = words("Main.kt -nowarn -include-runtime -d classes.jar");
    let mut recipe =
        Recipe::new(source, "Main.kt", Step::Compile(build), jvm::launch(context, what_to_run))
            .linking(source, "");
    recipe.warnings.splice(0..0, package.map(|_| Warning::PackageLine));
    recipe
}
