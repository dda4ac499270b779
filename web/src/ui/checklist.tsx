// The seven rules, what has changed since the last check, and the mistakes that were met on the way.
import type { JSX } from "preact";
import { ask } from "../checker/client.ts";
import type { Marks, RuleMark } from "../checker/protocol.ts";
import { history } from "../progress.ts";
import { pick, tr } from "../words.ts";
import { useAnswer } from "./parts.tsx";

/** `isFull` gives each rule a row, with its meaning. */
export function Checklist({ marks, isFull }: { marks: Marks; isFull: boolean }): JSX.Element {
  return (
    <section class={isFull ? "checklist full" : "checklist"}>
      <h3>{marks.score}</h3>
      <ul>
        {marks.rules.map((rule) => (
          <li
            key={rule.id}
            data-rule={rule.id}
            data-kept={String(rule.is_kept)}
            title={isFull ? undefined : rule.meaning}
          >
            <span role="img" aria-label={rule.word}>
              {rule.sign}
            </span>{" "}
            <b>{rule.name}</b>
            {isFull && <span class="hint">{rule.meaning}</span>}
          </li>
        ))}
      </ul>
      <Changes rules={marks.rules} />
      {marks.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}

/** While the rules are withheld, it speaks only of the score. */
function Changes({ rules }: { rules: RuleMark[] }): JSX.Element | null {
  const { last, previous } = history.value;
  if (!last || !previous) return null;
  const [before, now] = [previous, last].map((check) => Object.values(check.rules).filter(Boolean).length);
  const newly = (isKept: boolean): string =>
    rules
      .filter((rule) => rule.is_kept === isKept && previous.rules[rule.id] !== isKept)
      .map((rule) => rule.name)
      .join(", ");
  const [kept, broken] = [newly(true), newly(false)];
  const sentences = [
    before === now
      ? tr("The score is the same as in the last check.", "점수는 지난번과 같습니다.")
      : tr(`Since the last check: ${before} → ${now}.`, `지난번에는 ${before}개를 통과했습니다.`),
    kept && tr(`Now kept: ${kept}.`, `새로 통과: ${kept}.`),
    broken && tr(`Now marked as broken: ${broken}.`, `이번에 실패로 표시된 규칙: ${broken}.`),
  ];
  return <p id="changes">{sentences.filter(Boolean).join(" ")}</p>;
}

export function MistakesMet(): JSX.Element | null {
  const lessons = useAnswer(() => ask("lessons", {}), []).value.value;
  const met = lessons ? pick(lessons).filter(([id]) => history.value.met.includes(id)) : [];
  if (met.length === 0) return null;
  return (
    <section class="card" id="met">
      <h3>{tr("The mistakes that you met on the way", "지금까지 했던 실수")}</h3>
      <ul>
        {met.map(([id, what]) => (
          <li key={id}>
            <a href={`#mistakes/${id}`}>{what}</a> <code>{id}</code>
          </li>
        ))}
      </ul>
    </section>
  );
}
