//! A class as a course site hands it over: zips, names, and who is who.

use std::io::{Cursor, Write};

use itertools::Itertools;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;

use crate::class::{QUICKLY, csv_rows};
use crate::support::*;

/// Where only the rows matter, a source that is refused at once stands for a solution.
const STAND_IN: &str = "{";

fn right() -> String {
    text_of("tests/corpus/right/deque_and_set.py")
}

fn zip_of(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Those columns of each row.
fn columns(desk: &Desk, given: &str, wanted: &str) -> Vec<String> {
    desk.run(&format!("check {given} --csv marks.csv --report pages {QUICKLY}"), "");
    assert_eq!(desk.temporary.path().read_dir().unwrap().count(), 0);
    let rows = csv_rows(desk, "marks.csv");
    let at = |name| rows[0].iter().position(|heading| heading == name).unwrap();
    let cells = |row: &Vec<String>| wanted.split(' ').map(|name| &row[at(name)]).join("|");
    rows[1..].iter().map(cells).collect()
}

/// Of a class with these files, as a folder and as a zip. `*` stands for a solution's ending.
#[track_caller]
fn assert_students(names: &str, expected: &str) {
    let (desk, names) = (Desk::new(), names.replace('*', ".ipynb"));
    for name in names.split(", ") {
        desk.write(&format!("class/{name}"), STAND_IN);
    }
    desk.write("class.zip", zip_of(names.split(", ").map(|name| (name, STAND_IN))));
    for given in ["class", "class.zip"] {
        let rows = columns(&desk, given, "student resubmission");
        assert_eq!(
            rows.iter().map(|row| row.trim_end_matches('|')).join(", "),
            expected,
            "{given}"
        );
    }
}

#[test]
fn a_student_is_named_by_the_folder_or_else_by_the_path() {
    assert_students(
        "hw3/choi/report.hwp, hw3/kim/src/a*, hw3/oh/.git/x, README.md",
        "choi, kim, oh",
    );
    assert_students("A/choi/a.pdf, A/kim/a*, B/lee/a*, B/oh/a*", "A/choi, A/kim, B/lee, B/oh");
    assert_students("choi.hwp, kim*, list.csv, tests/1.in", "choi.hwp, kim.ipynb");
    assert_students(
        "A/a*, A/b*, A/c*, A/d.hwp, kim/a*",
        "A/a.ipynb, A/b.ipynb, A/c.ipynb, A/d.hwp, kim",
    );
    assert_students("kim/snake*, kim/report.hwp, kim/docs/a.pdf", "kim");
    assert_students("kim/snake*, kim/snake_final*, lee/a*", "kim|unclear, kim|unclear, lee");
    assert_students("007/a*, 20231234/a*", "'007, 20231234");
}

#[test]
fn a_section_is_never_one_student_and_a_students_folders_are_never_several() {
    assert_students(
        "1분반/김*, 1분반/박.hwp, late/oh*, yu*",
        "1분반/김.ipynb, 1분반/박.hwp, late/oh.ipynb, yu.ipynb",
    );
    assert_students(
        "mon/20231*, mon/20232.pdf, tue/han.7z, tue/oh/a*",
        "mon/20231.ipynb, mon/20232.pdf, tue/han.7z, tue/oh",
    );
    assert_students(
        "kim/Snake/a*, kim/보고서/a.hwp, lee/v1/a*, lee/v2/a*, oh/mine*, oh/essay.pdf",
        "kim, lee|unclear, lee|unclear, oh",
    );
    assert_students("kim*, kim.exe, noh.exe", "kim.ipynb, noh.exe");
    assert_students("kim/test*, kim/hello*, lee/a*", "kim|unclear, kim|unclear, lee");
    let attempt = |day, name| format!("HW_kim_attempt_2026-03-0{day}-10-15-30_{name}");
    assert_students(
        &[attempt(1, "a*"), attempt(2, "a*"), attempt(3, "a.pdf")].join(", "),
        "kim|replaced, kim|unclear, kim|unclear",
    );
}

#[test]
fn each_course_sites_names_give_the_student_and_the_newest_submission() {
    let moodle = "김 하나_101_assignsubmission_file_/a*, 김 하나_101_assignsubmission_onlinetext_/onlinetext.html, \
        이 두리_102_assignsubmission_file/a*, 이 두리_103_assignsubmission_file_a*";
    assert_students(moodle, "김 하나, 이 두리 (102), 이 두리 (103)");
    let canvas = "kim_7_998_snake*, kim_LATE_7_1002_snake-1*, lee_8_text.html, oh_9_5_part-1*, oh_9_6_part-2*";
    assert_students(canvas, "kim|replaced, kim|newest, lee, oh|unclear, oh|unclear");
    let blackboard = "HW_3_kim_h_attempt_2026-03-02-10-15-30.txt, HW_3_kim_h_attempt_2026-03-02-10-15-30_b*, \
        HW_3_kim_h_attempt_2026-03-01-23-00-00_a*, HW_3_lee_확인_2026-03-02-09-00-00_a*";
    assert_students(blackboard, "kim_h|replaced, kim_h|newest, lee");
    assert_students(
        "deque-submissions/deque-kim-a/a*, deque-submissions/deque-kim-b/a*",
        "kim-a, kim-b",
    );
    assert_students("deque-kim/a*, deque-kim/.git/x, deque-lee/a*, deque-lee/.git/x", "kim, lee");
}

#[test]
fn names_that_only_resemble_a_course_sites_are_left_as_they_are() {
    assert_students("kim-hana/a*, kim-duri/a*", "kim-duri, kim-hana");
    assert_students("boj_3190_1_a*, boj_3190_2_a*", "boj_3190_1_a.ipynb, boj_3190_2_a.ipynb");
    assert_students(
        "cs_1_21_a*, cs_1_22_a*, cs_1_23_a*",
        "cs_1_21_a.ipynb, cs_1_22_a.ipynb, cs_1_23_a.ipynb",
    );
}

#[test]
fn what_is_plainly_a_source_is_judged_and_everybody_else_gets_the_reason() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let notebook = json!({"cells": [{"cell_type": "code", "source": right()}]}).to_string();
    let escaped = right().replace('<', "&lt;").replace("  ", "&nbsp; ");
    let page = escaped.lines().map(|line| format!("<p>{line}</p>")).join("");
    let desk = Desk::new();
    let files = [
        ("a/snake.py.txt", right().into_bytes()),
        ("b/snake.ipynb.json", notebook.into()),
        ("c/onlinetext.html", page.into()),
        ("d/hw.zip", zip_of([("src\\snake.py", right()), ("__MACOSX/._snake.py", "x".into())])),
        ("e/report.hwp", "my report".into()),
        ("f/onlinetext.html", "<p>I will send it tomorrow.</p>".into()),
        ("g/hw.egg", "".into()),
        ("h/hw.zip", "PK".into()),
    ];
    desk.write("all.zip", zip_of(files.map(|(name, bytes)| (format!("hw3/{name}"), bytes))));
    let rows = columns(&desk, "all.zip", "student verdict error");
    let expected = [
        "a|accepted|",
        "b|accepted|",
        "c|accepted|",
        "d|accepted|",
        "e|not-judged|no source was found, only report.hwp",
        "f|not-judged|the text is not plainly",
        "g|not-judged|only .zip archives",
        "h|not-judged|the zip is damaged",
    ];
    assert!(rows.iter().zip_eq(expected).all(|(row, start)| row.starts_with(start)), "{rows:#?}");
    assert!(desk.read("pages/index.html").contains("only report.hwp"));
    let lines = desk.run(&format!("check all.zip --json {QUICKLY}"), "").says(2, "").json();
    assert_eq!(
        (&lines[3]["program"], &lines[3]["student"]),
        (&json!("all.zip/hw3/d/hw.zip/src/snake.py"), &json!("d"))
    );
}

