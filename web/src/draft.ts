// The student's solution, which every view shares.
import { computed } from "@preact/signals";
import { type Language, NAMES, detect } from "./language.ts";
import { isOneOf, isText, stored } from "./stored.ts";

export const source = stored("source", "", isText);
export const chosenLanguage = stored<Language | "auto">("language", "auto", isOneOf(["auto", ...Object.keys(NAMES)]));
export const detectedLanguage = computed(() => detect(source.value));
export const language = computed(() =>
  chosenLanguage.value === "auto" ? detectedLanguage.value : chosenLanguage.value,
);
