//! A closure stands in for the program, and each run takes a millisecond of a pretend clock.

use std::time::Duration;

use super::*;
use crate::game::Game;
use crate::machine::fake::{Fake, ended, prints};
use crate::machine::{Ending, Exit};
use crate::mistakes::{Form, Model, Prediction, Reply, catalogue, listed_forms};

/// `print` is given the run's number from 0, and the right answer.
fn program(print: impl Fn(u32, u64) -> String + 'static) -> Program<Fake> {
    Fake::new(move |played| prints(print(played.number, played.answer))).program(None, "a")
}

fn checked(
    options: &Options,
    print: impl Fn(u32, u64) -> String + 'static,
) -> (Report, Vec<Event>) {
    let mut events = Vec::new();
    let mut program = program(print);
    let report =
        pollster::block_on(check(options, &mut program, &mut |event| events.push(event))).unwrap();
    (report, events)
}

#[test]
fn a_right_program_is_accepted_with_progress_on_the_way() {
    let (report, events) = checked(&Options::default(), |_, answer| answer.to_string());
    assert_eq!((report.verdict(), report.runs), (Verdict::Accepted, 300));
    assert_eq!(events[..2], [Event::Playing { games: Some(300) }, Event::Ran(3)]);
    assert_eq!(events.last(), Some(&Event::Ran(300)));
}

#[test]
fn the_fronts_clock_ends_a_timed_check() {
    let options = Options { duration: Some(Duration::from_secs(1)), ..Options::default() };
    assert_eq!(checked(&options, |_, answer| answer.to_string()).0.runs, 1027);
}

#[test]
fn only_the_first_passes_are_kept_and_a_late_failure_keeps_its_number() {
    let options = Options { games: Some(2000), ..Options::default() };
    let print = |run, answer: u64| (answer + u64::from(run == 999)).to_string();
    let mut program = program(print);
    let mut ignore = |_| {};
    let mut session = Session::new(&mut program, &mut ignore);
    let played = pollster::block_on(play(&options, &mut session)).unwrap();
    assert_eq!((played.count, played.passes.len()), (1000, session::PASSES_KEPT));

    let (report, _) = checked(&options, print);
    let failure = report.failure().unwrap();
    assert_eq!((failure.number, &failure.origin), (1000, &Origin::Generated));
}

#[test]
fn an_answer_among_other_text_is_found_and_the_text_is_named() {
    let text = String::from;
    for (template, extras) in [
        ("size: @", vec![Extra::Before(text("size: "))]),
        ("#1 @", vec![Extra::Before(text("#1 "))]),
        ("@초 (1, 2)", vec![Extra::After(text("초 (1, 2)"))]),
        ("00@", vec![Extra::Spelling(text("009"))]),
        ("@.0", vec![Extra::Spelling(text("9.0"))]),
        ("debug\n@\n0 0 1\n0.013", vec![Extra::LaterLines(text("0 0 1"))]),
        ("@\n1", vec![Extra::LaterLines(text("1"))]),
    ] {
        let (report, _) = checked(&Options::default(), move |_, answer| {
            template.replace('@', &answer.to_string())
        });
        let failure = report.failure().unwrap();
        assert_eq!((&failure.extras, failure.logic_passed), (&extras, Some(300)), "{template}");
        assert_eq!(report.verdict(), Verdict::WrongAnswer);
        assert_eq!(
            report.mistakes().iter().map(|mistake| mistake.id).collect_vec(),
            ["answer-format"]
        );
    }
}

#[test]
fn the_logic_behind_a_label_is_judged_too() {
    let (report, _) = checked(&Options::default(), |_, answer| format!("ANS:{}", answer.min(100)));
    let ids = report.mistakes().iter().map(|mistake| mistake.id).collect_vec();
    assert_eq!(ids, ["time-cap", "answer-format"]);
}

/// A sign for each rule: `+` kept, `x` broken, `?` not reached.
fn signs(checklist: &Checklist) -> String {
    let sign = |rule| {
        checklist.mark(rule).is_kept().map_or('?', |is_kept| if is_kept { '+' } else { 'x' })
    };
    Rule::ALL.map(sign).iter().collect()
}

/// None is a crash.
fn answering(answer: impl Fn(&Game) -> Option<String> + 'static) -> Program<Fake> {
    let crash = || ended(Ending::Exited(Exit::Code(1)), "");
    Fake::new(move |played| answer(played.run.game).map_or_else(crash, prints)).program(None, "a")
}

fn checklist_of(
    options: &Options,
    answer: impl Fn(&Game) -> Option<String> + 'static,
) -> Checklist {
    pollster::block_on(check(options, &mut answering(answer), &mut |_| {})).unwrap().checklist
}

#[test]
fn each_form_of_a_mistake_costs_the_rules_of_its_snapshot() {
    let marks = |form: &Form| {
        let model = Model::new([form.clone()]);
        let mut program = answering(move |game| match model.predict(game) {
            Prediction::Exactly(Reply::Number(number)) => Some(number.to_string()),
            _ => None,
        });
        let mut ignore = |_| {};
        let staged =
            pollster::block_on(staging::judge(&mut Session::new(&mut program, &mut ignore), None));
        signs(&staged.unwrap().checklist)
    };
    let row = |forms: &Vec<Form>| {
        let signs = forms.iter().map(marks).sorted().dedup().join(" ");
        Some(format!("{:<26}{signs}", forms.first()?.mistake?.id))
    };
    insta::assert_snapshot!(listed_forms(None).iter().filter_map(row).join("\n"));
}

#[test]
fn a_label_costs_only_the_output() {
    let label = |game: &Game| Some(format!("ANS: {}", solve(game).answer));
    assert_eq!(signs(&checklist_of(&Options::default(), label)), "x++++++");
}

#[test]
fn a_program_that_knows_only_the_samples_is_told_so() {
    let by_heart = |game: &Game| {
        let is_sample = suite_games().take(3).contains(game);
        Some(if is_sample { solve(game).answer } else { 9 }.to_string())
    };
    let checklist = checklist_of(&Options::default(), by_heart);
    assert_eq!((signs(&checklist), checklist.knows_only_samples), ("+x?????".into(), true));
    let after_samples = Options { games: Some(3), ..Options::default() };
    assert_eq!(checklist_of(&after_samples, by_heart).score(), 1);
}

#[test]
fn a_wrong_program_that_passes_every_stage_does_not_score_seven() {
    let rare = suite_games().last().unwrap();
    let answer =
        move |game: &Game| Some((solve(game).answer + u64::from(*game == rare)).to_string());
    assert_eq!(checklist_of(&Options::default(), answer).score(), 6);
}

#[test]
fn each_broken_rule_has_a_game_that_the_other_mistake_passes() {
    let ids = ["ends-at-last-turn", "apple-not-removed"];
    let mistakes = ids.map(|id| catalogue::find(id).unwrap());
    let both = Model::typical(&mistakes);
    let checklist = checklist_of(&Options::default(), move |game| match both.predict(game) {
        Prediction::Exactly(Reply::Number(number)) => Some(number.to_string()),
        _ => None,
    });
    assert_eq!(signs(&checklist), "+++x+x+");
    for (index, (_, seen)) in checklist.broken().into_iter().enumerate() {
        let fails = mistakes.map(|mistake| Model::typical(&[mistake]).fails(&seen.game));
        assert_eq!(fails, [index == 0, index == 1]);
        assert!(crate::cases::lines(&seen.game) <= 16, "{}", seen.game);
    }
}