#[test]
fn hangul_from_windows_and_from_a_mac_reads_and_sorts_as_typed() {
    let mac = String::from_iter("가은/뱀.ipynb".nfd());
    let mut zip =
        zip_of([("XXXXXX/a.ipynb", STAND_IN), ("하나/a.ipynb", STAND_IN), (&mac, STAND_IN)]);
    // The library writes only UTF-8.
    while let Some(at) = zip.windows(6).position(|bytes| bytes == b"XXXXXX") {
        zip[at..at + 6].copy_from_slice(&encoding_rs::EUC_KR.encode("김철수").0);
    }
    let desk = Desk::new();
    let rows = columns(desk.write("a.zip", zip), "a.zip", "file");
    assert_eq!(rows, ["가은/뱀.ipynb", "김철수/a.ipynb", "하나/a.ipynb"]);
}

#[test]
fn a_zip_writes_nothing_outside_and_one_past_a_limit_is_refused() {
    let desk = Desk::new();
    let outside = desk.path("outside.ipynb").to_str().unwrap().replace('\\', "/");
    let nested =
        (0..4).fold(zip_of([("a.ipynb", STAND_IN)]), |inner, _| zip_of([("a.zip", inner)]));
    let many = |count| zip_of((0..count).map(|number| (format!("{number}.png"), "")));
    let large = zip_of([("a.ipynb", vec![b' '; 201 << 20])]);
    let files = [
        ("../../up.ipynb", vec![]),
        (&outside, vec![]),
        ("deep.zip", nested),
        ("large.zip", large),
        ("many.zip", many(5001)),
    ];
    let errors = columns(desk.write("in/a.zip", zip_of(files)), "in/a.zip", "error");
    let expected = ["leads outside", "leads outside", "4 levels", "200 MB", "5000 files"];
    assert!(
        errors.iter().zip_eq(expected).all(|(error, words)| error.contains(words)),
        "{errors:#?}"
    );
    assert_eq!(
        (desk.list(".").join(" "), desk.list("in").join(" ")),
        ("in marks.csv pages".into(), "a.zip".into())
    );

    desk.write("b.zip", many(20_001))
        .run("check b.zip", "")
        .says(2, "b.zip: the limit of 20000 files");
    desk.write("c.zip", "PK").run("check c.zip", "").says(2, "c.zip: the zip is damaged");
    desk.run("check in/a.zip --csv in/a.zip", "").says(2, "would destroy");
}

#[test]
fn the_totals_leave_out_a_replaced_solution_and_count_a_warning_apart() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let desk = Desk::new();
    desk.write("class/kim_7_1_snake.py", "print('003')")
        .write("class/kim_7_2_snake-1.py", right())
        .write("class/lee_8_3_snake.py", format!("print('debug')\n{}", right()));
    desk.run(&format!("check class {QUICKLY}"), "")
        .says(0, "2 students: 1 accepted, 1 accepted with warning\n")
        .says(0, "[replaced by a later one]");
    let rows = columns(&desk, "class", "verdict got resubmission");
    assert_eq!(rows, ["wrong-answer|'003|replaced", "accepted||newest", "accepted||"]);
    assert!(desk.read("pages/index.html").contains("<b>100%</b> 2/2"));
}
