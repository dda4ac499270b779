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
    each_run: Duration,
}

impl<F: Fn(&Game) -> Reply> ReplySource for Fake<F> {
    type Error = std::convert::Infallible;

    fn time_spent(&self) -> Duration {
        self.each_run * self.runs as u32
    }

    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, Self::Error> {
        assert!(games.iter().all(Game::is_legal));
        self.runs += 1;
        Ok(vec![(self.program)(&games[0])])
    }

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, Self::Error> {
        self.runs += 1;
        Ok((self.program)(game))
    }
}

fn diagnosis_of(program: impl Fn(&Game) -> Reply) -> Diagnosis {
    timed_diagnosis_of(program, Duration::ZERO).0
}

fn timed_diagnosis_of(program: impl Fn(&Game) -> Reply, each_run: Duration) -> (Diagnosis, usize) {
    let observe = |game: Game| Observation::new(game.clone(), program(&game));
    let mut seen =
        suite_games().map(observe).take_while_inclusive(|seen| !seen.is_failure()).collect_vec();
    let failure = seen.pop_if(|seen| seen.is_failure()).expect("the suite catches it");
    let mut fake = Fake { program, runs: 0, each_run };
    let Ok(diagnosis) = pollster::block_on(diagnose(&mut fake, seen, failure, None, 0));
    assert!(fake.runs <= 400 && diagnosis.smallest.is_failure());
    (diagnosis, fake.runs)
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
        Prediction::UnlessOutOfStack(_) => Reply::OutOfStack,
        _ => Reply::Crash,
    }
}

/// The certain mistakes, or else all those that cannot be told apart.
fn named(diagnosis: &Diagnosis) -> Model {
    let forms = diagnosis.naming.iter().flat_map(Naming::named);
    Model::new(forms.cloned())
}

/// For a program that is given the right outcome, and must get no name.
fn clue_of(program: impl Fn(&Game, crate::engine::Outcome) -> u64) -> (Option<Clue>, Game) {
    let diagnosis = diagnosis_of(|game| Reply::Number(program(game, solve(game)) as i64));
    assert!(diagnosis.naming.is_none(), "misnamed as {:?}", diagnosis.naming);
    (diagnosis.clue, diagnosis.smallest.game)
}

#[test]
fn each_typical_mistake_is_named_with_a_game_no_longer_than_its_example() {
    for &mistake in catalogue::ALL.iter().filter(|mistake| !mistake.is_seen_in_output) {
        let diagnosis = diagnosis_of(acting(&Model::typical(&[mistake])));
        // The first form of rows-shared gives the answers of a program that always turns left.
        let twin = (mistake.id == "rows-shared").then_some("turn-side-ignored");
        assert_eq!(ids(&named(&diagnosis)), twin.into_iter().chain([mistake.id]).collect_vec());
        assert!(lines(&diagnosis.smallest.game) <= lines(&mistake.example()), "{mistake:?}");
    }
}

#[test]
#[ignore = "long; run it with `cargo test -- --ignored`"]
fn every_form_of_every_mistake_is_named() {
    let other_name = |form: &Form| {
        let model = Model::new([form.clone()]);
        let found = named(&diagnosis_of(acting(&model)));
        (found.mistakes() != model.mistakes()).then(|| (form.clone(), ids(&found).join(" ")))
    };
    let forms = listed_forms(None).concat();
    let misnamed = std::thread::scope(|scope| {
        let halves = [0, 1].map(|first| {
            let half = forms[first..].iter().step_by(2);
            scope.spawn(move || half.filter_map(other_name).collect_vec())
        });
        halves.map(|half| half.join().unwrap()).concat()
    });
    let line = |form: &Form| {
        let (_, found) = misnamed.iter().find(|(other, _)| other == form)?;
        let name = form.mistake.map_or(format!("{form:?}"), |mistake| {
            let index = mistake.listed_forms().iter().position(|other| other == form);
            format!("{}:{}", mistake.id, index.unwrap() + 1)
        });
        Some(format!("{name} -> {}", if found.is_empty() { "no name" } else { found }))
    };
    // Each is a tie that holds the true mistake, the same program under another name, a crash at
    // the first turn, or a final run that always crashes, which is a turn list that runs out.
    insta::assert_snapshot!(forms.iter().filter_map(line).join("\n"));
}

#[test]
fn a_model_that_allows_any_reply_does_not_cost_a_pair_its_name() {
    for pair in [
        ["start-cell-unmarked", "turn-list-exhausted"],
        ["start-cell-unmarked", "apples-transposed"],
        ["start-cell-unmarked", "apple-not-removed"],
    ] {
        assert_eq!(ids(&named(&diagnosis_of(acting(&typical(&pair))))), pair);
    }
}

