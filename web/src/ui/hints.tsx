// A failure is told a step at a time, unless the student has chosen to see it all.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Shown } from "../checker/protocol.ts";
import { stored } from "../stored.ts";
import { tr } from "../words.ts";

const showsAll = stored("shows-all", false, (value) => typeof value === "boolean");
/** The index of the hint that is shown. Past the last one, it is the whole report. */
export const step = signal(0);

export const revealed = (shown: Shown): Shown => (showsAll.value ? shown : (shown.hints[step.value] ?? shown));

function next(): void {
  step.value++;
  requestAnimationFrame(() => document.querySelector(".advice")?.scrollIntoView({ block: "end", behavior: "smooth" }));
}

export function NextHint(): JSX.Element {
  const labels = [
    tr("Which rule is broken?", "어떤 규칙을 어겼나요?"),
    tr("Where should I look?", "어디를 봐야 하나요?"),
    tr("Show the fix", "고치는 방법 보기"),
  ];
  const label = showsAll.value ? undefined : labels[step.value];
  return (
    <div class="bar hints">
      {label && (
        <button id="next-hint" class="primary" onClick={next}>
          {label}
        </button>
      )}
      <label class="hint">
        <input
          type="checkbox"
          id="shows-all"
          checked={showsAll.value}
          onChange={({ currentTarget }) => (showsAll.value = currentTarget.checked)}
        />{" "}
        {tr("Always show everything at once", "항상 한 번에 모두 보기")}
      </label>
    </div>
  );
}
