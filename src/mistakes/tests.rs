use itertools::Itertools;

use super::*;
use crate::cases::{Random, mixed};
use crate::engine::timeline::{Finish, Timeline};

#[test]
fn a_model_with_no_mistake_plays_rightly() {
    let right = Model::default();
    for game in mixed(1).take(2000) {
        assert!(right.passes(&game), "{game}");
        assert_eq!(right.timeline(&game).first_difference(&Timeline::of(&game)), None, "{game}");
    }
}

#[test]
fn a_recorded_game_is_one_unbroken_path_that_ends_when_the_model_says() {
    let groups = listed_forms(None);
    let groups = groups.iter().map(|forms| forms.iter().collect_vec()).collect_vec();
    let mut random = Random::new(1, 1);
    for game in mixed(2).take(4000) {
        let model = Model::new((0..3).map(|_| {
            let forms = random.pick(&groups.iter().collect_vec());
            random.pick(forms).clone()
        }));
        let timeline = model.timeline(&game);
        let heads = (0..=timeline.moves_by(timeline.last_second)).map(|at| timeline.head_at(at));
        assert!(
            heads.tuple_windows().all(|(from, to)| from.distance(to) == 1),
            "{model:?}\n{game}"
        );
        let seconds = model.rules().play(&game).seconds;
        match timeline.finish {
            Finish::Hit { .. } => assert_eq!(timeline.last_second, seconds, "{model:?}\n{game}"),
            Finish::Stopped(_) => assert!(seconds - timeline.last_second <= 1, "{model:?}\n{game}"),
        }
    }
}

#[test]
fn each_example_shows_its_mistake() {
    for &mistake in catalogue::ALL {
        assert!(Model::typical(&[mistake]).fails(&mistake.example()), "{mistake:?}");
    }
}

#[test]
fn every_file_of_the_catalogue_is_listed_once_under_its_id() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/mistakes/catalogue");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let ids = files.map(|name| name.to_string_lossy().replace(".rs", "").replace('_', "-"));
    let ids = ids.filter(|id| !["mod", "prelude", "shared"].contains(&id.as_str()));
    let listed = catalogue::ALL.iter().map(|mistake| mistake.id);
    assert_eq!(ids.sorted().collect_vec(), listed.sorted().collect_vec());
}

#[test]
fn a_form_is_spelled_so_that_it_plays_the_same_game() {
    let fitted = [
        "time-cap=2:3",
        "time-cap=2:None",
        "turn-array-too-small=0",
        "ignores-input=7",
        "turn-table=ruuldrrd",
    ];
    let forms =
        listed_forms(None).concat().into_iter().filter(|form| form.mistake.is_some()).step_by(3);
    for form in forms.chain(fitted.map(|word| spelling::parse(word).unwrap())) {
        let model = Model::new([form]);
        let Some(game) =
            crate::cases::suite_games().skip(5).take(13).find(|game| model.fails(game))
        else {
            continue;
        };
        let words = spelling::words(&model, &game).unwrap();
        let replayed = Model::new(words.iter().map(|word| spelling::parse(word).unwrap()));
        assert_eq!(replayed.predict(&game), model.predict(&game), "{words:?}");
    }
    for word in ["time-cap:0", "time-cap=5", "always-grows:2", "always-grows=1", "turn-table=r"] {
        assert_eq!(spelling::parse(word), None, "{word}");
    }
}
