use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "output-to-file",
    example: "2/0/1/1 D",
    what: phrase("The answer is written to a file.", "답을 파일에 씁니다."),
    rule: phrase("a judge reads only standard output.", "채점 서버는 표준 출력만 읽습니다."),
    look_for: phrase(
        "the line that opens a file for writing. Remove it.",
        "쓰기용 파일을 여는 줄. 그 줄을 지우세요.",
    ),
    remedies: &[&print_only_the_answer::REMEDY],
    causes: &[
        (
            &[C, Cpp],
            &["freopen"],
            phrase(
                "freopen(\"output.txt\", \"w\", stdout).",
                "freopen(\"output.txt\", \"w\", stdout).",
            ),
        ),
        (&[Python], &["sys.stdout"], phrase("sys.stdout = open(...).", "sys.stdout = open(...).")),
        (
            &[Java],
            &["setOut", "FileWriter"],
            phrase("System.setOut(...), or a FileWriter.", "System.setOut(...) 또는 FileWriter."),
        ),
    ],
    forms: || vec![Form::new(|rules| rules.printing = Some(Printing::ToFile))],
    is_seen_in_output: true,
    ..Mistake::USUAL
};
