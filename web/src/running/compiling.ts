// Keeps clang in a worker, and gives it one source at a time.
import { type Remote, wrap } from "comlink";
import type { Runtime } from "virtual:runtimes";
import type { BuildOrder } from "../checker/protocol.ts";
import { precompiledFor } from "./clang.ts";
import type { Compiler } from "./compiler.ts";
import CompilerWorker from "./compiler.ts?worker";
import { RUNTIME_NAMES, download } from "./download.ts";
import type { Compiled } from "./inside/serve.ts";

/** Enough for a slow phone, and for a huge array, whose zeros clang writes out in full. */
export const SECONDS_TO_COMPILE = 120;

export class Clang {
  #started?: { worker: Worker; remote: Remote<Compiler>; has: Set<Runtime> };
  /** The last source that was handed in, until it is done. */
  #last?: Promise<Compiled>;

  /** What it must load before it can take that order. */
  lacks(order: BuildOrder): Runtime[] {
    const needed: Runtime[] = ["clang", ...[precompiledFor(order) ?? []].flat()];
    return needed.filter((runtime) => !this.#started?.has.has(runtime));
  }

  compile(order: BuildOrder, signal: AbortSignal, begins?: () => void): Promise<Compiled> {
    const start = (): Promise<Compiled> => this.#compile(order, signal, begins);
    const built = (this.#last = (this.#last ?? Promise.resolve()).then(start, start));
    const done = (): void => void (this.#last === built && (this.#last = undefined));
    built.then(done, done);
    return built;
  }

  /** Ends the work in hand. An idle clang stays loaded. */
  interrupt(): void {
    if (this.#last) this.#stop();
    this.#last = undefined;
  }

  #stop(): void {
    this.#started?.worker.terminate();
    this.#started = undefined;
  }

  async #compile(order: BuildOrder, signal: AbortSignal, begins?: () => void): Promise<Compiled> {
    signal.throwIfAborted();
    const missing = this.lacks(order);
    const files = await download(RUNTIME_NAMES.clang, missing);
    signal.throwIfAborted();
    begins?.();
    const worker = this.#started?.worker ?? new CompilerWorker();
    const { remote, has } = (this.#started ??= { worker, remote: wrap<Compiler>(worker), has: new Set() });
    for (const runtime of missing) has.add(runtime);
    return new Promise((resolve, reject) => {
      const stop = (): void => void (this.#started?.worker === worker && this.#stop());
      const fail = (error: unknown): void => {
        stop();
        reject(error);
      };
      worker.onerror = (event) => fail(new Error(event.message ?? "the compiler did not load"));
      const timer = setTimeout(() => {
        stop();
        resolve("too-slow");
      }, 1000 * SECONDS_TO_COMPILE);
      remote
        .compile(order, files)
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
  }
}
