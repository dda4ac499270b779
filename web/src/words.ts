// The page's own words stand in both languages side by side, as the checker's do.
import type { Both } from "./checker/protocol.ts";
import { isOneOf, stored } from "./stored.ts";

export const lang = stored<"en" | "ko">(
  "lang",
  navigator.language.startsWith("ko") ? "ko" : "en",
  isOneOf(["en", "ko"]),
);

export const tr = (english: string, korean: string): string => (lang.value === "ko" ? korean : english);

export const pick = <T>(both: Both<T>): T => both[lang.value];

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);
