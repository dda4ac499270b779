//! Makes room for row and column N, and for a wall beyond them.

use super::enlarge_array::sizes;
use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Telling };

fn edits(code: &Code) -> Vec<Edit> {
    let sizes = sizes(code);
    let of_grids = sizes.chunk_by(|a, b| a.statement() == b.statement() && a.line() == b.line());
    let grids = of_grids.filter(|sizes| sizes.len() > 1 && sizes[0].text() == sizes[1].text()).collect_vec();
    let mut edits = Vec::new();
    for more in [1, 2] {
        let larger = |size: &Node| match (value_of(*size), size.parent().and_then(|outer| outer.pair())) {
            (Some(number), _) => Edit::replace(*size, number.saturating_add(more).to_string()),
            (None, Some(_)) => Edit::replace(*size, format!("({} + {more})", size.unwrapped().text())),
            (None, None) => Edit::replace(*size, format!("{} + {more}", size.text())),
        };
        edits.extend(each_and_all(grids.iter().map(|sizes| sizes.iter().map(larger).collect())));
        // A size may be a constant with a name.
        let named = numbers(code).filter(|(range, value)| {
            let name = code.line_around(range.start).0.split([' ', '\t', '=']).rfind(|word| !word.is_empty());
            (SMALLEST_BOUND..1000).contains(value) && grids.iter().any(|sizes| Some(sizes[0].text()) == name)
        });
        edits.extend(named.map(|(range, value)| Edit::of_range(range, (value + more as u64).to_string())));
    }
    edits
}
