use std::process::Command;

use serde_json::json;

use crate::support::*;

#[test]
fn the_published_games_get_their_published_answers() {
    let names = ["sample1", "sample2", "sample3", "tc5", "tc6"];
    let games = names.map(|name| text_of(&format!("src/cases/published/{name}.in"))).concat();
    assert_eq!(baem("", &games).out, "9\n21\n13\n237\n586\n");
}

#[test]
fn games_are_read_as_people_save_them() {
    let files =
        in_repository("tests/inputs/accept").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for file in files.filter(|file| file.extension().unwrap() == "txt") {
        let ran = finish(Desk::new().command(&[file.to_str().unwrap()]), "");
        assert_eq!(
            (ran.code, ran.out),
            (0, std::fs::read_to_string(file.with_extension("out")).unwrap()),
            "{file:?}"
        );
        count += 1;
    }
    assert!(count > 10);
}

#[test]
fn numbers_that_are_passed_over_get_one_note() {
    let ran = baem("", &text_of("tests/inputs/accept/page-numbers.txt"));
    assert_eq!(ran.err, "standard input: passed over numbers that are no game, on lines 3-7\n");
}

#[test]
fn each_lesson_reads_as_its_game() {
    let list = baem("mistakes", "").out;
    let ids = Vec::from_iter(list.lines().map_while(|line| line.split_whitespace().next()));
    assert!(ids.len() > 20);
    for id in ids {
        for language in ["en", "ko"] {
            let lesson = baem(&format!("mistakes {id} --lang {language}"), "");
            assert_eq!(
                baem("", &lesson.says(0, id).out).says(0, "").out.lines().count(),
                1,
                "{id}"
            );
        }
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_place_in_both_languages() {
    for (name, cause, place) in [
        ("absolute-direction", "not a turn's direction", ":4:3"),
        ("apple-line-missing", "K is 3, but 2 apple lines follow", ":2:1"),
        ("apple-line-twice", "K is 2, but 3 apple lines follow", ":2:1"),
        ("apple-on-start", "on (1,1)", ":3:1"),
        ("apple-repeated", "listed twice", ":4:1"),
        ("apple-zero-based", "from 1, not 0", ":3:1"),
        ("count-huge", "K is out of range", ":2:1"),
        ("empty", "no game", ""),
        ("number-overflows", "N is out of range", ":1:1"),
        ("time-zero", "X is out of range", ":4:1"),
        ("times-decreasing", "not later", ":5:1"),
        ("times-repeated", "not later", ":5:1"),
        ("turn-line-extra", "L is 1, but 2 turn lines follow", ":3:1"),
        ("turn-line-missing", "L is 3, but 2 turn lines follow", ":3:1"),
    ] {
        let text = text_of(&format!("tests/inputs/refuse/{name}.txt"));
        let english = baem("", &text);
        english.says(2, cause).says(2, place).says(2, "help: ");
        assert!(english.out.is_empty() && !english.err.contains("10875"), "{name}");
        baem("--lang ko", &text).says(2, "도움말: ").says(2, place);
    }
}

#[test]
fn one_bad_game_or_file_means_no_answers() {
    let desk = Desk::new();
    desk.write("good", SMALL).write("bad", format!("{SMALL}5\n1\n"));
    assert_eq!(desk.run("good bad", "").says(2, "bad:").out, "");
    assert_eq!(desk.run("good absent", "").says(2, "absent: no such file").out, "");
    assert_eq!(desk.run("good - good", "2 0 0").out, "7\n2\n7\n");
}

#[test]
fn a_stated_answer_that_differs_is_exit_1() {
    assert_eq!(
        baem("", &format!("{SMALL}답: 6\n")).says(1, "says 6, but the answer is 7").out,
        "7\n"
    );
}

#[test]
fn a_file_past_one_gibibyte_is_refused_unread() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("big")).unwrap().set_len((1 << 30) + 1).unwrap();
    desk.run("big", "").says(2, "1 GiB");
}

#[test]
fn escape_codes_in_a_file_never_reach_the_terminal() {
    for command in ["solve", "validate"] {
        let ran = baem(command, "3\n0\n1\n1 \x1b[2J\u{9b}\n");
        assert!(ran.code > 0 && !(ran.out + &ran.err).contains(['\x1b', '\u{9b}']));
    }
}

