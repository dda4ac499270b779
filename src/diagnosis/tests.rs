//! Closures stand in for programs here. Real ones are in `tests/corpus`.

use itertools::Itertools;

use super::*;
use crate::cases::{lines, suite};
use crate::engine::{End, solve};
use crate::mistakes::rules::*;
use crate::mistakes::{Form, Prediction, Reply, built_in_game, catalogue, listed_forms};

struct Fake<F> {
    program: F,
    runs: usize,
}

impl<F: Fn(&Game) -> Reply> ReplySource for Fake<F> {
    type Error = std::convert::Infallible;

    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, Self::Error> {
        assert!(games.iter().all(Game::is_legal));
        self.runs += games.len();
        Ok(games.iter().map(&self.program).collect())
    }

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, Self::Error> {
        self.runs += 1;
        Ok((self.program)(game))
    }
}

fn diagnosis_of(program: impl Fn(&Game) -> Reply) -> Diagnosis {
    let observe = |game: Game| Observation::new(game.clone(), program(&game));
    let mut seen =
        suite_games().map(observe).take_while_inclusive(|seen| !seen.is_failure()).collect_vec();
    let failure = seen.pop_if(|seen| seen.is_failure()).expect("the suite catches it");
    let mut fake = Fake { program, runs: seen.len() };
    let Ok(diagnosis) = pollster::block_on(diagnose(&mut fake, seen, failure, 0));
    assert!(fake.runs <= 400 && diagnosis.smallest.is_failure());
    diagnosis
}

fn typical(ids: &[&str]) -> Model {
    Model::typical(&ids.iter().map(|id| catalogue::find(id).unwrap()).collect_vec())
}

fn with_rules(change: impl Fn(&mut Rules) + Send + Sync + 'static) -> Model {
    Model::new([Form::new(change)])
}

fn capped(bound: Bound, only_final_run: bool, gives_up: GivesUp) -> Model {
    let cap = TimeCap { bound, only_final_run, gives_up };
    with_rules(move |rules| rules.time_cap = Some(cap.clone()))
}

fn ids(model: &Model) -> Vec<&'static str> {
    model.mistakes().iter().map(|mistake| mistake.id).collect()
}

fn acting(model: &Model) -> impl Fn(&Game) -> Reply {
    move |game| match model.predict(game) {
        Prediction::Exactly(reply) => reply,
        _ => Reply::Crash,
    }
}

fn named(diagnosis: &Diagnosis) -> Model {
    match &diagnosis.cause {
        Cause::Named(model) => model.clone(),
        Cause::Unnamed { .. } => Model::default(),
    }
}

fn clues_of(
    program: impl Fn(&Game, crate::engine::Outcome) -> u64,
) -> (Vec<Clue>, Option<u64>, Game) {
    let diagnosis = diagnosis_of(|game| Reply::Number(program(game, solve(game)) as i64));
    match diagnosis.cause {
        Cause::Named(model) => panic!("misnamed as {model:?}"),
        Cause::Unnamed { clues, wrong_by } => (clues, wrong_by, diagnosis.smallest.game),
    }
}

#[test]
fn each_typical_mistake_is_named_with_a_game_no_longer_than_its_example() {
    for &mistake in catalogue::ALL {
        let diagnosis = diagnosis_of(acting(&Model::typical(&[mistake])));
        assert_eq!(named(&diagnosis).mistakes(), [mistake]);
        assert!(lines(&diagnosis.smallest.game) <= lines(&mistake.example()), "{mistake:?}");
    }
}

#[test]
#[ignore = "long; run it with `cargo test -- --ignored`"]
fn every_form_of_every_mistake_is_named() {
    let misnamed = listed_forms(None).concat().into_iter().filter_map(|form| {
        let model = Model::new([form]);
        let found = named(&diagnosis_of(acting(&model)));
        // A final run that always crashes is a turn list that runs out.
        let is_exempt = model.rules().final_run == Some(FinalRun::Anything);
        (found.mistakes() != model.mistakes() && !is_exempt).then_some((model, found))
    });
    assert_eq!(misnamed.collect_vec(), []);
}

#[test]
fn a_program_that_fails_nearly_every_game_is_still_named() {
    let swapped = TurnTable::from_fn(|heading, side| heading.turned(side).reversed());
    for model in [
        with_rules(move |rules| rules.turn_table = Some(swapped)),
        with_rules(|rules| rules.walls = [Wall::Missing; 4]),
    ] {
        assert_eq!(named(&diagnosis_of(acting(&model))).rules(), model.rules());
    }
    let starts_down = with_rules(|rules| rules.starts_down = true);
    assert_eq!(named(&diagnosis_of(acting(&starts_down))), Model::default());
}

