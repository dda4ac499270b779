//! Games in comments and strings, and among other numbers.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand_pcg::Pcg64Mcg;

use super::error::Cause;
use super::*;
use crate::engine::tests::random_game;

const GAME: &str = "6\n3\n4 2\n1 3\n3 3\n1\n2 D\n";
/// What comes first, what stands before and after each line, and what comes last.
const WRAPPINGS: [[&str; 4]; 15] = [
    ["", "", "\n", ""],
    ["", "# ", "\n", ""],
    ["", "//", "\r\n//\r\n", ""],
    ["/**\n", " * ", "\n", " */"],
    ["", "> > ", "\n", ""],
    ["", "", "  // it's line 1\n", ""],
    ["", "# ", " 사과 \"둘\"\n", ""],
    ["입력<br>", "", "<br />", ""],
    ["", "<p class=\"a1\">", "</p>\n", ""],
    ["text = `", "", "\n", "`;"],
    ["{\"id\": 0, \"input\": \"", "", "\\n", "\"}"],
    ["play('", "", "\\r\\n", "')"],
    ["[\n", "  \"", "\\n\",\n", "]"],
    ["String s =\n", "  + \"", "\\n\"\n", ";"],
    ["lines = [", "'", "', ", "]"],
];

fn wrapped(lines: &str, [first, before, after, last]: [&str; 4]) -> String {
    let lines: String = lines.lines().map(|line| format!("{before}{line}{after}")).collect();
    format!("{first}{lines}{last}\n")
}

fn games(text: &str, problem: Problem) -> Result<Vec<String>, ReadError> {
    Ok(read(text.as_bytes(), problem)?.iter().map(|entry| entry.game.to_string()).collect())
}

fn cause(text: &str) -> Cause {
    games(&text.replace('@', GAME), Problem::Boj3190).expect_err(text).cause
}

#[test]
fn a_wrapped_game_is_found_beside_a_plain_one() {
    for wrapping in WRAPPINGS {
        let text = format!("{GAME}prose\n{}prose\n{GAME}", wrapped(&GAME.repeat(2), wrapping));
        assert_eq!(games(&text, Problem::Boj3190).expect(&text), [GAME; 4], "{text}");
        let other = wrapped("3\n1\n2 L", wrapping);
        assert_eq!(games(&other, Problem::Boj10875).expect(&other), ["3\n1\n2 L\n"]);
    }
}

#[test]
fn a_wrapped_answer_is_found() {
    let quoted = GAME.replace('\n', "\\n");
    for text in [
        wrapped(&format!("{GAME}9"), WRAPPINGS[1]),
        wrapped(&format!("{GAME}9\n{GAME}"), WRAPPINGS[1]),
        wrapped(&format!("{GAME}output\n9"), WRAPPINGS[1]),
        wrapped(&format!("{GAME}=> 9"), WRAPPINGS[12]),
        format!("{{\"input\": \"{quoted}\", \"output\": \"9\\n\"}}"),
        format!("'''{}'''\n답: 9", GAME.trim_end()),
    ] {
        assert_eq!(
            read(text.as_bytes(), Problem::Boj3190).expect(&text)[0].stated_answer,
            Some(9),
            "{text}"
        );
    }
}

#[test]
fn a_miscopied_game_is_refused_with_its_cause_and_its_own_line() {
    for wrapping in WRAPPINGS {
        let text = format!("@prose\n{}", wrapped("7\n3\n1 4\n3 5\n1\n4 D", wrapping));
        assert!(matches!(cause(&text), Cause::WrongCount { stated: 3, found: 2, .. }), "{text}");
    }
    let error = games("title\n// 7\n// 0\n// 1\n// 0 D", Problem::Boj3190).unwrap_err();
    assert_eq!((error.line(), &*error.place.unwrap().excerpt), (Some(5), "// 0 D"));
    assert!(matches!(cause("@prose\n7\n0\n1\n4 U"), Cause::Unexpected(_)));
    assert!(matches!(cause("@prose\n1 2 3\n@"), Cause::OffBoard { .. }));
}

#[test]
fn the_first_apple_is_never_taken_for_the_size() {
    let rest = "4 2\n1 3\n3 3\n1\n2 D";
    assert!(matches!(cause(&format!("6\n3\napples:\n{rest}")), Cause::Unexpected(_)));
    for counts in ["N = 6\nK = 3", "6칸\n3개", "3 // apples"] {
        assert_eq!(cause(&format!("{counts}\n{rest}")), Cause::CountsAmongWords);
    }
    for before in ["예제 입력 3", "1. 문제\n3 번째 예제", "print(\"1 2\")"] {
        let found = games(&format!("{before}\n{rest}"), Problem::Boj3190);
        assert_eq!(found.unwrap(), ["4\n2\n1 3\n3 3\n1\n2 D\n"]);
    }
}

#[test]
fn other_numbers_alone_are_no_game() {
    assert_eq!(cause("grid\n3 2\n0 1 0\n2 0 1\nend"), Cause::NoGame);
}

fn other_numbers() -> impl Strategy<Value = String> {
    let row = |range| {
        prop::collection::vec(range, 1..8).prop_map(|row: Vec<i32>| {
            row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n"
        })
    };
    let rows = |range| prop::collection::vec(row(range), 1..6).prop_map(|rows| rows.concat());
    let fragment = (0..7_usize, 1..5_usize).prop_map(|(skipped, count)| {
        GAME.split_inclusive('\n').skip(skipped).take(count).collect()
    });
    prop_oneof![rows(1..32), rows(1..4), fragment, Just(String::new())]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(3190),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_reads_as_itself_or_is_refused(
        seed: u128,
        wrappings in [select(&WRAPPINGS[..]), select(&WRAPPINGS[..]), select(&WRAPPINGS[..])],
        others in [other_numbers(), other_numbers()],
        prose in select(&["prose\n", "2 cases\n", "예제 입력 1\n", "```\nit's 3\n```\n"][..]),
    ) {
        let game = random_game(&mut Pcg64Mcg::new(seed));
        // The last lines of a game of 3190 can be a whole game of 10875.
        let others = others.map(|other| if game.problem() == Problem::Boj3190 { other } else { String::new() });
        let parts = [&others[0], &game.to_string(), &others[1]];
        let text = [0, 1, 2].map(|index| wrapped(parts[index], wrappings[index])).join(prose);
        if let Ok(found) = games(&text, game.problem()) {
            prop_assert_eq!(found, [game.to_string()], "{}", text);
        }
    }
}
