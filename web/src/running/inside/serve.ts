// What the worker in a sandbox offers the page, for any language.
import { expose } from "comlink";
import type { BuildOrder, NotBuilt, Ran, RunOrder } from "../../checker/protocol.ts";
import type { Files } from "../download.ts";
import { Run } from "./run.ts";

/** A script's source, or a compiled program. */
export type Code = string | Uint8Array<ArrayBuffer> | JavaProgram;
export type JavaProgram = { classes: Map<string, Uint8Array>; mainClass: string };
export type Compiled<Of extends Code = Code> = { code: Of; warnings?: string } | NotBuilt;

export interface Language<Source extends Code> {
  start?(files: Files): Promise<void>;
  /** For a script, this only checks the syntax. */
  build?(order: BuildOrder): Compiled<Source>;
  /** Returns a function that runs it once. */
  load(code: Source): Promise<(run: Run) => void | Promise<void>>;
}

export interface Interpreter {
  start(files: Files): Promise<void>;
  build(order: BuildOrder): Compiled;
  /** A call of its own, so that it is not timed as part of a run. */
  load(code: Code): Promise<void>;
  /** Runs what was loaded last. */
  run(order: RunOrder): Promise<Ran & { isSpoiled: boolean }>;
}

export function serve<Source extends Code>(language: Language<Source>): void {
  let program: (run: Run) => void | Promise<void>;
  const interpreter: Interpreter = {
    start: async (files) => language.start?.(files),
    build: (order) => language.build?.(order) ?? { code: order.source },
    load: async (code) => void (program = await language.load(code as Source)),
    async run(order) {
      const run = new Run(order);
      await program(run);
      return run.result();
    },
  };
  addEventListener("message", ({ ports }) => expose(interpreter, ports[0]), { once: true });
}
