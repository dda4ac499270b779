// The student's solution, which every view shares.
import { computed } from "@preact/signals";
import { type Language, NAMES, detect } from "./language.ts";
import { isOneOf, drafted, isText } from "./stored.ts";

export const source = drafted("source", "", isText);
export const chosenLanguage = drafted<Language | "auto">("language", "auto", isOneOf(["auto", ...Object.keys(NAMES)]));
export const detectedLanguage = computed(() => detect(source.value));
export const language = computed(() =>
  chosenLanguage.value === "auto" ? detectedLanguage.value : chosenLanguage.value,
);
