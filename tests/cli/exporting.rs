use itertools::Itertools;
use serde_json::json;

use crate::support::*;

#[test]
fn the_export_is_flat_valid_right_and_the_same_every_time() {
    let desk = Desk::new();
    desk.run("export a/b", "").says(0, "100 games");
    desk.run("export again", "").says(0, "");
    let names: Vec<String> = (1..=100)
        .flat_map(|number| ["in", "out"].map(|end| format!("{number:03}.{end}")))
        .collect();
    assert_eq!((desk.list("a/b"), desk.list("a")), (names.clone(), vec!["b".to_owned()]));
    assert!(
        names
            .iter()
            .all(|name| desk.read(&format!("a/b/{name}")) == desk.read(&format!("again/{name}")))
    );

    let games = names.iter().step_by(2).map(|name| desk.read(&format!("again/{name}")));
    assert_eq!(std::collections::BTreeSet::from_iter(games).len(), 100);

    let inputs: String = names.iter().step_by(2).map(|name| format!(" again/{name}")).collect();
    let answers: String =
        names.iter().skip(1).step_by(2).map(|name| desk.read(&format!("again/{name}"))).collect();
    desk.run(&format!("validate {inputs}"), "").says(0, "valid");
    assert_eq!(desk.run(&inputs, "").out, answers);
}

#[test]
fn a_folder_with_files_needs_force_and_loses_only_tests_of_the_same_name() {
    let desk = Desk::new();
    desk.write("set/notes.txt", "mine")
        .write("set/001.in", "old")
        .run("export set", "")
        .says(2, "--force");
    assert_eq!((desk.list("set").len(), desk.read("set/001.in")), (2, "old".to_owned()));
    desk.run("export set --force", "").says(0, "");
    assert_eq!((desk.list("set").len(), desk.read("set/notes.txt")), (201, "mine".to_owned()));
    assert_eq!(desk.read("set/001.in"), text_of("src/cases/published/sample1.in"));
}

#[test]
fn a_failure_leaves_nothing_half_written() {
    let desk = Desk::new();
    desk.write("file", "mine").run("export file --force", "").says(2, "cannot write file");
    desk.write("set/050.out/inner", "").run("export set --force", "").says(2, "cannot write set");
    assert_eq!(
        (desk.list("set"), desk.read("file")),
        (vec!["050.out".to_owned()], "mine".to_owned())
    );
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        baem(&format!("completions {shell}"), "").says(0, "time-limit");
    }
    baem("man", "").says(0, ".TH baem").says(0, "time\\-limit");
}

#[test]
fn the_package_has_tests_named_by_rule_and_submissions_named_by_mistake() {
    let desk = Desk::new();
    desk.run("export snake --format icpc", "").says(0, "games to snake");
    desk.run("export Snake-1 --format icpc", "").says(0, "only a-z and 0-9");
    assert_eq!(desk.list("snake/data/sample").len(), 6);
    let secret = desk.list("snake/data/secret");
    let rules = secret.iter().filter_map(|name| name[4..].strip_suffix(".in")).dedup().join(" ");
    assert_eq!(rules, "output walls turns final-run body apples limits");
    if !has(PYTHON_COMMAND) {
        return;
    }
    let lines = desk
        .run("check snake/submissions/accepted/snake.py --strict --json", "")
        .says(0, "")
        .json();
    assert_eq!(lines[0]["score"], 7);
    for name in desk.list("snake/submissions/wrong_answer") {
        let ran =
            desk.run(&format!("check snake/submissions/wrong_answer/{name} --no-fix --json"), "");
        assert_eq!(ran.json()[0]["mistakes"], json!([name.replace('_', "-").replace(".py", "")]));
    }
}

#[test]
fn the_packages_validator_agrees_with_validate() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let desk = Desk::new();
    desk.run("export snake --format icpc", "").says(0, "");
    let changes = [
        ("", ""),
        ("5 D", "10000 L"),
        ("5 D", "10001 L"),
        ("5 D", "4 D"),
        ("5 D", "5 R"),
        ("5 D\n", "5 D"),
        ("5 D\n", "5 D\n\n"),
        ("\n", "\r\n"),
        ("1 2", "1 1"),
        ("1 2", "1 3"),
        ("1 2", "1 4"),
        ("1 2", "01 2"),
        ("1 2", "1  2"),
    ];
    for (old, new) in changes {
        let game = SMALL.replace(old, new);
        let mut validator = std::process::Command::new(PYTHON_COMMAND);
        validator.arg(desk.path("snake/input_validators/validate.py"));
        assert_eq!(
            finish(validator, &game).code,
            42 + desk.run("validate", &game).code,
            "{game:?}"
        );
    }
}
