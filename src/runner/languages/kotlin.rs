use super::jvm;
use crate::check::Limits;
use crate::runner::language::{Context, Install, Language, Recipe, Tool, words};
use crate::runner::source::Source;

pub static LANGUAGE: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    limits: Limits::of(3, 272),
    syntax: None,
    line_comment: "//",
    compiler: Tool::named(&["kotlinc"]),
    runtime: Some(jvm::JAVA),
    install: Install {
        debian: "sudo apt install kotlin",
        macos: "brew install kotlin",
        windows: "scoop install kotlin",
    },
    recipe,
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let layout = jvm::Layout::of(source);
    let main = layout.main_class.as_deref().unwrap_or("MainKt");
    let build = words("Main.kt -nowarn -include-runtime -d classes.jar");
    jvm::recipe(source, context, "Main.kt", build, "classes.jar", &layout, main)
}
