// The catalogue of mistakes, one lesson at a time.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ask } from "../checker/client.ts";
import { route } from "../route.ts";
import { pick, tr } from "../words.ts";
import { Player, Prose, SectionText, useAnswer } from "./parts.tsx";
import { Fault } from "./status.tsx";

export function Lessons(): JSX.Element {
  const list = useAnswer(() => ask("lessons", {}), []).value;
  const all = list.value ? pick(list.value) : [];
  const id = route.value[1] || all[0]?.[0];
  const lesson = useAnswer(async () => (id ? ask("lesson", { id }) : undefined), [id]).value;
  const shown = lesson.value && pick(lesson.value);
  const index = all.findIndex(([listed]) => listed === id);
  const fault = list.fault ?? lesson.fault;
  const step = (by: number): string => `#mistakes/${all.at((index + by) % all.length)?.[0]}`;

  const result = useRef<HTMLElement>(null);
  useEffect(() => {
    if ((result.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  }, [id]);

  return (
    <>
      <section class="result" ref={result} aria-label={tr("Lesson", "설명")}>
        {fault && <Fault cause={fault} />}
        {shown === null && (
          <p class="note" role="alert">
            {tr("There is no such mistake. Choose one from the list.", "그런 실수는 없습니다. 목록에서 골라 주세요.")}
          </p>
        )}
        {shown && (
          <>
            <div class="bar">
              <h2 aria-live="polite">
                {tr(`Mistake ${index + 1} of ${all.length}`, `실수 ${index + 1} / ${all.length}`)}
              </h2>
              <a class="button" id="previous" href={step(-1)}>
                ‹ {tr("Previous", "이전")}
              </a>
              <a class="button" id="next" href={step(1)}>
                {tr("Next", "다음")} ›
              </a>
            </div>
            <SectionText section={{ ...shown.findings[0], paragraphs: [] }} style="finding" />
            {shown.player ? <Player html={shown.player} /> : <pre tabIndex={0}>{shown.game}</pre>}
            <p class="hint">{shown.lead}</p>
            {shown.findings[0].paragraphs.map((text) => (
              <p key={text}>
                <Prose text={text} />
              </p>
            ))}
          </>
        )}
      </section>
      <nav class="catalogue" aria-label={tr("The mistakes, the commonest first", "실수 목록 (흔한 순서)")}>
        {all.map(([listed, what]) => (
          <a key={listed} href={`#mistakes/${listed}`} aria-current={listed === id ? "page" : undefined}>
            <code>{listed}</code>
            {what}
          </a>
        ))}
      </nav>
    </>
  );
}
