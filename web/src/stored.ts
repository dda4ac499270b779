// What survives a reload. Each key holds its format's version, so a later format never overwrites this one.
import { type Signal, signal } from "@preact/signals";

const PREFIX = "baem.v1.";
/** The drafts of this many tabs are kept. */
const MOST_TABS = 10;

type IsValid = (value: unknown) => boolean;

/** The browser has refused to keep something. */
export const isUnsaved = signal(false);

/** A browser may deny storage altogether, and what another program left there may be no JSON. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function read<T>(name: string, isValid: IsValid): T | undefined {
  return attempt(() => {
    const saved: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return saved !== null && isValid(saved) ? (saved as T) : undefined;
  });
}

function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    isUnsaved.value = true;
  }
}

function saving<T>(initial: T, save: (value: T) => void): Signal<T> {
  const state = signal(initial);
  let saved = JSON.stringify(initial);
  state.subscribe((value) => saved !== (saved = JSON.stringify(value)) && save(value));
  return state;
}

/** A setting, which all tabs share. It is saved whenever it changes. */
export const stored = <T>(name: string, initial: T, isValid: IsValid): Signal<T> =>
  saving(read<T>(name, isValid) ?? initial, (value) => write(name, value));

/** Later ids sort last. */
const newId = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

// A duplicated tab inherits the session, so only a reload keeps the id.
const earlierTab = attempt(() => sessionStorage.getItem("baem.tab"));
const isReload = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type === "reload";
const tab = (isReload && earlierTab) || newId();
attempt(() => sessionStorage.setItem("baem.tab", tab));

/** The names under which tabs have saved that draft, the newest first. */
function ofEachTab(name: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const own = keys.filter((key) => key.startsWith(`${PREFIX}${name}@`));
  return own
    .map((key) => key.slice(PREFIX.length))
    .sort()
    .reverse();
}

export type Draft<T> = Signal<T> & {
  /** Those of other tabs and earlier visits, and those that were set aside. */
  others(): T[];
  /** Keeps it among the others, before something takes its place. */
  setAside(): void;
};

/** A student's work. Each tab saves its own, and a new tab starts from the latest. */
export function drafted<T>(name: string, initial: T, isValid: IsValid): Draft<T> {
  const own = `${name}@${tab}`;
  const opened = read<T>(`${name}@${earlierTab}`, isValid);
  // Without this, a second visit to the page in this tab would lose the way to its draft.
  if (opened !== undefined && earlierTab !== tab) write(own, opened);
  const state = saving(opened ?? read<T>(name, isValid) ?? initial, (value) => {
    write(name, value);
    write(own, value);
    const old = ofEachTab(name)
      .filter((other) => other !== own)
      .slice(MOST_TABS - 1);
    for (const other of old) localStorage.removeItem(PREFIX + other);
  });
  const others = (): T[] => {
    const texts = ofEachTab(name).map((other) => JSON.stringify(read<T>(other, isValid) ?? initial));
    const known = [initial, state.value].map((value) => JSON.stringify(value));
    return [...new Set(texts)].filter((text) => !known.includes(text)).map((text) => JSON.parse(text));
  };
  return Object.assign(state, { others, setAside: () => write(`${name}@${newId()}`, state.peek()) });
}

export const isText = (value: unknown): boolean => typeof value === "string";
export const isOneOf =
  (values: readonly unknown[]) =>
  (value: unknown): boolean =>
    values.includes(value);
