// A tested fix, to apply and to undo.
import type { JSX } from "preact";
import type { Fix } from "../checker/protocol.ts";
import { chosenLanguage, source } from "../draft.ts";
import { drafted, isText } from "../stored.ts";
import { tr } from "../words.ts";
import { replaceSource } from "./editor.ts";
import { Prose } from "./parts.tsx";

const MOST_UNDONE = 5;

/** The fixes that were applied, the latest last. They outlive their reports. */
const applied = drafted<[before: string, after: string][]>(
  "applied",
  [],
  (value) => Array.isArray(value) && value.every((pair) => isText(pair?.[0]) && isText(pair?.[1])),
);

/** It is the same solution, so a language that was chosen for it stays. */
function change(text: string): void {
  const chosen = chosenLanguage.value;
  replaceSource(text);
  chosenLanguage.value = chosen;
}

function apply(before: string, after: string): void {
  applied.value = [...applied.value.slice(1 - MOST_UNDONE), [before, after]];
  change(after);
}

/** For as long as the source is as a fix left it. */
export function UndoFix(): JSX.Element | null {
  const [before] = applied.value.findLast(([, after]) => after === source.value) ?? [];
  if (before === undefined) return null;
  return (
    <p class="applied hint">
      {tr("A suggested change is applied.", "제안된 수정이 적용된 코드입니다.")}
      <button id="undo-fix" onClick={() => change(before)}>
        {tr("Undo the change", "수정 되돌리기")}
      </button>
    </p>
  );
}

export function FixCard({ fix, checked, onCheck }: { fix: Fix; checked: string; onCheck: () => void }): JSX.Element {
  const { edited, rows } = fix;
  if (edited === null)
    return (
      <p class={fix.lines.length + fix.gaps.length > 0 ? "note" : "hint"} id="no-fix">
        <Prose text={fix.sentence} />
      </p>
    );
  const isApplied = source.value === edited;
  // The first button keeps its place and its words, so that a double click does nothing more.
  return (
    <section class="card fix">
      <h3>{fix.sentence}</h3>
      <pre tabIndex={0}>
        {rows.map(([ink, row], index) => (
          <span key={index} class={ink}>
            {row}
          </span>
        ))}
      </pre>
      <div class="bar">
        <button id="apply" class="primary" disabled={source.value !== checked} onClick={() => apply(checked, edited)}>
          {tr("Apply the change", "수정 적용하기")}
        </button>
        {isApplied && (
          <button class="primary" onClick={onCheck}>
            {tr("Applied. Check again", "적용했습니다. 다시 채점하기")}
          </button>
        )}
      </div>
    </section>
  );
}
