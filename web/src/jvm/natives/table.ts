import type { Value } from "../classes.ts";

/**
 * Methods that are written in JavaScript, by class, and then by name with or without the descriptor.
 * Most are `native` in OpenJDK. The others would need modules, other threads or the locales' data.
 */
export type Natives = Record<string, Record<string, (...values: never[]) => Value | void>>;

/** Also `false` and `0`. */
export const nothing = (): 0 => 0;
export const none = (): null => null;
