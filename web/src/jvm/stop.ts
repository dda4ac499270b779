// Endings that no Java code can catch.
import { dotted } from "./descriptor.ts";

export type Reason =
  | { code: number }
  /** It needs this class or method, which a real JVM has. */
  | { lacking: string }
  /** One array is larger than it may be. */
  | "memory-limit"
  /** The host asked for it. */
  | "stopped";

export class Stop extends Error {
  constructor(readonly reason: Reason) {
    super(JSON.stringify(reason));
  }
}

export function lack(name: string): never {
  throw new Stop({ lacking: dotted(name) });
}