#[test]
fn a_crash_at_the_first_turn_is_too_little_for_a_name() {
    let index = HeadingIndex {
        start: 3,
        rising: crate::game::Side::Right,
        lowest: Some(-4),
        past_three: PastThree::Fails,
    };
    let model = with_rules(move |rules| rules.heading_index = Some(index));
    assert!(diagnosis_of(acting(&model)).naming.is_none());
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
fn a_bug_outside_the_catalogue_gets_a_tested_clue_and_no_name() {
    let (clue, game) = clue_of(|_, right| right.answer + u64::from(right.answer > 1000));
    assert_eq!((clue, solve(&game).answer), (Some(Clue::AtLeast(Measure::Seconds, 1001)), 1001));

    let (clue, game) = clue_of(|_, right| right.answer + u64::from(right.end == End::Body));
    assert_eq!((clue, lines(&game)), (Some(Clue::DiesOnBody), 9));

    let (_, game) = clue_of(|game, right| right.answer + u64::from(game.turns().len() == 100));
    assert_eq!(lines(&game), 103);
    assert_eq!(clue_of(|_, right| right.answer + 7).0, Some(Clue::Always));
    let only_if = |fails: fn(&Game) -> bool| {
        clue_of(|game, right| right.answer + 7 * u64::from(fails(game))).0
    };
    assert_eq!(only_if(|game| game.apples().is_empty()), Some(Clue::NoApples));
    assert_eq!(
        only_if(|game| game.apples().iter().any(|apple| apple.row == game.size())),
        Some(Clue::AppleInLastRow)
    );
}

#[test]
fn a_condition_that_most_passing_games_meet_too_is_no_clue() {
    let is_rare =
        |right: crate::engine::Outcome| right.length > 1 && right.answer.is_multiple_of(3);
    assert_eq!(clue_of(|_, right| right.answer + 7 * u64::from(is_rare(right))).0, None);
}

#[test]
fn a_long_game_with_apples_shrinks_to_a_wide_board() {
    let (_, game) =
        clue_of(|_, right| right.answer + 7 * u64::from(right.answer >= 200 && right.length >= 3));
    assert!(lines(&game) <= 8, "{game}");
}

#[test]
fn a_known_mistake_is_named_beside_an_unknown_bug() {
    let known = typical(&["start-cell-unmarked"]);
    let has_bug: [fn(&Game) -> bool; 2] = [|game| game.size() > 50, |game| game.turns().len() > 30];
    for (has_bug, reply) in has_bug.into_iter().zip([Reply::Number(1), Reply::Crash]) {
        let diagnosis =
            diagnosis_of(|game| if has_bug(game) { reply.clone() } else { acting(&known)(game) });
        assert_eq!((named(&diagnosis), &diagnosis.shown), (known.clone(), &Some(known.clone())));
        assert!(!diagnosis.naming.unwrap().is_complete);
    }
}

#[test]
fn a_program_that_never_turns_and_miscounts_is_not_told_that_its_walls_are_wrong() {
    let diagnosis = diagnosis_of(|game| Reply::Number(i64::from(game.size()) + 1));
    assert_eq!(ids(&named(&diagnosis)), ["turns-never-applied"]);
}

#[test]
fn the_game_for_two_mistakes_shows_one_of_them_by_itself() {
    let diagnosis = diagnosis_of(acting(&typical(&["tail-moves-first", "apple-not-removed"])));
    let shown = diagnosis.shown.unwrap();
    assert_eq!(shown.forms().len(), 1);
    assert_eq!(
        shown.predict(&diagnosis.smallest.game),
        Prediction::Exactly(diagnosis.smallest.reply)
    );
}

#[test]
fn a_slow_program_is_given_few_games_and_the_search_says_so() {
    let model = typical(&["apple-not-removed"]);
    let (diagnosis, runs) = timed_diagnosis_of(acting(&model), Duration::from_secs(1));
    assert!(diagnosis.is_cut_short && runs <= 16, "{runs}");
    assert!(lines(&diagnosis.smallest.game) < lines(&suite()[3].game));
}

#[test]
fn a_snake_of_the_wrong_length_is_no_guessed_tail() {
    let lengths: [fn(u64) -> u64; 4] =
        [|real| real + 1, |real| real.saturating_sub(2), |real| 2 * real - 1, |real| real.min(8)];
    for length in lengths {
        let (_, game) = clue_of(|game, _| {
            let path = typical(&["no-self-collision"]).timeline(game);
            let dies = |&second: &u64| {
                let mut body =
                    (0..second).rev().take(length(path.frame(second - 1).length) as usize);
                body.any(|then| path.head_at(then) == path.head_at(second))
            };
            (1..path.last_second).find(dies).unwrap_or(path.last_second)
        });
        assert!(!game.apples().is_empty());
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
