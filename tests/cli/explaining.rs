use serde_json::json;

use crate::corpus_files;
use crate::support::*;

#[test]
fn explain_lists_plain_mistakes_before_fitted_ones() {
    let result =
        &baem("explain --got 173 --json", &text_of("src/cases/published/tc5.in")).json()[0];
    assert_eq!(
        (&result["expected"], &result["got"], &result["mistakes"][0]),
        (&json!(237), &json!(173), &json!("apple-not-removed"))
    );
    assert!(result["mistakes"].as_array().unwrap().contains(&json!("time-cap")));
    baem("explain --got 6", SMALL).says(0, "only a hint").says(0, "To tell them apart");
    baem("explain --got crash", SMALL).says(0, "turn-list-exhausted");
    assert_eq!(baem("explain --got 7 --json", SMALL).json()[0]["mistakes"], json!([]));
}

#[test]
fn every_mistake_has_a_lesson_in_both_languages_and_a_program_in_the_corpus() {
    let (list, corpus) = (baem("mistakes", "").out, corpus_files::all());
    let ids: Vec<&str> = list.lines().map_while(|line| line.split_whitespace().next()).collect();
    assert!(ids.len() >= 23);
    for id in ids {
        let lesson = baem(&format!("mistakes {id}"), "");
        let out = &lesson.says(0, "Look for").out;
        assert_eq!(out.contains('●'), out.contains(": first difference"), "{id}");
        baem(&format!("mistakes {id} --lang ko"), "").says(0, "살펴볼 곳");
        assert!(corpus.iter().any(|program| program.mistakes == [id]), "{id}");
    }
}

#[test]
fn generated_games_are_legal_and_depend_on_the_seed_alone() {
    let desk = Desk::new();
    for kind in ["mixed", "walk", "tail", "revisit", "coil", "start", "spin", "wall", "long"] {
        let games = desk.run(&format!("gen --kind {kind} --seed 7 --count 20"), "").out;
        for (index, game) in games.trim_end().split("\n\n").enumerate() {
            desk.write(&format!("{kind}{index}"), format!("{game}\n"));
        }
        assert_ne!(games, desk.run(&format!("gen --kind {kind} --seed 8 --count 20"), "").out);
    }
    assert_eq!(
        desk.run(&format!("validate {}", desk.list(".").join(" ")), "")
            .says(0, "valid")
            .out
            .lines()
            .count(),
        180
    );
    // Pinned, since people pass seeds to each other across systems and releases.
    assert_eq!(
        baem("", &baem("gen --seed 1 --count 8", "").out).out.replace('\n', " "),
        "51 59 27 37 13 62 119 2732 "
    );
}
