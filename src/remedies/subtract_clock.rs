//! Lets a leg last until second X, and not for X seconds.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let clocks = counters(code);
    let mut edits = Vec::new();
    for leg in
        code.with_role(Role::Loop).filter(|looped| looped.is_within(Role::Loop)).tail(MOST_PLACES)
    {
        let Some(body) = leg.field("body") else { continue };
        for clock in clocks.iter().filter(|&clock| names(body).contains(clock)) {
            if let Some(count) = leg.field("right").and_then(|range| range.call()?.arguments.pop())
            {
                edits.push(Edit::around(count, "", &format!(" - {clock}")));
            } else if let Some(test) = leg.condition().and_then(|test| test.pair()) {
                let sides =
                    [test.left, test.right].into_iter().filter(|side| side.role() == Role::Name);
                edits.extend(sides.map(|side| Edit::replace(side, *clock)));
            }
        }
    }
    edits
}
