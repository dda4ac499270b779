// The drafts that other tabs and earlier visits have left, to open in this one.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Draft } from "../stored.ts";
import { tr } from "../words.ts";

const changes = signal(0);
addEventListener("storage", () => changes.value++);

export function OtherDrafts<T>({
  draft,
  textOf,
  onOpen,
}: {
  draft: Draft<T>;
  textOf: (value: T) => string;
  onOpen: (value: T) => void;
}): JSX.Element | null {
  const others = draft.others();
  if (others.length === 0) return null;
  const title = tr("Other drafts", "다른 초안");
  const describe = (text: string): string => {
    const lines = text.trimEnd().split("\n").length;
    return `${tr(`${lines} lines`, `${lines}줄`)}: ${text.trim().replace(/\s+/g, " ").slice(0, 40)}`;
  };
  const open = (list: HTMLSelectElement): void => {
    draft.setAside();
    onOpen(others[list.selectedIndex - 1]);
    list.selectedIndex = 0;
  };
  return (
    <select class="drafts" aria-label={title} key={changes.value} onChange={({ currentTarget }) => open(currentTarget)}>
      <option>{title}</option>
      {others.map((other, index) => (
        <option key={index}>{describe(textOf(other))}</option>
      ))}
    </select>
  );
}
