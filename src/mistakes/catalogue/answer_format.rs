use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "answer-format",
    example: "2/0/1/1 D",
    what: phrase("The answer is printed with other text.", "답에 다른 글자를 붙여 출력합니다."),
    rule: phrase(
        "print the number alone: no prompt, label, padding or decimal point, and nothing after it.",
        "숫자 하나만 출력합니다. 안내 문구, 앞에 채운 0, 소수점, 뒤따르는 출력이 모두 없어야 합니다.",
    ),
    look_for: phrase("every line that prints.", "출력하는 모든 줄."),
    remedies: &[
        &remove_debugging::REMEDY,
        &keep_one_solution::REMEDY,
        &drop_case_label::REMEDY,
        &print_only_the_answer::REMEDY,
    ],
    causes: &[(
        &[Python],
        &["input(\"", "input('"],
        phrase(
            "input(\"...\"), which prints its text too.",
            "input(\"...\"). 괄호 안의 문구도 출력됩니다.",
        ),
    )],
    forms: || vec![Form::new(|rules| rules.printing = Some(Printing::WithLabel))],
    is_seen_in_output: true,
    ..Mistake::USUAL
};
