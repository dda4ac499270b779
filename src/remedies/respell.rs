//! Corrects a name that is rare and nearly another, a stray letter, and `1` for `l`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

const KEYWORDS: &str = "break continue return while true false True False int char print printf scanf \
    cout cin endl input range len append appendleft popleft push push_back length size empty front";
/// A name that is written more often is no slip.
const RARE: usize = 2;
const MOST_NAMES: usize = 300;

fn edits(code: &Code) -> Vec<Edit> {
    let counts = words(code).map(|word| word.text()).counts();
    // In the other languages, a source with such a name does not compile.
    let is_script = matches!(code.syntax, Syntax::Python | Syntax::JavaScript);
    let known = words(code).filter(|_| is_script).map(|word| word.text()).unique().take(MOST_NAMES);
    let rare = known.filter(|name| counts[name] <= RARE && (name.len() > 2 || !name.is_ascii()));
    let mut edits = rare.flat_map(|name| respelt(code, name)).collect_vec();
    let is_compared = |node: &Node| {
        node.parent()
            .is_some_and(|outer| outer.role() == Role::Binary && outer.text().contains(['<', '>']))
    };
    let compared =
        code.nodes().filter(|node| node.is_leaf() && counts.contains_key("l")).filter(is_compared);
    edits.extend(compared.filter_map(|node| match node.text() {
        "1" => Some(Edit::replace(node, "l")),
        "l" => Some(Edit::replace(node, "1")),
        _ => None,
    }));
    edits
}

fn words(code: &Code) -> impl Iterator<Item = Node<'_>> {
    code.nodes().filter(|node| node.is_leaf() && node.kind().ends_with("identifier"))
}

/// Each name that is nearly this one, in all its places. The nearest comes first.
pub fn respelt(code: &Code, name: &str) -> Vec<Edit> {
    let most = if name.chars().count() > 4 { 2 } else { 1 };
    let distance =
        |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    let known = words(code).map(|word| word.text()).unique().take(MOST_NAMES);
    let others =
        chain!(known, KEYWORDS.split_whitespace()).filter(|other| name.len() + other.len() < 80);
    let near = others
        .filter(|other| distance(other) <= most)
        .sorted_by_cached_key(|other| distance(other));
    let ascii = name.replace(|letter: char| !letter.is_ascii(), "");
    let others =
        chain!([ascii.as_str()], near).filter(|&other| other != name && !other.is_empty()).unique();
    let places = words(code).filter(|word| word.text() == name).collect_vec();
    let replace = |other| places.iter().map(|&word| Edit::replace(word, other)).collect();
    others.map(replace).collect()
}
