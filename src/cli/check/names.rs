//! What the name of a file or a folder says about it.

use std::path::Path;

use crate::runner::languages::ending_of;

/// What tools make beside a student's own work.
const BUILD_FOLDERS: &str =
    "build target out dist obj debug release x64 node_modules venv site-packages __pycache__";
/// Beside a `pyvenv.cfg`. The folder itself may be a student's own.
const ENVIRONMENT_FOLDERS: &str = "lib lib64 scripts bin include share etc";
/// Parts of one project.
const PROJECT_FOLDERS: &str = "src source sources main java kotlin include lib libs bin env test tests \
    doc docs res resources img images assets screenshots data input gradle";
/// Sources that cannot be judged.
const OTHER_LANGUAGES: &str = "cs swift rb php ts scala dart lua pl hs";
const OTHER_ARCHIVES: &str = "7z rar tar gz tgz egg alz";
const LOADED: &str = "h hpp hh hxx inc inl json";
const TEXTS: &str = "txt html htm md";
const BY_PRODUCT_ENDINGS: &str = "csv xls xlsx in out ans orig class o obj exe pyc log ini db cfg \
    toml lock yml yaml xml gradle iml sln vcxproj filters user";
const BY_PRODUCT_STEMS: &str = "readme license makefile cmakelists requirements package package-lock \
    input output index";
/// An IDE makes these.
const NO_SOLUTIONS: &str = "module-info package-info pch stdafx __init__";
/// A longer word comes before any that it starts with.
const TASK_WORDS: &str = "3190 snake 뱀 main solution solve sol answer program project source code app index \
    run game test baekjoon boj bj 백준 homework hw assignment lab 과제 풀이 소스 코드 프로젝트 제출 final last new \
    old copy try version backup 최종 수정 복사본 진짜 untitled v report result screenshot 보고서 실행 결과 캡처";
const SECTION_WORDS: &str = "section sec class group late 분반 반 지각";
/// A longer number is a student's.
const MOST_DIGITS: usize = 4;

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

pub fn ending(name: &str) -> String {
    ending_of(Path::new(name))
}

pub fn stem(name: &str) -> &str {
    name.split('.').next().unwrap_or_default()
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub fn is_build_folder(name: &str, is_in_environment: bool) -> bool {
    is_in(BUILD_FOLDERS, name)
        || name.starts_with("cmake-build-")
        || (is_in_environment && is_in(ENVIRONMENT_FOLDERS, name))
}

pub fn is_project_folder(name: &str) -> bool {
    is_in(PROJECT_FOLDERS, name)
}

pub fn is_in_other_language(name: &str) -> bool {
    is_in(OTHER_LANGUAGES, &ending(name))
}

pub fn is_zip(name: &str) -> bool {
    ending(name) == "zip"
}

pub fn is_other_archive(name: &str) -> bool {
    is_in(OTHER_ARCHIVES, &ending(name))
}

pub fn could_be_loaded(name: &str) -> bool {
    is_in(LOADED, &ending(name))
}

pub fn is_text(name: &str) -> bool {
    is_in(TEXTS, &ending(name)) || !name.contains('.')
}

/// Nobody hands it in as their solution. It is asked only of what is no source.
pub fn is_by_product(name: &str) -> bool {
    is_in(BY_PRODUCT_ENDINGS, &ending(name)) || is_in(BY_PRODUCT_STEMS, stem(name))
}

/// It is asked only of a source that cannot start.
pub fn is_no_solution(name: &str) -> bool {
    is_in(NO_SOLUTIONS, stem(name)) || stem(name).starts_with("test_")
}

/// What a student may send by mistake, instead of its source.
pub fn is_built(name: &str) -> bool {
    is_in("exe class pyc sln", &ending(name))
}

pub fn is_test(name: &str) -> bool {
    let stem = stem(name);
    stem.to_lowercase().starts_with("test") || stem.ends_with("_test") || stem.ends_with("Test")
}

/// Like `01분반` or `sectionB`.
pub fn names_a_section(name: &str) -> bool {
    let letters = stem(name).to_lowercase().replace(|mark: char| !mark.is_alphabetic(), "");
    let rest = |word| letters.strip_prefix(word).or(letters.strip_suffix(word));
    let is_label = |rest: &str| rest.len() <= 1;
    name.contains("분반") || SECTION_WORDS.split(' ').filter_map(rest).any(is_label)
}

pub fn student_number(name: &str) -> Option<&str> {
    name.split(|mark: char| !mark.is_ascii_digit()).find(|number| number.len() > MOST_DIGITS)
}

/// Like `Main.java` or `snake_v2.py`, and unlike `snake_kim.py`, it names the task and no person.
pub fn names_the_task(name: &str) -> bool {
    let name = stem(name).to_lowercase();
    let (mut rest, mut has_word) = (name.as_str(), false);
    if student_number(rest).is_some() {
        return false;
    }
    while let Some(first) = rest.chars().next() {
        match TASK_WORDS.split_whitespace().find_map(|word| rest.strip_prefix(word)) {
            Some(after) => (rest, has_word) = (after, true),
            None if first.is_alphabetic() => return false,
            None => rest = &rest[first.len_utf8()..],
        }
    }
    has_word
}

#[test]
fn a_name_of_the_task_holds_no_persons_name_or_number() {
    for name in ["Main.java", "BOJ_3190.cpp", "snake (2).py", "뱀_최종.py", "hw3", "SnakeGame.java"]
    {
        assert!(names_the_task(name), "{name}");
    }
    for name in ["kim.py", "snake_kim.py", "3190_20231234.c", "07.py", "solbi.py", "김철수.py"] {
        assert!(!names_the_task(name), "{name}");
    }
}
