// The first view: a solution on the left, and its report on the right.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import example from "../../../examples/my_solution.py?raw";
import { chosenLanguage, detectedLanguage, language, source } from "../draft.ts";
import { Job } from "../job.ts";
import { type Language, NAMES, isRunnable, ofFileName } from "../language.ts";
import { record } from "../progress.ts";
import { RUNTIME_NAMES, downloadSize } from "../running/download.ts";
import { downloadAhead } from "../running/host.ts";
import { megabytes, pick, tr } from "../words.ts";
import { Checklist, MistakesMet } from "./checklist.tsx";
import { editor, markLines, replaceSource } from "./editor.ts";
import { OpenFile } from "./files.tsx";
import { FixCard, UndoFix } from "./fix.tsx";
import { NextHint, revealed, step } from "./hints.tsx";
import { Interview, hasTypedAnswers } from "./interview.tsx";
import { OtherDrafts } from "./other-drafts.tsx";
import { EarlyDownload, Status } from "./status.tsx";
import { Report } from "./report.tsx";

/** Half a program may look like another language. */
const PAUSE_IN_TYPING = 400;

const job = new Job("check");

const nameOf = (of: Language): string => NAMES[of] || tr("Another language", "그 밖의 언어");

effect(() => {
  const [shown, request] = [job.shown.value, job.request.value];
  if (shown && request) record(request.source, shown.en);
});

function check(): void {
  step.value = 0;
  if (language.value && isRunnable(language.value)) void job.start({ language: language.value, source: source.value });
  else document.querySelector<HTMLElement>(language.value ? "#reply" : "#language")?.focus();
  // On a phone the progress is below the editor.
  if (language.value)
    requestAnimationFrame(() => document.querySelector(".status")?.scrollIntoView({ block: "nearest" }));
}

function load(text: string, name: string): void {
  job.clear();
  replaceSource(text);
  const named = ofFileName(name);
  chosenLanguage.value = named && named !== detectedLanguage.value ? named : "auto";
}

function tryExample(): void {
  load(example, "my_solution.py");
  check();
}

export function Check(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.dom), []);
  const isTyped = language.value !== undefined && !isRunnable(language.value);
  useEffect(() => void (isTyped && job.clear()), [isTyped]);
  const showsAnswers = isTyped || (language.value === "java" && hasTypedAnswers.value && !job.request.value);
  const isEmpty = source.value.trim() === "";
  useEffect(() => {
    const [chosen, text] = [language.value, source.value];
    if (!chosen || !isRunnable(chosen) || isEmpty) return;
    const timer = setTimeout(() => downloadAhead(chosen, text), PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [language.value, source.value]);
  const detected = detectedLanguage.value;
  const whole = job.shown.value && pick(job.shown.value);
  const shown = whole && revealed(whole);
  const isAccepted = shown?.verdict === "accepted";
  const checked = job.request.value?.source;
  const isAsChecked = checked === source.value;
  const isApplied = shown?.fix?.edited === source.value;
  useLayoutEffect(() => {
    const { fix, line } = shown ?? {};
    if (isApplied) markLines(fix?.added_lines ?? [], "fixed");
    else if (isAsChecked && fix && fix.lines.length + fix.gaps.length > 0)
      markLines(fix.lines, "to-fix", fix.gaps, fix.gap_label);
    else if (isAsChecked && line) markLines([line], "to-fix");
    return () => markLines([], "to-fix");
  }, [shown, isAsChecked, isApplied]);

  return (
    <>
      <section
        class="work"
        aria-label={tr("Your solution", "내 풀이")}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isEmpty && check()}
      >
        <div class="bar">
          <select
            id="language"
            aria-label={tr("Language", "언어")}
            value={chosenLanguage.value}
            onChange={({ currentTarget }) => (chosenLanguage.value = currentTarget.value as Language)}
          >
            <option value="auto">
              {detected
                ? tr(`${nameOf(detected)} (detected)`, `${nameOf(detected)} (자동 인식)`)
                : tr("Language", "언어 자동 인식")}
            </option>
            {(Object.keys(NAMES) as Language[]).map((id) => (
              <option key={id} value={id}>
                {nameOf(id)}
              </option>
            ))}
          </select>
          <OpenFile onOpen={load} />
          <OtherDrafts draft={source} textOf={String} onOpen={(text) => load(text, "")} />
          <button id="check" class="primary" disabled={isEmpty && !isTyped} onClick={check}>
            {tr("Check", "채점하기")}
          </button>
        </div>
        {!isEmpty && !language.value && (
          <p class="note">
            {tr(
              "The language could not be detected. Choose it above.",
              "언어를 알아내지 못했습니다. 위에서 골라 주세요.",
            )}
          </p>
        )}
        <div class="editor" ref={holder} />
        <UndoFix />
        {!job.stage.value && <EarlyDownload />}
        <p class="hint keys" id="editor-keys">
          {tr(
            "Ctrl+Enter checks · Ctrl+Z undoes · Esc, then Tab, leaves the editor",
            "Ctrl+Enter 채점 · Ctrl+Z 되돌리기 · Esc 누른 뒤 Tab으로 편집기에서 나가기",
          )}
        </p>
      </section>
      <section class="result" aria-label={tr("Result", "결과")} aria-busy={job.stage.value !== undefined}>
        {showsAnswers && <Interview language={language.value === "java" ? "java" : null} />}
        {!shown && <Status job={job} />}
        {!showsAnswers && !shown && !job.stage.value && <Welcome canTry={isEmpty || source.value === example} />}
        {shown && !isAsChecked && !isApplied && (
          <p class="note">{tr("The code has changed since this check.", "채점한 뒤에 코드가 바뀌었습니다.")}</p>
        )}
        {shown && (
          <Report
            shown={shown}
            top={shown.marks && <Checklist marks={shown.marks} isFull={isAccepted} />}
            hints={whole.hints.length > 0 && <NextHint />}
          >
            {isAccepted && <MistakesMet />}
            <Status job={job} />
            {shown.fix && checked !== undefined && <FixCard fix={shown.fix} checked={checked} onCheck={check} />}
          </Report>
        )}
      </section>
    </>
  );
}

