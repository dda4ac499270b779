use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const BAEM: &str = env!("CARGO_BIN_EXE_baem");
pub const PYTHON_COMMAND: &str = if cfg!(windows) { "python" } else { "python3" };
#[cfg(target_os = "linux")]
pub const SANITIZING_GCC: &str = "gcc -x c -fsanitize=address,undefined";
/// The smallest game that `apple-not-removed` fails: right 7, wrong 6.
pub const SMALL: &str = "3\n2\n1 2\n1 3\n4\n2 D\n3 D\n4 D\n5 D\n";
/// It lasts 2 × 10^9 − 1 seconds.
pub const HUGE: &str = "1000000000\n1\n1 2\n1\n999999999 D\n";

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn text_of(path: &str) -> String {
    std::fs::read_to_string(in_repository(path)).unwrap()
}

/// Whether that program is installed. A test skips if it is not, except in CI.
pub fn has(program: &str) -> bool {
    // On Windows `kotlinc` is a `.bat`, which `Command` does not look for.
    let path = which::which(program).unwrap_or(program.into());
    let runs = |flag| {
        std::process::Command::new(&path)
            .arg(flag)
            .output()
            .is_ok_and(|output| output.status.success())
    };
    is_there(program, ["--version", "-version", "version"].into_iter().any(runs))
}

/// Whether that compiler, with its flags, builds this C++ into a program that runs.
#[cfg(target_os = "linux")]
pub fn builds(compiler: &str, source: &str) -> bool {
    let desk = Desk::new();
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", &format!("{compiler} a.cpp && ./a.out")])
        .current_dir(desk.write("a.cpp", source).path("."));
    is_there(compiler, finish(shell, "").code == 0)
}

fn is_there(program: &str, is_installed: bool) -> bool {
    if !is_installed {
        assert!(std::env::var_os("CI").is_none(), "{program} must be installed in CI");
        // Not `eprintln!`, which the test harness would hide.
        std::io::stderr()
            .write_all(format!("skipped: {program} is not installed\n").as_bytes())
            .unwrap();
    }
    is_installed
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn says(&self, code: i32, words: &str) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.code == code && all.contains(words),
            "wanted {code} and {words:?}, got {}:\n{all}",
            self.code
        );
        self
    }
}

/// A user's folder, with Hangul and a space in its name, and a temporary folder of its own.
pub struct Desk {
    folder: TempDir,
    pub temporary: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        Self {
            folder: TempDir::with_prefix("내 폴더").unwrap(),
            temporary: TempDir::new().unwrap(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let mut names: Vec<String> = self
            .path(name)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(BAEM);
        command
            .args(arguments)
            .current_dir(self.path("."))
            .env("BAEM_LANG", "en")
            .envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str, input: &str) -> Ran {
        finish(self.command(&line.split_whitespace().collect::<Vec<_>>()), input)
    }

    /// Judges a source, and makes sure that nothing is changed or left behind.
    pub fn check(&self, name: &str, source: impl AsRef<[u8]>, flags: &str) -> Ran {
        let before = self.write(name, &source).list(".");
        let ran = finish(
            self.command(
                &[&["check", name], &flags.split_whitespace().collect::<Vec<_>>()[..]].concat(),
            ),
            "",
        );
        assert_eq!(
            (self.list("."), std::fs::read(self.path(name)).unwrap()),
            (before, source.as_ref().to_vec())
        );
        assert_eq!(self.temporary.path().read_dir().unwrap().count(), 0);
        ran
    }
}

pub fn finish(command: std::process::Command, input: &str) -> Ran {
    // Only against a hang. No test depends on speed.
    let output = assert_cmd::Command::from_std(command)
        .timeout(Duration::from_secs(600))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn baem(line: &str, input: &str) -> Ran {
    Desk::new().run(line, input)
}
