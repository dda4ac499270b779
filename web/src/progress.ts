// What a student's earlier checks found, for showing how far they have come.
import type { Shown } from "./checker/protocol.ts";
import { stored } from "./stored.ts";

export interface Check {
  /** Whether each rule was kept, by its id. */
  rules: Record<string, boolean | null>;
  isAccepted: boolean;
  mistakes: string[];
}

interface History {
  last: Check | null;
  /** The check of the source that came before that one. */
  previous: Check | null;
  /** Those of the earlier sources, back to the last accepted one. */
  met: string[];
}

const isCheck = (value?: Check | null): boolean =>
  value === null || (typeof value?.rules === "object" && value.rules !== null && Array.isArray(value.mistakes));

function isHistory(value: unknown): boolean {
  const { last, previous, met } = value as Partial<History>;
  return isCheck(last) && isCheck(previous) && Array.isArray(met);
}

export const history = stored<History>("history", { last: null, previous: null, met: [] }, isHistory);

/** It is not stored, so that it takes no room from the draft. */
let lastSource: string | undefined;

/** A later report on the same source, such as one with its fix, takes the place of the earlier. */
export function record(source: string, { marks, verdict, mistakes, is_ambiguous }: Shown): void {
  if (!marks) return;
  const rules = Object.fromEntries(marks.rules.map((rule) => [rule.id, rule.is_kept]));
  const check = { rules, isAccepted: verdict === "accepted", mistakes: is_ambiguous ? [] : mistakes };
  const { last, met } = history.peek();
  const isSameSource = source === lastSource;
  lastSource = source;
  if (isSameSource) history.value = { ...history.peek(), last: check };
  else {
    const earlier = last && !last.isAccepted ? [...met, ...last.mistakes] : [];
    history.value = { last: check, previous: last, met: [...new Set(earlier)] };
  }
}
