// The checker has a thread of its own, so that its computing never freezes the page.
import { expose } from "comlink";
import start, { answer, decode, picture } from "../../generated/checker.js";

const checker = {
  start: async (url: string): Promise<void> => void (await start({ module_or_path: url })),
  answer,
  decode,
  picture,
};
export type Checker = typeof checker;
expose(checker);