#[test]
fn a_bound_is_found_exactly() {
    let silent = GivesUp::Always(Reply::Silence);
    for (model, fewest_lines) in [
        (capped(Bound::fixed(100), false, GivesUp::Second(0)), 4),
        (capped(Bound::fixed(777), false, silent.clone()), 10),
        (capped(Bound::fixed(9999), false, silent.clone()), 103),
        (capped(Bound { plus: 7, ..Bound::AREA }, false, silent), 10),
        (with_rules(|rules| rules.turn_array = Some(Bound::fixed(1000))), 4),
    ] {
        let diagnosis = diagnosis_of(acting(&model));
        assert_eq!(named(&diagnosis).rules(), model.rules());
        assert_eq!(lines(&diagnosis.smallest.game), fewest_lines);
    }
}

#[test]
fn a_bound_that_cuts_only_the_final_run_is_still_a_time_cap() {
    let bounds = [Bound::AREA, Bound::fixed(100), Bound::fixed(1000)];
    let endings = [GivesUp::Always(Reply::Silence), GivesUp::Second(0), GivesUp::Second(1)];
    for (bound, gives_up) in bounds.into_iter().cartesian_product(endings) {
        let model = capped(bound, true, gives_up);
        let found = named(&diagnosis_of(acting(&model)));
        assert_eq!(found.rules(), model.rules());
        assert_eq!(ids(&found), ["time-cap"]);
    }
}

#[test]
fn a_tail_that_leaves_the_board_is_shown_in_seven_lines() {
    let seen = Observation::new(built_in_game("3/1/1 2/3/1 D/2 L/3 L"), Reply::Number(4));
    let explanations = explain::explanations(&seen);
    let guessed = explanations.iter().find(|found| found.mistake.id == "tail-guessed").unwrap();
    let diagnosis = diagnosis_of(acting(&guessed.model));
    assert_eq!(named(&diagnosis), guessed.model);
    assert!(lines(&diagnosis.smallest.game) <= 7);
}

#[test]
fn mistakes_together_are_all_named_unless_one_hides_another() {
    let together = |mistakes: &[&str]| ids(&named(&diagnosis_of(acting(&typical(mistakes)))));
    for mistakes in [
        &["start-cell-unmarked", "time-cap"][..],
        &["tail-moves-first", "apple-not-removed"],
        &["turn-table", "answer-off-by-one"],
        &["start-cell-unmarked", "apple-not-removed", "wall-misplaced"],
    ] {
        assert_eq!(together(mistakes), mistakes);
    }
    assert_eq!(together(&["no-self-collision", "apple-not-removed"]), ["no-self-collision"]);
}

#[test]
fn a_bug_outside_the_catalogue_gets_its_clues_and_no_name() {
    let (clues, wrong_by, game) =
        clues_of(|_, right| right.answer + u64::from(right.answer > 1000));
    assert!(clues.contains(&Clue::AtLeast(Measure::Seconds, 1001)), "{clues:?}");
    assert_eq!((wrong_by, solve(&game).answer), (Some(1001), 1001));

    let (clues, _, game) = clues_of(|_, right| right.answer + u64::from(right.end == End::Body));
    assert!(clues.contains(&Clue::End(End::Body)) && clues.contains(&Clue::Apples), "{clues:?}");
    assert_eq!(lines(&game), 9);

    let (_, _, game) = clues_of(|game, right| right.answer + u64::from(game.turns().len() == 100));
    assert_eq!(lines(&game), 103);
    assert_eq!(clues_of(|_, right| right.answer + 2).0, [Clue::Nothing]);
}

#[test]
fn a_snake_of_the_wrong_length_is_no_guessed_tail() {
    let lengths: [fn(u64) -> u64; 4] =
        [|real| real + 1, |real| real.saturating_sub(2), |real| 2 * real - 1, |real| real.min(8)];
    for length in lengths {
        let (clues, ..) = clues_of(|game, _| {
            let path = typical(&["no-self-collision"]).timeline(game);
            let dies = |&second: &u64| {
                let mut body =
                    (0..second).rev().take(length(path.frame(second - 1).length) as usize);
                body.any(|then| path.head_at(then) == path.head_at(second))
            };
            (1..path.last_second).find(dies).unwrap_or(path.last_second)
        });
        assert!(clues.contains(&Clue::Apples), "{clues:?}");
    }
}

#[test]
fn the_published_wrong_answers_point_to_an_apple_not_removed() {
    for (case, got) in [(3, 173), (4, 117)] {
        let seen = Observation::new(suite()[case].game.clone(), Reply::Number(got));
        let found = explain::explanations(&seen);
        assert_eq!(found[0].mistake.id, "apple-not-removed");
        assert!(found.iter().any(|other| other.mistake.id == "time-cap" && other.is_fitted));
    }
}
