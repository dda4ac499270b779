use itertools::Itertools;

use super::*;
use crate::engine::timeline::Timeline;
use crate::engine::{End, solve};
use crate::format::validate::validate;
use crate::game::Heading;
use crate::mistakes::rules::{Bound, GivesUp, Outside, Rules, TimeCap};
use crate::mistakes::{Form, Model, catalogue, listed_forms};

fn typical(id: &str) -> Model {
    Model::typical(&[catalogue::find(id).unwrap()])
}

#[test]
fn every_form_that_predicts_failures_fails_within_the_suite() {
    let capped = |bound| TimeCap { bound, only_final_run: false, gives_up: GivesUp::Second(0) };
    let caps = [Bound::fixed(9999), Bound { scale: 4, padding: 2, plus: 100 }]
        .map(|bound| Rules { time_cap: Some(capped(bound)), ..Rules::default() });
    let tables = catalogue::turn_table::every_table()
        .map(|table| Rules { turn_table: Some(table), ..Rules::default() });
    let forms = listed_forms(None).concat();
    let listed = forms.iter().filter(|form| form.is_evidence.is_none()).map(Form::rules);
    let listed = listed.filter(|rules| rules.apple_outside != Outside::Corrupts);
    let is_caught = |rules: &Rules| {
        let fails = |game| rules.play(game).prediction.is_failure(solve(game).answer);
        suite().iter().any(|case| fails(&case.game))
    };
    let survivors = listed.chain(tables).chain(caps).filter(|rules| !is_caught(rules));
    assert_eq!(survivors.collect_vec(), []);
}

#[test]
fn the_suite_reaches_every_edge() {
    let suite = suite();
    assert!(
        suite.iter().all(|case| case.game.is_legal())
            && suite.iter().map(|case| case.name).all_unique()
    );
    let named = |name| &suite.iter().find(|case| case.name == name).unwrap().game;
    let answers = ["sample1", "sample2", "sample3", "tc5", "tc6", "ten-thousand-seconds"]
        .map(|name| solve(named(name)).answer);
    assert_eq!(answers, [9, 21, 13, 237, 586, 10_000]);
    assert_eq!(lines(named("hundred-of-each")), 203);

    let walls = ["wall-right", "wall-bottom", "wall-left", "wall-top"]
        .map(|name| Timeline::of(named(name)).frame(99).heading);
    assert_eq!(walls, Heading::CLOCKWISE);
    let turning = Timeline::of(named("every-turn"));
    let made = (1..turning.last_second)
        .filter_map(|at| Some((turning.frame(at - 1).heading, turning.frame(at).turned?)));
    assert_eq!(made.unique().count(), 8);

    let [hit, on_turn, long, late] =
        ["tail-just-hit", "body-on-turn", "longest-snake-hits-body", "late-body"]
            .map(|name| solve(named(name)));
    assert!([hit, on_turn, long, late].iter().all(|outcome| outcome.end == End::Body));
    assert!(typical("tail-moves-first").fails(named("tail-just-hit")));
    assert_eq!(
        (on_turn.answer, long.length, late.answer > 9000),
        (named("body-on-turn").last_turn(), 101, true)
    );
    for name in [
        "tail-just-missed",
        "final-run-misses-tail",
        "longest-snake-misses-tail",
        "start-cell-again",
    ] {
        let timeline = Timeline::of(named(name));
        let follows_tail = |at| timeline.body(at - 2).last() == Some(timeline.head_at(at));
        assert!((2..timeline.last_second).any(follows_tail), "{name}");
    }
}

#[test]
fn generated_games_expose_each_mistake_often() {
    let games = (0..1000).map(|index| generate(Kind::Mixed, 3, index)).collect_vec();
    for mistake in catalogue::ALL.iter().filter(|mistake| mistake.id != "turn-array-too-small") {
        let model = typical(mistake.id);
        let exposing = games.iter().filter(|game| model.fails(game)).count();
        assert!(exposing >= 30, "{mistake:?} fails {exposing} of 1000");
    }
}

#[test]
fn laps_last_exactly_as_long_as_asked() {
    for seconds in 2..=LAST_SECOND {
        assert_eq!(plain::smallest_lasting(seconds).map(|game| solve(&game).answer), Some(seconds));
    }
    assert_eq!(plain::smallest_lasting(101).unwrap().to_string(), "51\n0\n1\n50 D\n");
}

#[test]
fn the_shrinker_offers_only_valid_files_with_no_more_lines() {
    for game in mixed(4).take(40).filter(|game| lines(game) > 10) {
        let texts = shrink::neighbours(&game).map(|other| other.to_string()).collect_vec();
        let line_counts = texts.iter().map(|text| text.lines().count());
        let own = game.to_string().lines().count();
        assert!(line_counts.clone().any(|count| count < own), "{game}");
        assert!(line_counts.clone().all(|count| count <= own), "{game}");
        for text in &texts {
            assert!(validate(text.as_bytes(), game.problem()).is_empty(), "{text}");
        }
    }
}

#[test]
fn the_shrinker_takes_tc5_down_to_a_few_lines() {
    let model = typical("apple-not-removed");
    let smallest = shrink::shrink(suite()[3].game.clone(), |game| model.fails(game));
    assert!(lines(&smallest) <= 11 && smallest.size() <= 4, "{smallest}");
}