/** The example is offered only where it would replace nothing of the student's. */
function Welcome({ canTry }: { canTry: boolean }): JSX.Element {
  const sizes = (["python", "java", "clang"] as const)
    .map((runtime) => `${RUNTIME_NAMES[runtime]}\u00a0${megabytes(downloadSize([runtime]))}\u00a0MB`)
    .join(", ");
  return (
    <div class="welcome">
      <h2>{tr("It passes the samples, and is still wrong?", "예제는 다 맞는데 왜 틀릴까요?")}</h2>
      <p class="lead">
        {tr(
          "Paste your solution to the Snake problem. It is run on 300 test cases, and you get:",
          "뱀 문제의 풀이를 붙여 넣으세요. 테스트 케이스 300개를 돌려 다음을 찾아 드립니다.",
        )}
      </p>
      <ol>
        <li>
          <b>{tr("The smallest game that it fails", "가장 작은 반례")}</b>
          {tr("Replayed second by second, beside the right one.", "올바른 진행과 나란히 놓고 1초씩 재생합니다.")}
        </li>
        <li>
          <b>{tr("The mistake, by name", "실수 이름")}</b>
          {tr(
            "If it is a common one, with the rule that it breaks.",
            "흔한 실수라면 어떤 규칙을 어겼는지 알려 줍니다.",
          )}
        </li>
        <li>
          <b>{tr("The line to change", "고칠 줄")}</b>
          {tr(
            "If a small edit passes 1,300 test cases, you can apply it.",
            "테스트 케이스 1,300개를 통과하는 작은 수정이 있으면 바로 적용할 수 있습니다.",
          )}
        </li>
      </ol>
      <p class="bar">
        {canTry && (
          <button id="example" class="primary" onClick={tryExample}>
            {tr("Try an example", "예시 코드로 해 보기")}
          </button>
        )}
        <button id="typed" onClick={() => (chosenLanguage.value = "other")}>
          {tr("I use another language", "다른 언어를 써요")}
        </button>
      </p>
      <p class="hint">
        {tr(
          `Python, Java, C, C++ and JavaScript run in this browser. What yours needs is downloaded once: ${sizes}, and more for the headers of C++.`,
          `Python, Java, C, C++, JavaScript는 브라우저에서 바로 실행됩니다. 필요한 것만 한 번 내려받습니다(${sizes}, C++ 헤더는 별도).`,
        )}
      </p>
    </div>
  );
}
