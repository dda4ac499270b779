// The check for a language that cannot run here: the student runs each case and types the reply.
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ask } from "../checker/client.ts";
import type { Round } from "../checker/protocol.ts";
import { source } from "../draft.ts";
import { drafted, isText } from "../stored.ts";
import { pick, tr } from "../words.ts";
import { CopyButton, useAnswer } from "./parts.tsx";
import { Report, UseTheCommand } from "./report.tsx";
import { Fault } from "./status.tsx";

const rounds = drafted<Round[]>(
  "rounds",
  [],
  (value) => Array.isArray(value) && value.every((round) => isText(round?.game) && isText(round?.reply)),
);

/** The source that gave those replies. An older draft has none, and its replies count for the source that it opens with. */
const answered = drafted<string | null>("answered", null, isText);
if (rounds.value.length > 0) answered.value ??= source.value;
const NONE: Round[] = [];

/** A draft of Java may have some, from a release that could not run it. */
export const hasTypedAnswers = computed(() => answered.value === source.value && rounds.value.length > 0);

function keep(given: Round[]): void {
  answered.value = source.value;
  rounds.value = given;
}

export function Interview({ language }: { language: "java" | null }): JSX.Element {
  const given = answered.value === source.value ? rounds.value : NONE;
  const { value, fault } = useAnswer(() => ask("interview", { language, rounds: given }), [language, given]).value;
  // Until it comes, the answer before may be of another source.
  const asked = value?.en.rounds.length && given === NONE ? undefined : value && pick(value);
  // A reply to a game that is no longer the current one would be recorded twice.
  const reply = (text: string): unknown =>
    asked?.next && asked.rounds.length === given.length && keep([...given, { game: asked.next, reply: text }]);
  const steps = given.length > 0 && (
    <div class="bar">
      <ol class="rounds" aria-label={tr("Your answers so far", "지금까지의 답")}>
        {asked?.rounds.map(([right, typed, agrees], index) => (
          <li key={index} class={agrees ? "right" : "wrong"}>
            {agrees ? `✓ ${typed}` : tr(`✕ ${typed}, not ${right}`, `✕ ${typed} (정답 ${right})`)}
          </li>
        ))}
      </ol>
      <button id="take-back" onClick={() => keep(given.slice(0, -1))}>
        {tr("Take back the last answer", "마지막 답 취소")}
      </button>
      <button id="restart" onClick={() => keep([])}>
        {tr("Start again", "처음부터 다시")}
      </button>
    </div>
  );

  if (asked?.result)
    return (
      <Report shown={asked.result}>
        {asked.result.verdict && <UseTheCommand />}
        <p class="hint">
          {tr(
            "This is from the answers below. If you have changed your program, start again.",
            "아래에 적은 답으로 얻은 결과입니다. 코드를 고쳤다면 처음부터 다시 하세요.",
          )}
        </p>
        {steps}
      </Report>
    );
  return (
    <div class="interview">
      <h2>{tr("Run it yourself, and type what it prints", "직접 실행하고, 나온 답을 적어 주세요")}</h2>
      <p class="lead">
        {tr(
          "This language cannot run in a browser. So you get one case at a time, chosen to tell the common mistakes apart. Do not change your program in between.",
          "이 언어는 브라우저에서 실행할 수 없습니다. 대신 흔한 실수를 가려내는 입력을 하나씩 드립니다. 끝날 때까지 코드를 고치지 마세요.",
        )}
      </p>
      {fault && <Fault cause={fault} />}
      {asked?.next && (
        <div class="card case">
          <h3 aria-live="polite">
            {tr(
              `Case ${asked.rounds.length + 1} of at most ${asked.most_rounds}`,
              `${asked.rounds.length + 1}번째 입력 (최대 ${asked.most_rounds}개)`,
            )}
          </h3>
          <pre id="case" tabIndex={0}>
            {asked.next}
          </pre>
          <div>
            <CopyButton id="copy-case" label={tr("Copy the input", "입력 복사")} text={asked.next} />
            <ReplyForm onReply={reply} />
          </div>
        </div>
      )}
      {steps}
      <UseTheCommand />
    </div>
  );
}

function ReplyForm({ onReply }: { onReply: (text: string) => void }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const isRefused = useSignal(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = box.current?.value.normalize("NFKC").trim() ?? "";
    isRefused.value = !/^-?\d{1,15}$/.test(typed);
    if (isRefused.value || !box.current) return;
    box.current.value = "";
    onReply(typed);
  };
  const others = [
    ["crash", tr("It crashed", "런타임 에러가 나요")],
    ["timeout", tr("It never ends", "끝나지 않아요")],
    ["nothing", tr("It printed nothing", "출력이 없어요")],
  ];
  return (
    <form onSubmit={submit}>
      <label for="reply">{tr("The number that it printed", "프로그램이 출력한 수")}</label>
      <div class="bar">
        <input id="reply" ref={box} inputMode="numeric" autocomplete="off" size={8} aria-invalid={isRefused.value} />
        <button class="primary">{tr("Next", "다음")}</button>
      </div>
      {isRefused.value && (
        <p class="note" role="alert">
          {tr("Type the number alone, or use a button below.", "숫자만 적거나, 아래 버튼을 누르세요.")}
        </p>
      )}
      <div class="bar">
        {others.map(([word, label]) => (
          <button key={word} type="button" id={word} onClick={() => onReply(word)}>
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
