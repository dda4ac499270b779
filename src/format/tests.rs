use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_pcg::Pcg64Mcg;

use super::error::Cause;
use super::*;
use crate::engine::tests::random_game;
use crate::game::Field;

const GAME: &str = "4\n1\n2 4\n2\n3 D\n5 L\n";

fn answers_stated(text: &str) -> Vec<Option<u64>> {
    let entries = read(text.replace('@', GAME).as_bytes(), Problem::Boj3190);
    let entries = entries.unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert!(entries.iter().all(|entry| entry.game.to_string() == GAME), "{text:?}");
    entries.iter().map(|entry| entry.stated_answer).collect()
}

fn refusal(text: &str) -> (Cause, Option<usize>) {
    let error = read(text.replace('@', GAME).as_bytes(), Problem::Boj3190).expect_err(text);
    (error.cause, error.line())
}

#[test]
fn any_spacing_reads_as_the_clean_game() {
    for line_end in
        ["\r\n", "\r", "\r\r\n", "\n\n", " ", "\u{2028}", "\u{85}", " \u{200B}\n", ",\n"]
    {
        for space in ["\t", ",", ", ", "\u{A0}", "\u{3000}", "\u{2009}\u{FEFF}", "\n", "，"] {
            let text = GAME.replace(' ', "_").replace('\n', line_end).replace('_', space);
            assert_eq!(answers_stated(&text), [None]);
        }
    }
    assert_eq!(answers_stated("４\n１\n２ ４\n２\n３ Ｒ\n５ l\u{1A}"), [None]);
}

#[test]
fn any_encoding_reads_as_the_clean_game() {
    let text = format!("예제 입력 1\n{GAME}답: 6\n");
    let marked = format!("\u{FEFF}{text}");
    let mut files = vec![encoding_rs::EUC_KR.encode(&text).0.to_vec(), marked.clone().into_bytes()];
    files.push(marked.chars().flat_map(|character| (character as u32).to_le_bytes()).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    for file in files {
        let entry = &read(&file, Problem::Boj3190).unwrap()[0];
        assert_eq!((entry.game.to_string().as_str(), entry.stated_answer), (GAME, Some(6)));
    }
}

#[test]
fn a_game_in_utf_32_or_unmarked_utf_16_reads_as_the_clean_game() {
    for title in ["", "예제 입력 1\r\n"] {
        let text = format!("{title}{GAME}output: 6\n");
        let code_points = |mark: &str| format!("{mark}{text}").chars().map(u32::from).collect();
        let [plain, marked]: [Vec<u32>; 2] = ["", "\u{FEFF}"].map(code_points);
        let files: [Vec<u8>; 6] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            plain.iter().copied().flat_map(u32::to_le_bytes).collect(),
            plain.iter().copied().flat_map(u32::to_be_bytes).collect(),
            marked.iter().copied().flat_map(u32::to_le_bytes).collect(),
            marked.iter().copied().flat_map(u32::to_be_bytes).collect(),
        ];
        for file in files {
            let entry = &read(&file, Problem::Boj3190).unwrap()[0];
            assert_eq!((entry.game.to_string().as_str(), entry.stated_answer), (GAME, Some(6)));
        }
    }
}

#[test]
fn an_answer_is_found_in_each_form() {
    for form in [
        "14",
        "\n\n14",
        "-> 14",
        "=> 14초",
        "// 14",
        "output: 14",
        "답 : 14",
        "결과 14",
        "답: 14 (벽에 충돌)",
        "정답은 14입니다.",
        "**Answer:** 14",
        "Expected output = 14",
        "예제 출력 1\n14",
        "출력 1\n\n14",
        "Output #2\n14",
        "```\n예제 출력 1 복사\n```text\n14\n```",
        "예제 출력 1\n복사\n14",
        "output:\n-> 14",
        "# 답: 14",
        "----- 14 ok",
        "14 OK",
        "output: 14 맞음",
        "output: 14\n내 출력: 13\nresult: 13",
    ] {
        assert_eq!(answers_stated(&format!("@{form}")), [Some(14)], "{form}");
        assert_eq!(answers_stated(&format!("@{form}\n@")), [Some(14), None], "{form}");
    }
}

#[test]
fn a_label_with_a_number_is_no_answer() {
    for label in [
        "예제 입력 2",
        "#tc5",
        "input(2):",
        "TC 1 -> 9",
        "# 20",
        "## 2",
        "[2]",
        "2.",
        "--- 2 ---",
        "--- 2 번",
        "- 3 apples",
        "2 cases follow",
        "output 2:",
        "예제 출력 1",
        "some prose\nmore prose\nresult = 0",
        "return 0;",
        "```python\nanswer = 0",
        "int main() {\nans = 0",
    ] {
        assert_eq!(answers_stated(&format!("{label}\n@{label}\n@")), [None, None], "{label}");
    }
}

