// One run of a program: its limits, its output, and how it ended.
import type { Ended, Ran, RunOrder } from "../../checker/protocol.ts";
import { wellFormed } from "../../well-formed.ts";

/** A longer wait between two looks at the clock was the machine's, and is not counted. */
const LONGEST_STEP = 20;
/** Characters that are kept of an output that nobody will read to its end. */
const KEPT_OF_A_FLOOD = 1 << 16;

export class Run {
  ending?: Ended;
  written?: [name: string, text: string];
  /** The interpreter cannot be used again. */
  isSpoiled = false;
  readonly #texts = { stdout: "", stderr: "" };
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  #started = performance.now();
  #looked = this.#started;
  #spent = 0;

  constructor(readonly order: RunOrder) {}

  /** What the browser has done so far is not the program's time. */
  startTheClock(): void {
    this.#started = this.#looked = performance.now();
  }

  /** Only the first ending counts. */
  end(ending: Ended): void {
    this.ending ??= ending;
  }

  /** Whether the program must stop now. It is called often while the program runs. */
  isOver(whenLate: Ended = "time-limit"): boolean {
    const now = performance.now();
    this.#spent += Math.min(now - this.#looked, LONGEST_STEP);
    this.#looked = now;
    if (this.#spent > this.order.milliseconds) this.end(whenLate);
    return this.ending !== undefined;
  }

  write(stream: "stdout" | "stderr", data: string | Uint8Array): void {
    if (this.ending) return;
    this.#texts[stream] += typeof data === "string" ? data : this.#decoders[stream].decode(data, { stream: true });
    if (this.#texts.stdout.length > this.order.output) this.end("output-limit");
    if (this.#texts.stderr.length > 2 * KEPT_OF_A_FLOOD)
      this.#texts.stderr = this.#texts.stderr.slice(-KEPT_OF_A_FLOOD);
  }

  /** What a file holds that the program opens to read. On a judge there is none. */
  open(name: string): string | undefined {
    return name === "/dev/stdin" || this.order.supplies_files ? this.order.input : undefined;
  }

  result(): Ran & { isSpoiled: boolean } {
    const { ending = { code: 0 }, written, isSpoiled } = this;
    const { stdout, stderr } = this.#texts;
    return {
      ending,
      milliseconds: performance.now() - this.#started,
      stdout: wellFormed(typeof ending === "string" ? stdout.slice(0, KEPT_OF_A_FLOOD) : stdout),
      stderr: wellFormed(stderr),
      written,
      isSpoiled,
    };
  }
}

/** In the words of Chromium, Safari and Firefox. */
export const isOutOfStack = (error: unknown): boolean =>
  error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);
