//! A tested fix, or why there is none, in words.

use std::time::Duration;

use itertools::Itertools;

use super::change::{self, rows};
use super::{unable, verdict};
use crate::check::{Report, Reveal};
use crate::mistakes::Mistake;
use crate::repair::{Diff, Effort, Fix, Gain, Lack, Repair};
use crate::source::{Harm, Risk};
use crate::text::{Document, Ink, Lang, Section, printable, tr};

/// The outcome of a search, with the names that its fix contradicted or proved.
#[derive(Clone)]
pub struct Repaired {
    pub repair: Repair,
    pub dropped: Vec<&'static Mistake>,
    proved: Vec<&'static Mistake>,
    lack: Option<Lack>,
    /// Otherwise only its place is told.
    pub shows_edit: bool,
}

impl Repaired {
    /// Corrects the report by the fix.
    pub fn new(repair: Repair, report: &mut Report) -> Self {
        let dropped = repair.fix().map(|fix| fix.correct(report)).unwrap_or_default();
        let proved = report.failure().map(|failure| failure.proved.clone()).unwrap_or_default();
        Self { repair, dropped, proved, lack: Lack::of(report), shows_edit: true }
    }

    /// None if nothing of it may be told.
    pub fn revealing(&self, reveal: Reveal) -> Option<Self> {
        (reveal >= Reveal::Line).then(|| Self { shows_edit: reveal == Reveal::Fix, ..self.clone() })
    }

    pub fn rows(&self) -> Vec<(Ink, String)> {
        self.diff().filter(|_| self.shows_edit).map(rows).unwrap_or_default()
    }

    /// What is said of it, without the edit itself.
    pub fn sentence(&self, lang: Lang) -> String {
        let ids = |mistakes: &[&Mistake]| mistakes.iter().map(|mistake| mistake.id).join(", ");
        match &self.repair {
            Repair::Fixed(Fix { diff, .. }) | Repair::Partial { diff, .. } if !self.shows_edit => {
                tr!(lang, "Where to look: {}.", "살펴볼 줄: {}", change::places(lang, diff))
            }
            Repair::Fixed(fix) => {
                let dropped = (!self.dropped.is_empty()).then(|| {
                    tr!(
                        lang,
                        "The fix shows that the cause is not {}.",
                        "고쳐 보니 원인은 {} 실수가 아니었습니다.",
                        ids(&self.dropped)
                    )
                });
                let proved = self.proved.iter().map(|mistake| {
                    let what = mistake.what.get(lang);
                    tr!(
                        lang,
                        "The fix shows the mistake {}: {what}",
                        "고쳐 보니 {} 실수가 있었습니다. {what}",
                        mistake.id
                    )
                });
                let edit = [change::sentences(lang, &fix.diff), passes(lang, fix, ":")];
                dropped.into_iter().chain(proved).chain(edit).join(" ")
            }
            Repair::Partial { diff, gain } => {
                let gain = match gain {
                    Gain::Compiles => tr!(
                        lang,
                        "This change fixes only a part. With it the program compiles, but fails a test case:",
                        "이 수정으로는 일부만 고쳐집니다. 이렇게 고치면 실행은 되지만, 틀리는 테스트 케이스가 있습니다."
                    ),
                    Gain::PassesMore => tr!(
                        lang,
                        "This change fixes only a part. With it the program passes small test cases that it failed, but still fails others:",
                        "이 수정으로는 일부만 고쳐집니다. 이렇게 고치면 작은 테스트 케이스를 몇 개 더 통과하지만, 아직 틀리는 케이스가 남아 있습니다."
                    ),
                };
                format!("{} {gain}", change::sentences(lang, diff))
            }
            Repair::NotFound(effort) => match self.lack {
                Some(lack) => format!(
                    "{} {}",
                    not_found(
                        lang,
                        Effort {
                            ended_by: effort.ended_by.filter(|_| effort.tried == 0),
                            ..*effort
                        }
                    ),
                    rewrite(lang, lack)
                ),
                None => not_found(lang, *effort),
            },
            Repair::NotAnalysed(excess) => tr!(
                lang,
                "No fix was searched for: {}.",
                "고칠 줄 찾기는 건너뛰었습니다. {}.",
                unable::excess(lang, *excess)
            ),
            Repair::Refused(risk) => refusal(lang, risk),
            Repair::Unsupported => tr!(
                lang,
                "Fixes are searched for only in Python, C, C++, Java and JavaScript.",
                "고칠 줄은 Python, C, C++, Java, JavaScript 풀이에서만 찾아 줍니다."
            ),
        }
    }

    pub fn diff(&self) -> Option<&Diff> {
        match &self.repair {
            Repair::Fixed(fix) => Some(&fix.diff),
            Repair::Partial { diff, .. } => Some(diff),
            Repair::NotFound(_)
            | Repair::NotAnalysed(_)
            | Repair::Refused(_)
            | Repair::Unsupported => None,
        }
    }

    pub fn document(&self, lang: Lang) -> Document {
        let mut document = Document::default();
        let ink = if self.diff().is_some() { Ink::Strong } else { Ink::Plain };
        document.section(ink, &Section::titled(self.sentence(lang)));
        for (ink, row) in self.rows() {
            document.add(ink, format!("  {row}"));
        }
        document
    }

    pub fn section(&self, lang: Lang) -> Section {
        let quoted = self.rows().into_iter().map(|(_, row)| row).collect();
        Section { quoted, ..Section::titled(self.sentence(lang)) }
    }
}

