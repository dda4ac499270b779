//! The checklist, and hints in steps.

use serde_json::json;

use crate::support::*;

const STEPS: [&str; 5] = ["game", "second", "rule", "line", "fix"];

fn example() -> String {
    text_of("examples/my_solution.py")
}

#[test]
fn the_checklist_is_in_the_text_json_and_the_spreadsheet() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        let line = "✓ output  ✓ walls  ✓ turns  ✓ final run  ✓ body  ✗ apples  ✓ limits  6 of 7";
        desk.write("a.py", example()).run("check a.py --no-fix --csv a.csv", "").says(1, line);
        let sheet = desk.read("a.csv");
        assert!(sheet.contains(",got,error,score,rule_output,rule_walls,"), "{sheet}");
        assert!(sheet.ends_with(",6,1,1,1,1,1,0,1,a.py,\r\n"), "{sheet}");
        desk.run("check a.py --no-fix --ascii", "").says(1, "+ body  x apples");

        let rules = json!({"output": true, "walls": true, "turns": true, "final-run": true,
            "body": true, "apples": false, "limits": true});
        for subject in ["a.py".into(), format!("-- {PYTHON_COMMAND} a.py")] {
            let result = &desk.run(&format!("check --no-fix --json {subject}"), "").json()[0];
            assert_eq!((&result["rules"], &result["score"]), (&rules, &json!(6)));
        }
    }
}

#[test]
fn several_broken_rules_come_in_order_and_one_that_cannot_be_told_is_not_reached() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        let walls = example().replace("1 <= head[0]", "0 <= head[0]");
        let ran = desk.check("a.py", walls, "--no-fix");
        ran.says(1, "5 of 7").says(1, "1. walls: ").says(1, "2. apples: ");
        let crashes = desk.check("a.py", "input()[9]\n", "--no-fix");
        crashes.says(1, "✗ output  ? walls").says(1, "0 of 7").says(1, "is not reached");
    }
}

#[test]
fn what_is_withheld_is_in_neither_the_text_nor_the_page() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        desk.write("a.py", example());
        // Each text, and the first step that may hold it.
        let secrets = [
            ("6 of 7", 0),
            ("Your program", 1),
            ("apple-not-removed", 2),
            ("final run", 2),
            ("Look for", 3),
            ("still has it", 3),
            ("after line 18", 3),
            ("apples.remove", 4),
        ];
        for (number, step) in STEPS.into_iter().enumerate() {
            let ran = desk.run(&format!("check a.py --reveal {step} --report a.html"), "");
            for told in [ran.says(1, "wrong answer").out.clone(), desk.read("a.html")] {
                for (secret, first) in secrets {
                    assert_eq!(told.contains(secret), number >= first, "{secret} at {step}");
                }
            }
        }
    }
}

#[test]
fn json_the_spreadsheet_and_the_index_stay_complete() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        desk.write("class/a.py", example());
        let ran = desk.run("check class --reveal game --report pages --csv a.csv", "");
        assert!(!ran.says(1, "6/7").out.contains("apple-not-removed"), "{}", ran.out);
        for (file, is_complete) in
            [("pages/index.html", true), ("a.csv", true), ("pages/a.py.html", false)]
        {
            assert_eq!(desk.read(file).contains("apple-not-removed"), is_complete, "{file}");
        }
        let result = &desk.run("check class/a.py --reveal game --json", "").json()[0];
        assert_eq!(
            (&result["mistakes"][0], &result["fix"]["lines"]),
            (&json!("apple-not-removed"), &json!([19]))
        );
        desk.run("check class --reveal all", "").says(2, "second");
    }
}

#[test]
fn the_manuals_step_for_github_classroom_fails_a_wrong_push_and_gives_only_a_hint() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    for page in ["docs/class.md", "docs/ko/class.md"].map(text_of) {
        let step = page.lines().find_map(|line| line.trim().strip_prefix("- run: baem ")).unwrap();
        let desk = Desk::new();
        let wrong = desk.write("snake.py", text_of("examples/my_solution.py")).run(step, "");
        assert!(!wrong.says(1, "apple-not-removed").out.contains("apples.remove"));
        desk.write("snake.py", text_of("tests/corpus/right/deque_and_set.py"))
            .run(step, "")
            .says(0, "");
    }
}