#[test]
fn json_says_how_the_game_ends() {
    assert_eq!(
        baem("--json", SMALL).json(),
        [json!({"answer": 7, "end": "wall", "cell": [1, 4], "length": 3})]
    );
    assert_eq!(baem("solve --json", HUGE).json()[0]["cell"], json!([1_000_000_001, 1_000_000_000]));
}

#[test]
fn problem_10875_is_played_in_its_own_x_and_y() {
    let game = "5\n3\n2 L\n1 L\n1 L\n";
    assert_eq!(
        baem("--problem 10875 --json", game).json(),
        [json!({"answer": 5, "end": "body", "cell": [1, 0], "length": 5})]
    );
    assert_eq!(
        baem("trace --problem 10875 --json", game).json()[3]["snake"],
        json!([[2, 1], [2, 0], [1, 0], [0, 0]])
    );
    baem("validate --problem 10875", game).says(0, "valid");
    baem("validate --problem 10875", &game.replace("2 L", "2 D"))
        .says(1, ":3: the direction must be L or R");
    baem("", game).says(2, "--problem 10875");
    baem("validate", game).says(1, "--problem 10875");
    for other in [SMALL, "4\n0\n2\n3 D\n5 D\n"] {
        baem("--problem 10875", other).says(2, "--problem 3190");
    }
}

#[test]
fn validate_lists_each_departure_with_its_line() {
    baem("validate", SMALL).says(0, "valid");
    let ran = baem("validate", "101\n2\r\n1  2\n\n1 2\n02\n5 d\n5 D\nbye");
    let wanted = [
        ":1: the board's size N must be from 2 to 100",
        ":2: the line ends in CRLF",
        ":3: spacing",
        ":4: a blank line",
        ":5: this apple is repeated",
        ":6: a number must",
        ":7: the direction",
        ":8: this turn's time",
        ":9: no newline",
        ":9: an extra line",
    ];
    assert_eq!((ran.code, ran.out.lines().count()), (1, wanted.len()), "{}", ran.out);
    assert!(ran.out.lines().zip(wanted).all(|(line, wanted)| line.contains(wanted)), "{}", ran.out);
    baem("validate", "7\n3\n1 4\n1\n4 D\n").says(1, ":2: K is 3, but 1 apple line follows");
    baem("validate", "").says(1, "no game");
    baem("validate absent", "").says(2, "absent");
}

#[test]
fn the_language_comes_from_the_flag_then_the_variable_then_the_locale() {
    let help = |flags: &[&str], variable: &str, locale: &str| {
        let mut command = Desk::new().command(&[flags, &["--help"]].concat());
        command.current_dir(".").env("BAEM_LANG", variable).env("LC_ALL", locale);
        finish(command, "").out.contains("사용법")
    };
    assert!(
        help(&["--lang=ko"], "en", "C")
            && help(&["check"], "ko", "C")
            && help(&[], "", "ko_KR.UTF-8")
    );
    assert!(!help(&["--lang", "en"], "ko", "ko_KR.UTF-8") && !help(&[], "", "kok_IN"));
    baem("--lang ko trace --from x", "").says(2, "정수를 적어 주세요");
    baem("trace --mistake aple-not-removed", "").says(2, "Did you mean 'apple-not-removed'");
}

#[test]
fn the_submission_builds_alone_and_agrees_with_the_library() {
    let desk = Desk::new();
    let program = desk.path(&format!("submission{}", std::env::consts::EXE_SUFFIX));
    let source = in_repository("examples/submission.rs");
    assert!(
        Command::new("rustc")
            .args(["--edition", "2018", "-Dwarnings"])
            .arg(source)
            .arg("-o")
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    for entry in
        baem::read(desk.run("gen --count 200", "").out.as_bytes(), baem::Problem::Boj3190).unwrap()
    {
        let printed = finish(Command::new(&program), &entry.game.to_string()).out;
        assert_eq!(printed, format!("{}\n", baem::solve(&entry.game).answer), "{}", entry.game);
    }
}
