use super::jvm;
use crate::check::{Limits, Warning};
use crate::mistakes::Syntax;
use crate::runner::language::{Context, Install, Language, Recipe, Tool, words};
use crate::runner::source::Source;

pub static LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    limits: Limits::of(3, 272),
    syntax: Some(Syntax::Java),
    line_comment: "//",
    compiler: Tool::named(&["javac"]),
    runtime: Some(jvm::JAVA),
    install: Install {
        debian: "sudo apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install Microsoft.OpenJDK.21",
    },
    recipe,
};

fn recipe(source: &Source, context: &Context) -> Recipe {
    let layout = jvm::Layout::of(source);
    let public = layout.public_class.as_deref();
    let main = layout.main_class.as_deref().or(public).unwrap_or("Main");
    // `javac` insists that a public class is in a file of its name.
    let file_name = format!("{}.java", jvm::ascii(public.unwrap_or("Main")));
    let mut build =
        words("-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d classes");
    build.push(file_name.clone().into());
    let mut recipe = jvm::recipe(source, context, &file_name, build, "classes", &layout, main);
    // Java 8 does not make the folder itself.
    recipe.other_files.push(("classes/.keep", String::new()));
    if let Some(name) = [main].into_iter().chain(public).find(|&name| name != "Main") {
        recipe.warnings.insert(0, Warning::ClassNotMain(name.to_owned()));
    }
    recipe
}
