//! The search, on a fake machine whose program is right once its source holds `limit = 3`.

use pollster::block_on;

use super::*;
use crate::check::{OwnGame, check};
use crate::machine::fake::{Fake, Played, prints};
use crate::machine::{NotBuilt, Order, Ran, Unable};
use crate::mistakes::built_in_game;
use crate::source::Syntax;

const SOURCE: &str = "limit = 2\nother = 5\n";
const LONG: Duration = Duration::from_secs(100);

fn right_with(line: &'static str) -> impl Fn(&Played) -> Ran {
    move |played| prints(played.answer * if played.run.binary.contains(line) { 1 } else { 2 })
}

/// The machine stops the search after that many runs.
fn repaired(fake: Fake, options: &Options, runs: u32) -> Repair {
    let mut program = fake.program(Some(Syntax::Python), SOURCE);
    let report = block_on(check(options, &mut program, &mut |_| {})).unwrap();
    program.machine.deadline.set(program.machine.runs.get().saturating_add(runs));
    block_on(repair(&program, options, &report, LONG, &mut |_| {})).unwrap()
}

fn effort(fake: Fake, runs: u32) -> Effort {
    let Repair::NotFound(effort) = repaired(fake, &Options::default(), runs) else {
        panic!("found")
    };
    effort
}

#[test]
fn a_fix_must_pass_the_users_own_tests_too() {
    let game = || built_in_game("77/0/1/77 D");
    // The first edit that passes every other game fails that one.
    let play = move |played: &Played| match played.run.binary.contains("limit = 3") {
        true => prints(played.answer + u64::from(*played.run.game == game())),
        false if *played.run.game == game() => prints(played.answer),
        false => right_with("other = 4")(played),
    };
    let fix = |own_games| {
        let repair =
            repaired(Fake::new(play), &Options { own_games, ..Options::default() }, u32::MAX);
        repair.fix().map(|fix| (fix.diff.lines(), fix.games))
    };
    assert_eq!(fix(vec![]), Some((vec![1], 1300)));
    assert_eq!(fix(vec![OwnGame { name: String::new(), game: game() }]), Some((vec![2], 1301)));
}

#[test]
fn an_edit_that_could_not_be_built_or_run_is_not_a_tried_one() {
    let all = effort(Fake::new(right_with("never")), u32::MAX);
    assert!(all.tried > 5 && all == Effort { tried: all.tried, not_run: 0, ended_by: None });

    let none = Effort { tried: 0, not_run: all.tried, ended_by: None };
    let refuses = |order: &Order| {
        (order.source.text != SOURCE).then_some(NotBuilt::Unable(Unable::CompilerTooSlow))
    };
    assert_eq!(effort(Fake { refuses, ..Fake::new(right_with("never")) }, u32::MAX), none);
    let play = |played: &Played| match played.run.binary == SOURCE {
        true => right_with("never")(played),
        false => Err(Unable::DeepRecursion),
    };
    assert_eq!(effort(Fake::new(play), u32::MAX), none);
}

#[test]
fn a_search_ends_with_its_time_even_while_a_fix_is_being_confirmed() {
    assert_eq!(effort(Fake::new(right_with("limit = 3")), 500).ended_by, Some(LONG));
}
