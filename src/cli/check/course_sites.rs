//! How Moodle, Canvas, Blackboard and GitHub Classroom name what a student hands in.

use itertools::Itertools;

use super::names;

/// A file or a folder that a course site has named.
#[derive(Debug, PartialEq, Eq)]
pub struct Filed {
    pub student: String,
    /// It tells two students of one name apart.
    pub id: String,
    /// The student's own name for it.
    pub own_name: String,
    pub when: When,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum When {
    Unknown,
    /// The digits of a date and a time, which all files of one submission share.
    Attempt(u64),
    /// A number that rises with each file.
    Upload(u64),
}

/// For each name in one folder. `is_repository` says whether all its folders are clones.
pub fn filed(folder: &str, names: &[&str], is_repository: bool) -> Vec<Option<Filed>> {
    let mut all = names.iter().map(|name| of_name(name)).collect_vec();
    // In `cs_101_20231234_snake.py` the first number is a course's.
    let is_upload = |one: &Filed| matches!(one.when, When::Upload(_));
    let uploads = all.iter().flatten().filter(|one| is_upload(one)).collect_vec();
    if uploads.len() > 2 && uploads.iter().map(|one| (&one.id, &one.own_name)).all_equal() {
        all.iter_mut().for_each(|one| drop(one.take_if(|one| is_upload(one))));
    }
    // Blackboard's assignment and its user may both hold underscores.
    let is_attempt = |one: &&mut Filed| matches!(one.when, When::Attempt(_));
    let mut attempts = all.iter_mut().flatten().filter(is_attempt).collect_vec();
    let title = shared_start(attempts.iter().map(|one| &*one.id), '_').len();
    attempts.iter_mut().for_each(|one| one.student = one.id[title..].into());

    // `gh classroom clone` makes `hw3-submissions/hw3-kim`.
    let start = shared_start(names.iter().copied(), '-');
    let start = folder
        .strip_suffix("submissions")
        .filter(|own| start.starts_with(own) && !own.is_empty())
        .or(Some(start)
            .filter(|_| names.len() > 1 && (is_repository || names::names_the_task(start))));
    let in_classroom = |name: &str| {
        let student = name.strip_prefix(start.filter(|start| !start.is_empty())?)?;
        let own_name = String::new();
        (!student.contains('.') && student.contains(char::is_alphabetic)).then(|| Filed {
            student: student.into(),
            id: name.into(),
            own_name,
            when: When::Unknown,
        })
    };
    all.into_iter().zip(names).map(|(one, name)| one.or_else(|| in_classroom(name))).collect()
}

pub fn of_name(name: &str) -> Option<Filed> {
    in_moodle(name).or_else(|| in_blackboard(name)).or_else(|| in_canvas(name))
}

/// `Kim Hana_101_assignsubmission_file_`, as a folder or before a file's name.
fn in_moodle(name: &str) -> Option<Filed> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| number(id).is_some())?;
    let own_name = rest.split_once('_').map_or("", |(_, own_name)| own_name).into();
    Some(Filed { student: student.into(), id: id.into(), own_name, when: When::Unknown })
}

/// `HW3_kim_attempt_2026-03-02-10-15-30_snake.py`. The word before the date is translated.
fn in_blackboard(name: &str) -> Option<Filed> {
    const DATE: &str = "0000-00-00-00-00-00";
    let shape = |mark: char| if mark.is_ascii_digit() { '0' } else { mark };
    let (at, date) = name.match_indices('_').find_map(|(at, _)| {
        let date = name.get(at + 1..at + 1 + DATE.len())?;
        date.chars().map(shape).eq(DATE.chars()).then_some((at, date))
    })?;
    let (id, _) = name[..at].rsplit_once('_').filter(|(id, _)| id.contains('_'))?;
    // Its receipt has no name after the date.
    let own_name = name[at + 1 + DATE.len()..].strip_prefix('_').unwrap_or("receipt.txt").into();
    let when = When::Attempt(number(&date.replace('-', ""))?);
    Some(Filed { student: id.into(), id: id.into(), own_name, when })
}

/// `kimhana_LATE_101_5001_snake.py`, or `kimhana_101_text.html`.
fn in_canvas(name: &str) -> Option<Filed> {
    let (student, rest) = name.split_once('_')?;
    let rest = ["LATE_", "late_"].iter().find_map(|late| rest.strip_prefix(late)).unwrap_or(rest);
    let (id, rest) =
        rest.split_once('_').filter(|(id, _)| number(id).is_some() && *id != "3190")?;
    let (when, own_name) = match rest.split_once('_') {
        Some((upload, own_name)) => (When::Upload(number(upload)?), own_name),
        None => {
            (When::Unknown, Some(rest).filter(|rest| ["text.html", "link.html"].contains(rest))?)
        }
    };
    let is_person = student.contains(char::is_alphabetic) && !names::names_the_task(student);
    is_person.then(|| Filed {
        student: student.into(),
        id: id.into(),
        own_name: own_name.into(),
        when,
    })
}

/// Canvas calls a second `snake.py` `snake-1.py`.
pub fn without_count(name: &str) -> String {
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let counted =
        stem.rsplit_once('-').filter(|(_, count)| number(count).is_some_and(|count| count < 100));
    format!("{}{ending}", counted.map_or(stem, |(stem, _)| stem))
}

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// The longest start that ends in that mark.
fn shared_start<'a>(names: impl Iterator<Item = &'a str> + Clone, mark: char) -> &'a str {
    let first = names.clone().next().unwrap_or_default();
    let mut starts = first.rmatch_indices(mark).map(|(at, _)| &first[..=at]);
    starts.find(|start| names.clone().all(|name| name.starts_with(start))).unwrap_or_default()
}
