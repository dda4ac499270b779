use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turn-table",
    example: "2/0/2/1 D/2 D",
    what: phrase("Some turn gives the wrong new heading.", "회전한 뒤의 방향이 틀립니다."),
    rule: shared::QUARTER_TURNS,
    look_for: phrase(
        "the if-chain or dx/dy order for turns. With right, down, left, up, D is (d+1)%4 and L is (d+3)%4.",
        "회전을 처리하는 if문이나 dx, dy의 순서. 우, 하, 좌, 상 순서라면 D는 (d+1)%4, L은 (d+3)%4입니다.",
    ),
    remedies: &[
        &step_tables::REMEDY,
        &read_letters::REMEDY,
        &swap_pair::REMEDY,
        &constant::REMEDY,
        &operator::REMEDY,
        &similar_variable::REMEDY,
        &wrap_heading::REMEDY,
    ],
    forms,
    fitting: Some(Fitting { to_all, to_one: |_| None, spell, parse }),
    detail,
    ..Mistake::USUAL
};

/// Many tables fit a program that never reaches some heading. The simplest few are enough.
const MOST_FITTED: usize = 24;

fn forms() -> Vec<Form> {
    use Heading::{Down, Left, Right, Up};
    let swapped_when: [&[Heading]; 7] =
        [&[Down], &[Right], &[Left], &[Up], &[Right, Left], &[Down, Up], &Heading::CLOCKWISE];
    let swapped = swapped_when.map(|headings| {
        TurnTable::from_fn(|heading, side| {
            let turned = heading.turned(side);
            if headings.contains(&heading) { turned.reversed() } else { turned }
        })
    });
    let one_entry = iproduct!(TurnTable::entries(), Heading::CLOCKWISE).map(|(entry, wrong)| {
        TurnTable::from_fn(
            |heading, side| if (heading, side) == entry { wrong } else { heading.turned(side) },
        )
    });
    let absolute = [Down, Right]
        .map(|named| TurnTable::from_fn(|_, side| if side == Side::Left { Left } else { named }));
    let wrong_steps =
        iproduct!(0..4, 0..4).map(|steps| stepping_through(Heading::CLOCKWISE, steps));
    let wrong_order = shared::heading_orders().filter(|order| order[0] == Right);
    let wrong_order = wrong_order.map(|order| stepping_through(order, (3, 1)));
    let tables = chain!(swapped, one_entry, absolute, wrong_steps, wrong_order);
    tables.filter(is_wrong).unique().map(form).collect()
}

/// The table of a program that lists the headings in this order, and adds these steps for L and D.
fn stepping_through(order: [Heading; 4], (left, right): (usize, usize)) -> TurnTable {
    TurnTable::from_fn(|heading, side| {
        let index = order.iter().position(|&listed| listed == heading).unwrap_or(0);
        order[(index + if side == Side::Left { left } else { right }) % 4]
    })
}

fn is_wrong(table: &TurnTable) -> bool {
    table.wrong_entries().next().is_some()
}

fn form(table: TurnTable) -> Form {
    Form::new(move |rules| rules.turn_table = Some(table))
        .vague(Vagueness::Adjustable)
        .blaming(table.wrong_entries().count())
}

/// Any table at all, but only as a program's one mistake.
fn to_all(base: &Rules, seen: &[&Observation]) -> Vec<Form> {
    if *base != Rules::default() {
        return Vec::new();
    }
    let mut rules = Rules::default();
    let fitting = every_table().filter(can_be_tested).filter(|&table| {
        rules.turn_table = Some(table);
        seen.iter().all(|seen| rules.fit(seen))
    });
    fitting
        .k_smallest_by_key(MOST_FITTED, |table| table.wrong_entries().count())
        .map(form)
        .collect()
}

/// A snake that can never leave the first row dies too soon to show what its table is.
fn can_be_tested(table: &TurnTable) -> bool {
    let leads = |from: Heading, to: Heading| table.0[from as usize].contains(&to);
    leads(Heading::Right, Heading::Down)
        || (leads(Heading::Right, Heading::Left) && leads(Heading::Left, Heading::Down))
}

pub fn every_table() -> impl Iterator<Item = TurnTable> {
    // Two bits for each of the eight entries.
    let table = |bits: usize| {
        TurnTable::from_fn(|heading, side| {
            Heading::CLOCKWISE[(bits >> (4 * heading as usize + 2 * side as usize)) % 4]
        })
    };
    (0..1 << 16).map(table).filter(is_wrong)
}

/// The first letter of each new heading: after L and D heading right, then down, left and up.
fn spell(rules: &Rules, _: &Game) -> Option<String> {
    Some(
        rules.turn_table?.0.as_flattened().iter().map(|&new| &play::heading_id(new)[..1]).collect(),
    )
}

fn parse(text: &str) -> Option<Form> {
    let heading = |letter| {
        Heading::CLOCKWISE.into_iter().find(|&new| play::heading_id(new).starts_with(letter))
    };
    let headings: Vec<Heading> = text.chars().map(heading).collect::<Option<_>>()?;
    let (rows, []) = headings.as_chunks() else { return None };
    Some(form(TurnTable(rows.try_into().ok()?)))
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let table = rules.turn_table?;
    let named = |heading| play::heading(lang, heading);
    if table == TurnTable::from_fn(|from, side| from.turned(side).reversed()) {
        return Some(tr!(lang, "L and D are swapped.", "L과 D가 서로 바뀌었습니다."));
    }
    if table.0.iter().all_equal() {
        let [left, right] = table.0[0].map(named);
        return Some(tr!(
            lang,
            "L always heads {left} and D {right}, whatever the heading.",
            "원래 방향과 상관없이 L이면 {left}, D면 {right}을 향합니다."
        ));
    }
    let entry = |(from, side): (Heading, Side)| {
        let letter = Problem::Boj3190.letter(side);
        let [from, got, wanted] = [from, table.turned(from, side), from.turned(side)].map(named);
        tr!(
            lang,
            "Heading {from}, {letter} gives {got} instead of {wanted}.",
            "{from}으로 가다가 {letter}이면 {wanted}이어야 하는데 {got}을 향합니다."
        )
    };
    Some(table.wrong_entries().map(entry).join(" "))
}
