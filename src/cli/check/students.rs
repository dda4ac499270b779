//! Whose each file is. Where the layout does not say, a path stands for the student.
//!
//! Folders that all files share are passed through. Below them, each folder or file is a student's,
//! unless it holds several students, as a section's folder does.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::course_sites::{self, Filed, When, without_count};
use super::listing::File;
use super::names;
use super::solutions::{Own, entries};

/// That many programs in one folder, with names that are not the task's, are taken for a class.
const LEAST_IN_FLAT_CLASS: usize = 3;

pub struct Student<'a> {
    pub name: String,
    /// The oldest first.
    pub submissions: Vec<Vec<Own<'a>>>,
    /// A course site has said which files are theirs.
    pub is_certain: bool,
}

#[derive(Default)]
pub struct Class<'a> {
    pub students: Vec<Student<'a>>,
    pub is_one_project: bool,
    /// What lies beside the students' work and is nobody's.
    pub passed_over: Vec<&'a File>,
}

/// A folder with all that is in it, or one file. It is named by its files' first `depth` parts.
#[derive(Clone, Copy)]
struct Item<'a> {
    files: &'a [File],
    depth: usize,
}

impl<'a> Item<'a> {
    fn name(self) -> &'a str {
        self.files[0].parts[..self.depth].last().map_or("", String::as_str)
    }

    fn is_folder(self) -> bool {
        self.files[0].parts.len() > self.depth
    }

    fn has_work(self) -> bool {
        self.files.iter().any(File::is_work)
    }

    /// An empty folder may be a student's too.
    fn may_be_a_students(self) -> bool {
        self.has_work() || (self.is_folder() && !names::is_project_folder(self.name()))
    }

    fn has_source(self) -> bool {
        self.files.iter().any(|file| file.facts().is_some())
    }

    fn has_program(self) -> bool {
        self.files.iter().any(|file| match file.facts() {
            Some(facts) => facts.could_start || names::names_the_task(file.name()),
            None => names::is_in_other_language(file.name()),
        })
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let depth = self.depth + 1;
        let is_same = move |one: &File, other: &File| {
            one.parts.len().min(other.parts.len()) > depth
                && one.parts[depth - 1] == other.parts[depth - 1]
        };
        self.files.chunk_by(is_same).map(move |files| Self { files, depth })
    }

    /// Its one folder, if there is nothing else in it.
    fn only_child(self) -> Option<Self> {
        let child = self.children().filter(|child| child.may_be_a_students()).exactly_one().ok()?;
        let is_named = course_sites::of_name(child.name()).is_some();
        (child.is_folder() && !is_named && !names::is_project_folder(child.name())).then_some(child)
    }

    /// Whether its name could be a person's.
    fn is_personal(self) -> bool {
        let is_part = self.is_folder() && names::is_project_folder(self.name());
        self.may_be_a_students() && !is_part && !names::names_the_task(self.name())
    }

    /// Whether it plainly holds the work of several students.
    fn is_group(self) -> bool {
        let people = self.children().filter(|child| child.is_personal()).collect_vec();
        let programs = people.iter().filter(|child| child.has_program());
        let (folders, files): (Vec<&Self>, Vec<_>) = programs.partition(|child| child.is_folder());
        let has_own = self.children().any(|child| child.has_program() && !child.is_personal());
        let numbers = people.iter().filter_map(|child| names::student_number(child.name()));
        self.children().any(|child| course_sites::of_name(child.name()).is_some())
            || (names::names_a_section(self.name()) && !people.is_empty())
            || (!has_own
                && (folders.len() > 1
                    || files.len() >= LEAST_IN_FLAT_CLASS
                    || numbers.unique().count() > 1))
            || self.only_child().is_some_and(Self::is_group)
    }

    /// The same where it is likely, as it is for `A/kim.py` with `A/lee.hwp`. A project may look alike.
    fn may_be_group(self) -> bool {
        let people = self.children().filter(|child| child.is_personal());
        self.children().all(|child| !child.has_program() || child.is_personal())
            && people.map(|child| names::stem(child.name())).unique().count() > 1
    }

    /// Whether a whole class's folder is plainly one student's. `given` is the folder's own name.
    fn is_project(self, given: &str) -> bool {
        let work = self.files.iter().filter(|file| file.is_work());
        if self.depth > 0 && work.count() <= 1 {
            return self.children().all(|child| !child.is_folder() || child.has_work())
                && self.children().filter(|child| child.may_be_a_students()).count() <= 1
                && !self.is_group();
        }
        let own = self.own(0);
        let entries = entries(&own);
        let is_inside = |child: Self| {
            let starts_here = entries.iter().any(|own| own.file.parts[self.depth] == child.name());
            match child.is_folder() {
                true => {
                    names::is_project_folder(child.name()) || (child.has_source() && !starts_here)
                }
                false => !starts_here || names::names_the_task(child.name()),
            }
        };
        let is_named_part = self.depth == 0 && names::is_project_folder(given);
        (entries.len() == 1 || (self.depth > 0 && !entries.is_empty()))
            && (is_named_part || (!self.is_group() && self.children().all(is_inside)))
    }

    /// Its files, named from that depth.
    fn own(self, from: usize) -> Vec<Own<'a>> {
        self.files.iter().map(|file| Own { name: file.parts[from..].join("/"), file }).collect()
    }

    /// Its path from that depth. A zip counts as a folder.
    fn path(self, from: usize) -> String {
        let parts = self.files[0].parts[from..self.depth].iter();
        parts.map(|part| if names::is_zip(part) { &part[..part.len() - 4] } else { part }).join("/")
    }
}

