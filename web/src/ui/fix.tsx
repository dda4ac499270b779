// A tested fix, to apply and to undo.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Fix } from "../checker/protocol.ts";
import { chosenLanguage, source } from "../draft.ts";
import { tr } from "../words.ts";
import { markLines, replaceSource } from "./editor.ts";
import { Prose } from "./parts.tsx";

/** It is the same solution, so a language that was chosen for it stays. */
function change(text: string): void {
  const chosen = chosenLanguage.value;
  replaceSource(text);
  chosenLanguage.value = chosen;
}

export function FixCard({ fix, checked, onCheck }: { fix: Fix; checked: string; onCheck: () => void }): JSX.Element {
  const { edited, rows } = fix;
  const isAsChecked = source.value === checked;
  const isApplied = source.value === edited;
  useLayoutEffect(() => {
    if (isAsChecked) markLines(fix.lines, "to-fix", fix.gaps, fix.gap_label);
    if (isApplied) markLines(fix.added_lines, "fixed");
    return () => markLines([], "to-fix");
  }, [isAsChecked, isApplied, edited, fix.gap_label]);

  if (edited === null)
    return (
      <p class={fix.lines.length + fix.gaps.length > 0 ? "note" : "hint"} id="no-fix">
        <Prose text={fix.sentence} />
      </p>
    );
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
        <button
          id="apply"
          class={isApplied ? "" : "primary"}
          disabled={!isAsChecked && !isApplied}
          onClick={() => change(isApplied ? checked : edited)}
        >
          {isApplied ? tr("Undo the change", "되돌리기") : tr("Apply the change", "수정 적용하기")}
        </button>
        {isApplied && (
          <button class="primary" onClick={onCheck}>
            {tr("Check again", "다시 채점하기")}
          </button>
        )}
      </div>
    </section>
  );
}
