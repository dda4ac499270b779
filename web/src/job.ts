// A check or a run that is going on. There is one at a time, since they share the sandboxes.
import { signal } from "@preact/signals";
import { ask } from "./checker/client.ts";
import type { Both, Progress, Requests, Shown } from "./checker/protocol.ts";
import type { Downloading } from "./running/download.ts";
import { type Preparing, Programs } from "./running/host.ts";

export type Stage = Progress | Preparing | Downloading | { stage: "loading" };

let cancelCurrent: (() => void) | undefined;

export class Job<Kind extends "check" | "run"> {
  readonly stage = signal<Stage | undefined>(undefined);
  readonly shown = signal<Both<Shown> | undefined>(undefined);
  readonly fault = signal<unknown>(undefined);
  readonly request = signal<Requests[Kind][0] | undefined>(undefined);
  /** By the student. */
  readonly isCancelled = signal(false);
  #controller = new AbortController();

  constructor(private readonly kind: Kind) {}

  /** A report that has been shown stays. */
  cancel = (): void => {
    if (this.stage.value) this.isCancelled.value = true;
    this.#stop();
  };

  #stop = (): void => {
    this.#controller.abort();
    this.stage.value = undefined;
  };

  clear(): void {
    this.#stop();
    this.isCancelled.value = false;
    this.shown.value = this.fault.value = this.request.value = undefined;
  }

  async start(request: Requests[Kind][0]): Promise<void> {
    cancelCurrent?.();
    cancelCurrent = this.cancel;
    this.clear();
    const { signal } = (this.#controller = new AbortController());
    const unlessCancelled = (change: () => unknown): void => void (signal.aborted || change());
    const programs = new Programs(
      signal,
      (stage) => unlessCancelled(() => (this.stage.value = stage)),
      this.kind === "check",
    );
    this.request.value = request;
    this.stage.value = { stage: "loading" };
    // An error loses its class on the way through the checker.
    let cause: unknown;
    try {
      const shown = await ask(this.kind, request, {
        perform: async (order) =>
          JSON.stringify(await programs.perform(JSON.parse(order)).catch((error) => Promise.reject((cause = error)))),
        progress: (progress) => unlessCancelled(() => (this.stage.value = JSON.parse(progress))),
        report: (report) => unlessCancelled(() => (this.shown.value = JSON.parse(report))),
      });
      unlessCancelled(() => (this.shown.value = shown));
    } catch (error) {
      unlessCancelled(() => (this.fault.value = cause ?? error));
    }
    unlessCancelled(this.#stop);
  }
}
