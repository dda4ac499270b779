//! Corrects a whole test of the walls, for a board that starts at 0 or at 1.

use itertools::iproduct;

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

/// A comparison of a coordinate with the first or the last row, read with the coordinate first.
struct Bound<'a> {
    comparison: Node<'a>,
    coordinate: Node<'a>,
    limit: Node<'a>,
    sign: &'a str,
    is_upper: bool,
    /// What the limit adds to 0 or to the board's size, if it is written so.
    more: Option<i64>,
}

const SIGNS: [(&str, &str); 8] = [
    ("<", ">"),
    ("<=", ">="),
    (">", "<"),
    (">=", "<="),
    ("==", "=="),
    ("!=", "!="),
    ("===", "==="),
    ("!==", "!=="),
];

fn edits(code: &Code) -> Vec<Edit> {
    let is_logic = |node: &Node| {
        node.role() == Role::Binary
            || node.kind() == "not_operator"
            || *node != node.unwrapped()
            || node.kind() == "unary_expression"
    };
    let whole = code
        .nodes()
        .filter(|node| is_logic(node) && !node.parent().is_some_and(|outer| is_logic(&outer)));
    let tests = whole.filter(is_small).filter_map(bounds).take(MOST_PLACES).collect_vec();
    let for_base =
        |base| each_and_all(tests.iter().map(|(size, bounds)| corrected(bounds, size, base)));
    chain!(for_base(0), for_base(1)).collect()
}

/// The name of the board's size, and at least two bounds.
fn bounds<'a>(test: Node<'a>) -> Option<(&'a str, Vec<Bound<'a>>)> {
    let links =
        test.descendants().filter(|node| node.role() == Role::Binary).flat_map(|comparison| {
            comparison.children().into_iter().tuple_windows().flat_map(move |(left, right)| {
                let written = comparison.code.text[left.range().end..right.range().start].trim();
                let signs = SIGNS.into_iter().filter(move |&(sign, _)| sign == written);
                signs.flat_map(move |(sign, turned)| {
                    [(comparison, left, sign, right), (comparison, right, turned, left)]
                })
            })
        });
    let links = links.filter(|&(_, coordinate, ..)| value_of(coordinate).is_none()).collect_vec();
    let limits = links.iter().map(|&(.., limit)| split(limit).0).collect_vec();
    let is_size = |name: &&str| {
        name.eq_ignore_ascii_case("n") || name.to_lowercase().contains("size") || *name == "side"
    };
    let size = limits.iter().copied().find(is_size)?;
    let bound =
        |&(comparison, coordinate, sign, limit): &(Node<'a>, Node<'a>, &'a str, Node<'a>)| {
            let (is_upper, more) = match (split(limit), value_of(limit)) {
                ((name, more), _) if name == size => (true, Some(more)),
                (_, Some(first @ -1..=1)) => (false, Some(first)),
                (("l", 0), _) => (false, None),
                _ => return None,
            };
            (split(coordinate).0 != size).then_some(Bound {
                comparison,
                coordinate,
                limit,
                sign,
                is_upper,
                more,
            })
        };
    let mut bounds = links.iter().filter_map(bound).collect_vec();
    // `grid[y][x] == 1` is none.
    let upper = bounds
        .iter()
        .filter(|bound| bound.is_upper)
        .map(|bound| bound.coordinate.text())
        .collect_vec();
    bounds.retain(|bound| {
        bound.sign.contains(['<', '>']) || upper.contains(&bound.coordinate.text())
    });
    (bounds.len() > 1).then_some((size, bounds))
}

/// `n - 1` as `n` and -1.
fn split(limit: Node<'_>) -> (&str, i64) {
    match limit.unwrapped().pair() {
        Some(Pair { left, operator: "+", right }) if right.text() == "1" => (left.text(), 1),
        Some(Pair { left, operator: "-", right }) if right.text() == "1" => (left.text(), -1),
        _ => (limit.text(), 0),
    }
}

fn corrected(bounds: &[Bound], size: &str, base: i64) -> Edit {
    let coordinates = bounds.iter().map(|bound| bound.coordinate.text()).unique().collect_vec();
    let mut missing = iproduct!([false, true], coordinates.iter().copied()).collect_vec();
    let mut repeated = Vec::new();
    for bound in bounds {
        match missing.iter().position(|&wall| wall == (bound.is_upper, bound.coordinate.text())) {
            Some(index) => drop(missing.remove(index)),
            None => repeated.push(bound),
        }
    }
    let mut edits = bounds.iter().filter_map(|bound| bound.corrected(size, base)).collect_vec();
    for bound in repeated {
        let index = missing.iter().position(|&(is_upper, _)| is_upper == bound.is_upper);
        edits.extend(index.map(|index| Edit::replace(bound.coordinate, missing.remove(index).1)));
    }
    let last = &bounds[bounds.len() - 1];
    let Logic { and, or, .. } = logic(last.limit.code);
    for (is_upper, coordinate) in missing.into_iter().filter(|_| coordinates.len() == 2) {
        let (word, is_inside) = if last.is_inside() { (and, true) } else { (or, false) };
        let (sign, limit) = usual(is_upper, is_inside, size, base);
        edits.push(Edit::around(
            last.comparison,
            "",
            &format!(" {word} {coordinate} {sign} {limit}"),
        ));
    }
    edits.into_iter().collect()
}

fn usual(is_upper: bool, is_inside: bool, size: &str, base: i64) -> (&'static str, String) {
    match (is_upper, is_inside) {
        (false, false) => ("<", base.to_string()),
        (false, true) => (">=", base.to_string()),
        (true, false) => (if base == 0 { ">=" } else { ">" }, size.to_owned()),
        (true, true) => (if base == 0 { "<" } else { "<=" }, size.to_owned()),
    }
}

impl Bound<'_> {
    /// Whether it is true on the board.
    fn is_inside(&self) -> bool {
        self.sign.starts_with(['!', if self.is_upper { '<' } else { '>' }])
    }

    /// None if it is right.
    fn corrected(&self, size: &str, base: i64) -> Option<Edit> {
        let is_strict = ["<", ">"].contains(&self.sign);
        let names_the_wall = self.sign.starts_with(['=', '!']) || is_strict == self.is_inside();
        let (edge, outwards) = if self.is_upper { (base - 1, 1) } else { (base, -1) };
        let right = edge + if names_the_wall { outwards } else { 0 };
        if self.more == Some(right) {
            return None;
        }
        let (sign, limit) = match right {
            1 if self.is_upper && self.sign.starts_with(['=', '!']) => {
                (self.sign, format!("{size} + 1"))
            }
            0 if self.is_upper => (self.sign, size.to_owned()),
            _ if !self.is_upper && (right >= 0 || self.sign.starts_with(['=', '!'])) => {
                (self.sign, right.to_string())
            }
            _ => usual(self.is_upper, self.is_inside(), size, base),
        };
        let is_turned = self.limit.range().start < self.coordinate.range().start;
        let [left, right] =
            if is_turned { [self.limit, self.coordinate] } else { [self.coordinate, self.limit] };
        let written = |sign: &'static str| {
            SIGNS.iter().find(|signs| is_turned && signs.0 == sign).map_or(sign, |signs| signs.1)
        };
        let between = left.range().end..right.range().start;
        let text = &left.code.text[between.clone()];
        let sign = SIGNS.iter().find(|signs| signs.0 == sign).map(|signs| written(signs.0))?;
        Some(
            Edit::of_range(between, text.replace(text.trim(), sign))
                .and(Edit::replace(self.limit, limit)),
        )
    }
}