#[test]
fn a_refusal_names_the_cause_and_its_line() {
    let count = |field, stated, found| Cause::WrongCount { field, stated, found };
    assert_eq!(
        refusal("7\r\n3\r\n1 4\r\n3 5\r\n1\r\n4 D"),
        (count(Field::AppleCount, 3, 2), Some(2))
    );
    assert_eq!(refusal("@7\n3\n1 4\n3 5\n1\n4 D"), (count(Field::AppleCount, 3, 2), Some(8)));
    assert_eq!(refusal("@9\n7\n3\n1 4\n3 5\n1\n4 D"), (count(Field::AppleCount, 3, 2), Some(9)));
    assert_eq!(refusal("@7\n1\n1 4\n3 5\n1\n4 D"), (count(Field::AppleCount, 1, 2), Some(8)));
    assert_eq!(refusal("@7 D\n@"), (count(Field::TurnCount, 2, 3), Some(4)));
    assert_eq!(refusal("7\n0\n2\n4 D\n@"), (count(Field::TurnCount, 2, 1), Some(3)));
    assert_eq!(refusal("2\n@@"), (Cause::StrayNumber, Some(1)));
    assert_eq!(
        refusal("@입력: 6\n0\n1\n3 D"),
        (Cause::Unexpected(super::error::Wanted::Number(Field::Size)), Some(7))
    );
    assert_eq!(refusal("prose"), (Cause::NoGame, None));
}

#[test]
fn nothing_inside_a_game_is_skipped() {
    for text in ["4\n0\nturns:\n1\n3 D", "4\n1\n-2 4\n0", "4\n0\n1\n3.5 D", "4\n0\n1\n3D"] {
        assert!(matches!(refusal(text), (Cause::Unexpected(_), Some(3 | 4))), "{text}");
    }
}

#[test]
fn a_long_line_is_prose_or_data_by_how_it_starts() {
    let (word, numbers) = ("x".repeat(5000), " 1".repeat(5000));
    assert_eq!(answers_stated(&format!("{word}{numbers}\n@1 2 {word}{numbers}\n@")), [None, None]);
    assert_eq!(answers_stated(&format!("{}@", "0".repeat(5000))), [None]);
    assert_eq!(refusal(&format!("@{numbers} prose")).1, Some(7));
}

#[test]
fn a_huge_line_is_never_echoed() {
    let text = format!("7 0 1 {} D{}", "9".repeat(100_000), " 1".repeat(100_000));
    assert!(
        read(text.as_bytes(), Problem::Boj3190).unwrap_err().place.unwrap().excerpt.len() < 120
    );
}

fn near_game() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "0",
        "1",
        "2",
        "3",
        "12",
        "123456789",
        "\n",
        "\n",
        " ",
        " ",
        "D",
        "L",
        "\r",
        "답",
        "->",
        "\u{FEFF}",
    ];
    let insertion = prop_oneof![
        prop::sample::select(pieces.to_vec()).prop_map(|piece| piece.as_bytes().to_vec()),
        prop::collection::vec(any::<u8>(), 0..3)
    ];
    prop::collection::vec((0..GAME.len(), 0..2_usize, insertion), 0..5).prop_map(|edits| {
        let mut bytes = GAME.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            bytes.splice(at.min(bytes.len())..(at + removed).min(bytes.len()), inserted);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(3190),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn writing_then_reading_is_the_identity(seed: u128) {
        let game = random_game(&mut Pcg64Mcg::new(seed));
        let expected = Ok(vec![Entry { game: game.clone(), stated_answer: None }]);
        prop_assert_eq!(&read(game.to_string().as_bytes(), game.problem()), &expected);
        prop_assert_eq!(&reader::read(&game.to_string(), game.problem()).map(|reading| reading.entries), &expected);
    }

    #[test]
    fn the_fast_path_reads_numbers_of_every_length(second in 1..=10_u64.pow(18), shift in 0..60_u32) {
        let text = format!("1000000000\n0\n1\n{} L\n", u64::max(second >> shift, 1));
        prop_assert_eq!(clean::read(text.as_bytes()).map(|game| game.to_string()), Some(text));
    }

    #[test]
    fn no_bytes_cause_a_panic_and_both_paths_agree(bytes in prop_oneof![near_game(), any::<Vec<u8>>()]) {
        for problem in [Problem::Boj3190, Problem::Boj10875] {
            prop_assert_eq!(read_fully(&bytes, problem), reader::read(&decode::decode(&bytes), problem));
        }
    }

    #[cfg(feature = "checker")]
    #[test]
    fn a_file_is_valid_exactly_when_it_is_a_legal_game_as_written(bytes in near_game()) {
        let is_clean = read(&bytes, Problem::Boj3190)
            .is_ok_and(|entries| entries[0].game.is_legal() && entries[0].game.to_string().as_bytes() == bytes);
        prop_assert_eq!(validate::validate(&bytes, Problem::Boj3190).is_empty(), is_clean);
    }
}
