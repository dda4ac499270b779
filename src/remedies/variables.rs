//! Another variable in one place.

use std::collections::HashMap;

use super::shared::*;

/// More than any real solution has. The edits would grow with the square of their number.
const MOST_NAMES: usize = 150;
const MOST_EDITS: usize = 50_000;

/// Those with similar names, or else all the others.
pub fn other_variables(code: &Code, similar: bool) -> Vec<Edit> {
    let is_value = |name: &Node| {
        let fields = ["attribute", "field", "name", "function", "declarator"];
        !fields.iter().any(|field| name.is_field(field))
            && name.parent().is_some_and(|parent| !parent.kind().contains("param"))
            && name.statement().is_some_and(|statement| !statement.kind().contains("import"))
    };
    let uses = code.with_role(Role::Name).filter(is_value).collect_vec();
    let names = uses.iter().map(Node::text).unique().tail(MOST_NAMES).collect_vec();
    let pairs = names.iter().copied().cartesian_product(names.iter().copied());
    let others: HashMap<&str, Vec<&str>> =
        pairs.filter(|&(old, new)| old != new && are_similar(new, old) == similar).into_group_map();
    let edits = uses.iter().flat_map(|&used| {
        let names = others.get(used.text()).into_iter().flatten();
        names.map(move |&name| Edit::replace(used, name))
    });
    // A test and its branch may share the slip.
    let tests = code.with_role(Role::If).tail(MOST_PLACES).filter_map(|test| {
        Some(test.range().start..test.field("consequence").filter(is_small)?.range().end)
    });
    let in_tests = tests.flat_map(|range| {
        let inside = uses.iter().filter(|used| range.contains(&used.range().start));
        let groups = inside.into_group_map_by(|used| used.text()).into_values();
        groups.filter(|group| group.len() > 1).sorted_by_key(|group| group[0].range().start)
    });
    let together = in_tests.flat_map(|group| {
        let names = others.get(group[0].text()).into_iter().flatten();
        names.map(move |&name| group.iter().map(|&&used| Edit::replace(used, name)).collect())
    });
    chain!(edits, together).take(MOST_EDITS).collect()
}

fn are_similar(one: &str, other: &str) -> bool {
    const PARTNERS: [(&str, &str); 7] = [
        ("x", "y"),
        ("r", "c"),
        ("i", "j"),
        ("a", "b"),
        ("row", "col"),
        ("head", "tail"),
        ("h", "t"),
    ];
    let [one, other] = [one, other].map(str::to_lowercase);
    let is_next = |short: &str, long: &str| {
        ["n", "next", "next_", "new", "new_"]
            .iter()
            .any(|prefix| long.strip_prefix(prefix) == Some(short))
    };
    is_next(&one, &other)
        || is_next(&other, &one)
        || PARTNERS.iter().any(|(a, b)| {
            one.match_indices(a).chain(other.match_indices(a)).any(|(at, _)| {
                let swapped = |name: &str| {
                    name.get(..at)
                        .zip(name.get(at..).and_then(|rest| rest.strip_prefix(a)))
                        .map(|(before, after)| format!("{before}{b}{after}"))
                };
                swapped(&one).as_ref() == Some(&other) || swapped(&other).as_ref() == Some(&one)
            })
        })
}