/// What `baem fix` says beside its diff.
pub fn outcome(lang: Lang, report: &Report, repaired: Option<&Repaired>) -> String {
    let Some(repaired) = repaired else {
        return format!(
            "{}. {}",
            verdict::name(lang, report.verdict()),
            verdict::grounds(lang, report)
        );
    };
    if let Some(fix) = repaired.repair.fix() {
        return format!("{} {}", change::sentences(lang, &fix.diff), passes(lang, fix, "."));
    }
    let rows = repaired.rows().into_iter().map(|(_, row)| format!("  {row}"));
    [repaired.sentence(lang)].into_iter().chain(rows).join("\n")
}

/// A unified diff for a terminal.
pub fn coloured(diff: &str) -> Document {
    let mut document = Document::default();
    for line in diff.lines() {
        let ink = match line.chars().next() {
            Some('+') => Ink::Good,
            Some('-') => Ink::Bad,
            _ => Ink::Plain,
        };
        document.add(ink, printable(&line.replace('\t', "    ")));
    }
    document
}

fn passes(lang: Lang, fix: &Fix, end: &str) -> String {
    let count = with_commas(fix.games);
    tr!(
        lang,
        "With this change it passes {count} test cases{end}",
        "이렇게 고치면 테스트 케이스 {count}개를 모두 통과합니다."
    )
}

fn not_found(lang: Lang, Effort { tried, not_run, ended_by }: Effort) -> String {
    const ADVISED: Duration = Duration::from_secs(5 * 60);
    let [count, others] = [tried, not_run].map(with_commas);
    let outcome = match (tried, not_run, ended_by) {
        (0, 0, None) => tr!(
            lang,
            "No fix was found: no small edit suits this source.",
            "이 소스에는 시험해 볼 만한 작은 수정이 없어, 고치는 방법을 찾지 못했습니다."
        ),
        (0, 0, Some(_)) => tr!(
            lang,
            "The time was up before any edit had been tested.",
            "시간이 다 되어 수정을 하나도 시험해 보지 못했습니다."
        ),
        (0, _, _) => tr!(
            lang,
            "No edit was tested: edited copies could not be built or run here.",
            "수정한 사본을 여기서는 컴파일하거나 실행할 수 없어, 고치는 방법을 찾아보지 못했습니다."
        ),
        (1, _, _) => tr!(
            lang,
            "The one small edit that was tested did not fix it.",
            "작은 수정 한 가지를 시험했지만 고치지 못했습니다."
        ),
        _ => tr!(
            lang,
            "No fix was found among {count} small edits.",
            "작은 수정 {count}가지를 시험했지만 고치는 방법을 찾지 못했습니다."
        ),
    };
    let skipped = (tried > 0 && not_run > 0).then(|| {
        tr!(
            lang,
            "Another {others} could not be tested here.",
            "그 밖의 {others}가지는 여기서 시험할 수 없었습니다."
        )
    });
    // More time is of no use to a search in which nothing runs.
    let advice = ended_by.filter(|_| tried > 0 || not_run == 0).map(|time| match time < ADVISED {
        true => tr!(
            lang,
            "`baem fix --for 5m` tries more.",
            "`baem fix --for 5m`으로 더 찾아볼 수 있습니다."
        ),
        false => tr!(lang, "A longer `--for` tries more.", "`--for`를 더 길게 주면 더 찾아봅니다."),
    });
    [Some(outcome), skipped, advice].into_iter().flatten().join(" ")
}

fn rewrite(lang: Lang, lack: Lack) -> String {
    let lack = match lack {
        Lack::Body => tr!(
            lang,
            "It needs more than a small edit: no variable was seen to hold the snake's body.",
            "조금 고쳐서는 해결되지 않습니다. 뱀의 몸을 저장하는 변수가 보이지 않습니다."
        ),
        Lack::Order => tr!(
            lang,
            "It needs more than a small edit: no variable was seen to hold the snake's cells in order, so it has to guess where the tail is.",
            "조금 고쳐서는 해결되지 않습니다. 뱀이 차지한 칸을 순서대로 저장하는 변수가 보이지 않습니다. 이대로는 꼬리가 어느 칸인지 정확히 알 수 없습니다."
        ),
    };
    tr!(
        lang,
        "{lack} Keep the cells in a queue: add the head at one end, and take the tail from the other.",
        "{lack} 뱀이 차지한 칸을 큐에 담아, 한쪽 끝에 머리를 넣고 반대쪽 끝에서 꼬리를 빼세요."
    )
}

fn refusal(lang: Lang, Risk { harm, line, name, sibling }: &Risk) -> String {
    let name = printable(name);
    let file = sibling.iter().map(|file| format!(" ({})", printable(file))).join("");
    let harm = match harm {
        Harm::DeletesFiles => tr!(lang, "delete files", "파일을 지울"),
        Harm::StartsProcesses => tr!(lang, "start other programs", "다른 프로그램을 실행할"),
        Harm::OpensConnections => tr!(lang, "open network connections", "네트워크에 연결할"),
    };
    tr!(
        lang,
        "No fix was searched for: `{name}` on line {line}{file} may {harm}, and edited copies would run with your rights.",
        "고칠 줄 찾기는 건너뛰었습니다. {line}번째 줄{file}의 `{name}` 부분이 {harm} 수 있는데, 수정한 사본도 내 권한으로 실행되기 때문입니다."
    )
}

fn with_commas(count: usize) -> String {
    let digits = count.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}
