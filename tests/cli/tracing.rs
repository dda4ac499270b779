use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

#[test]
fn json_has_a_line_a_second_and_the_last_repeats_the_position() {
    let lines = baem("trace --json", SMALL).json();
    assert_eq!(lines.len(), 8);
    assert_eq!(
        lines[0],
        json!({"second": 0, "heading": "right", "snake": [[1, 1]], "apples": [[1, 2], [1, 3]]})
    );
    assert_eq!(
        lines[2],
        json!({"second": 2, "heading": "down", "snake": [[1, 3], [1, 2], [1, 1]], "apples": []})
    );
    let last = json!({"second": 7, "heading": "right", "snake": lines[6]["snake"], "apples": [], "end": "wall", "cell": [1, 4]});
    assert_eq!(lines[7], last);
}

#[test]
fn a_pipe_gets_a_plain_aligned_board() {
    let board = "   1  2  3\n1  ■  ●  ☆\n2  .  .  .\n";
    assert!(
        !baem("trace --from 1 --to 1", SMALL)
            .says(0, board)
            .says(0, "ate an apple")
            .out
            .contains('\x1b')
    );
    assert!(baem("trace --ascii", SMALL).says(0, "1  #  @  *\n").out.is_ascii());
    baem("trace --color always", SMALL).says(0, "\x1b[");
}

#[test]
fn the_end_says_which_part_was_hit() {
    baem("trace", "5\n5\n1 2\n1 3\n1 4\n1 5\n2 5\n3\n4 D\n5 D\n6 D\n")
        .says(0, "hit its body at (1,4), part 4 of 6");
}

#[test]
fn a_far_second_of_a_huge_board_is_cropped_around_the_snake() {
    let ran = baem("trace --from 1500000000 --to 1500000000", HUGE);
    ran.says(0, "snake (500000002,1000000000) (500000001,1000000000)").says(0, "●");
    assert!(ran.out.len() < 4000);
    baem("trace --from 2000000000", HUGE).says(2, "ends in second 1999999999");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let desk = Desk::new();
    for arguments in
        [&["trace", "huge"][..], &["trace", "huge", "--json"], &["gen", "--count", "1000000000"]]
    {
        let mut child = desk
            .write("huge", HUGE)
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn one_of_several_games_must_be_picked() {
    let games = format!("{SMALL}\n2 0 0\n");
    baem("trace", &games).says(2, "holds 2 games");
    baem("trace --game 3", &games).says(2, "1 to 2");
    assert_eq!(baem("trace --game 2 --json", &games).json().len(), 3);
}

#[test]
fn a_mistake_is_shown_beside_the_right_game() {
    let ran = baem("trace --mistake apple-not-removed", SMALL);
    ran.says(0, "second 1: first difference").says(0, "with the mistake: 6");
    assert!(!baem("trace --mistake always-grows", SMALL).out.contains("no single way"));
    baem("trace --mistake time-cap", SMALL)
        .says(0, "no single way of playing")
        .says(0, "move alike");
    baem("trace --mistake always-grows", HUGE).says(2, "at most 1000");
}
