use std::time::Duration;

use crate::machine::Limits;
use crate::runner::language::{Context, Install, Language, Recipe, Tool, free_name, words};
use crate::runner::launch::Launch;
use crate::source::{Source, Syntax};

pub static LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py", "ipynb"],
    limits: Limits::in_language(Syntax::Python),
    syntax: Some(Syntax::Python),
    compiler: Tool {
        // On Windows `python3` is often only an advertisement for the Microsoft Store.
        names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        own_path: &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
    },
    runtime: None,
    install: Install {
        debian: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
    },
    empty_program: "",
    recipe,
    search_time: Duration::from_secs(8),
};

/// `py_compile` would take longer to load than this takes to run.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

fn recipe(source: &Source, context: &Context) -> Recipe {
    let file_name = &free_name(source, "solution.py");
    let mut launch = Launch::new(context.runtime.into(), words(file_name));
    launch.environment.push(("PYTHONUTF8", "1".into()));
    let check = vec!["-S".into(), "-c".into(), CHECK_SYNTAX.into(), file_name.into()];
    let mut recipe = Recipe::script(source, context, file_name, check, launch.clone());
    let mut helper = |name, text: &str| {
        recipe.other_files.push((name, text.into()));
        Launch { arguments: words(&format!("{}{name}", context.path)), ..launch.clone() }
    };
    if context.needs_worker {
        recipe.worker = Some(helper("baem_worker.py", include_str!("worker.py")));
    }
    if cfg!(windows) {
        recipe.launch = helper("large_stack.py", include_str!("large_stack.py"));
        recipe.launch.arguments.push(file_name.into());
    }
    if context.needs_worker {
        recipe.other_files.push(("baem_state.py", include_str!("baem_state.py").into()));
    }
    if declares_encoding(&source.text) {
        recipe.contents = source.bytes.clone();
        recipe.warnings.clear();
    }
    recipe
}

/// Python is told of an encoding by a comment in the first two lines.
fn declares_encoding(text: &str) -> bool {
    text.lines().take(2).any(|line| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    })
}
