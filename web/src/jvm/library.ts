// The classes that `web/scripts/java/Pack.java` takes from a JDK.
import { Cursor } from "./cursor.ts";
import type { ClassFiles } from "./loader.ts";

export interface Library {
  whole: ClassFiles;
  /** The other public classes, with no members. A source may import them, and cannot use them. */
  empty: ClassFiles;
}

export function unpack(packs: Uint8Array[]): Library {
  const library: Library = { whole: new Map(), empty: new Map() };
  for (const pack of packs) {
    for (const cursor = new Cursor(pack); cursor.at < pack.length;) {
      const files = cursor.u1() ? library.whole : library.empty;
      files.set(cursor.text(), cursor.take(cursor.i4()));
    }
  }
  return library;
}
