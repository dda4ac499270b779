// What survives a reload. Each key holds its format's version, so a later format never overwrites this one.
import { type Signal, signal } from "@preact/signals";

const VERSION = 1;

/** The browser has refused to keep something. */
export const isUnsaved = signal(false);

/** A value that is saved whenever it changes. `isValid` guards against what another program left there. */
export function stored<T>(name: string, initial: T, isValid: (value: unknown) => boolean): Signal<T> {
  const key = `baem.v${VERSION}.${name}`;
  let value = initial;
  try {
    const saved: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (saved !== null && isValid(saved)) value = saved as T;
  } catch {
    // It is treated as not there.
  }
  const state = signal(value);
  state.subscribe((changed) => {
    if (changed === value) return;
    value = changed;
    try {
      localStorage.setItem(key, JSON.stringify(changed));
    } catch {
      isUnsaved.value = true;
    }
  });
  return state;
}

export const isText = (value: unknown): boolean => typeof value === "string";
export const isOneOf =
  (values: readonly unknown[]) =>
  (value: unknown): boolean =>
    values.includes(value);
