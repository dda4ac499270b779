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
