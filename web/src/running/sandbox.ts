// A worker for the student's program, inside a frame that has no origin and no network.
//
// Having no origin, it can read neither the page nor its storage. It inherits the frame's policy,
// which allows no request. So everything that it needs is handed to it.
import { type Remote, wrap } from "comlink";
import type { Files } from "./download.ts";
import type { Interpreter } from "./inside/serve.ts";
import page from "./sandbox.html?raw";

const POLL = 250;
/** A frame that is silent this long has lost its process, which a program does by filling the heap. */
const SILENCE = 4000;
const TIME_TO_START = 120_000;

export type Lost = "time-limit" | "memory-limit";

export const after = <T>(milliseconds: number, value: T): Promise<T> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, value));

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #remote = wrap<Interpreter>(this.#channel.port1);

  async start(scriptUrl: string, files: Files): Promise<void> {
    const code = await (await fetch(scriptUrl)).text();
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = page;
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      document.body.append(this.#frame);
    });
    this.#frame.contentWindow?.postMessage(code, "*", [this.#channel.port2]);
    const lost = await this.call((remote) => remote.start(files), TIME_TO_START);
    if (lost) throw new Error(`the language did not start (${lost})`);
  }

  get isStopped(): boolean {
    return !this.#frame.isConnected;
  }

  stop(): void {
    this.#frame.remove();
    this.#channel.port1.close();
  }

  /** A program stops itself at its limits. If it cannot, the whole sandbox is stopped. */
  async call<T>(work: (remote: Remote<Interpreter>) => Promise<T>, milliseconds: number): Promise<T | Lost> {
    const result = work(this.#remote);
    const done = result.then(() => true);
    // Counting polls, and not the clock, leaves out the time for which a laptop sleeps.
    for (let waited = 0; !(await Promise.race([done, after(POLL, false)])); waited += POLL) {
      const isAlive = await Promise.race([done, this.#ping(), after(SILENCE, false)]);
      if (!isAlive || waited > milliseconds) {
        this.stop();
        return isAlive ? "time-limit" : "memory-limit";
      }
    }
    return result;
  }

  #ping(): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(null, "*", [port2]);
    return new Promise((resolve) => (port1.onmessage = () => resolve(true)));
  }
}