impl<'a> Class<'a> {
    /// The files are in the order of their parts. `given` is the name of their folder.
    pub fn of(files: &'a [File], given: &str) -> Self {
        let mut class = Self::default();
        let all = (!files.is_empty()).then_some(Item { files, depth: 0 });
        let Some(top) = std::iter::successors(all, |item| item.only_child()).last() else {
            return class;
        };
        class.is_one_project = top.is_project(given);
        if class.is_one_project {
            let own = top.own(0);
            let first = entries(&own).first().map(|entry| entry.name.clone());
            let name = first.filter(|_| top.depth == 0).unwrap_or_else(|| top.path(0));
            class.students.push(Student { name, submissions: vec![own], is_certain: false });
        } else {
            class.add_group(top, top.depth, given);
        }
        class
    }

    fn add_group(&mut self, group: Item<'a>, top: usize, given: &str) {
        let stems = group.children().map(|child| names::stem(child.name())).counts();
        let (items, others): (Vec<_>, Vec<_>) = group.children().partition(|child| {
            let name = child.name();
            let is_mistaken = names::is_built(name)
                && stems[names::stem(name)] == 1
                && !names::names_the_task(name);
            child.may_be_a_students() || is_mistaken || course_sites::of_name(name).is_some()
        });
        // Folders side by side are mostly of one kind, and one letter is no student's name.
        let has_groups = items.iter().any(|item| item.is_folder() && item.is_group());
        let is_group = |item: &Item| {
            let is_letter = item.name().len() == 1 && item.name().starts_with(char::is_uppercase);
            item.is_folder()
                && (item.is_group() || ((has_groups || is_letter) && item.may_be_group()))
        };
        self.passed_over.extend(others.iter().flat_map(|other| other.files));
        let is_clone =
            |item: &Item| item.is_folder() && item.children().any(|child| child.name() == ".git");
        let names = items.iter().map(|item| item.name()).collect_vec();
        let folder = if group.depth == 0 { given } else { group.name() };
        let filed = course_sites::filed(folder, &names, items.iter().all(is_clone));

        let mut places = HashMap::new();
        let mut people: Vec<Vec<(Item, Option<Filed>)>> = Vec::new();
        for (item, filed) in items.into_iter().zip(filed) {
            let key = filed
                .as_ref()
                .map_or_else(|| item.path(top), |filed| format!("{}/{}/", filed.id, filed.student));
            let place = *places.entry(key).or_insert(people.len());
            people.resize_with(people.len().max(place + 1), Vec::new);
            people[place].push((item, filed));
        }
        let counts =
            people.iter().filter_map(|items| Some(items[0].1.as_ref()?.student.clone())).counts();
        for items in people {
            let (items, filed): (Vec<_>, Vec<_>) = items.into_iter().unzip();
            if let Some(Filed { student, id, .. }) = &filed[0] {
                let twin = if counts[student] > 1 { format!(" ({id})") } else { String::new() };
                let name = format!("{}/{student}{twin}", group.path(top))
                    .trim_start_matches('/')
                    .to_owned();
                let submissions =
                    submissions(&name, items.into_iter().zip(filed.into_iter().flatten()));
                self.students.push(Student { name, submissions, is_certain: true });
            } else if items.iter().all(is_group) {
                items.iter().for_each(|&item| self.add_group(item, top, given));
            } else {
                let submissions = vec![items.iter().flat_map(|item| item.own(top)).collect()];
                self.students.push(Student {
                    name: items[0].path(top),
                    submissions,
                    is_certain: false,
                });
            }
        }
    }
}

/// One student's files by submission, under the names that the student gave them.
fn submissions<'a>(
    student: &str,
    items: impl Iterator<Item = (Item<'a>, Filed)>,
) -> Vec<Vec<Own<'a>>> {
    let mut all: Vec<Vec<Own>> = Vec::new();
    let (mut last, mut ever, mut in_latest) = (None, HashSet::new(), HashSet::new());
    for (item, Filed { own_name, when, .. }) in items.sorted_by_key(|(_, filed)| filed.when) {
        let name =
            if let When::Upload(_) = when { without_count(&own_name) } else { own_name.clone() };
        let is_new = match when {
            When::Unknown => false,
            When::Attempt(_) => last != Some(when),
            // `part-1.py` and `part-2.py` are not one file twice.
            When::Upload(_) => {
                in_latest.contains(&name) && (ever.contains(&name) || ever.contains(&own_name))
            }
        };
        if is_new || all.is_empty() {
            all.push(Vec::new());
            in_latest.clear();
        }
        let own = item.files.iter().map(|file| {
            let deeper = file.parts[item.depth..].iter().map(String::as_str);
            let name = [student, &name]
                .into_iter()
                .chain(deeper)
                .filter(|part| !part.is_empty())
                .join("/");
            Own { name, file }
        });
        let latest = all.len() - 1;
        all[latest].extend(own);
        last = Some(when);
        ever.insert(own_name);
        in_latest.insert(name);
    }
    all
}
