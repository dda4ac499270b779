// Builds and runs programs for the checker. Each language loads when it is first needed, and stays.
import type { Runtime } from "virtual:runtimes";
import type { BuildOrder, Built, Ran, RunOrder, Runnable } from "../checker/protocol.ts";
import { STYLES_OF_HEADERS, precompiledFor } from "./clang.ts";
import { Clang, SECONDS_TO_COMPILE } from "./compiling.ts";
import { RUNTIME_NAMES, download, fetchAll, stopDownloads } from "./download.ts";
import java from "./inside/java.ts?worker&url";
import javascript from "./inside/javascript.ts?worker&url";
import python from "./inside/python.ts?worker&url";
import type { Code, Compiled } from "./inside/serve.ts";
import wasi from "./inside/wasi.ts?worker&url";
import { Sandbox, after } from "./sandbox.ts";

export type Preparing = { stage: "starting"; name: string } | { stage: "compiling" };

const SCRIPTS: Record<Runnable, string> = { python, java, javascript, c: wasi, cpp: wasi };
const RUNTIMES = { python: "python", java: "java", javascript: undefined, c: "clang", cpp: "clang" } as const;
/** Beyond its own limit, before a program that cannot stop itself is stopped. */
const GRACE = 1500;
/** A cancelled run mostly ends within this, and then its language need not be loaded again. */
const TIME_TO_FINISH = 400;

const sandboxes = new Map<string, Sandbox>();
const clang = new Clang();
/** The code that each sandbox ran last, which need not be sent again. */
const loaded = new WeakMap<Sandbox, Code>();
let cancelling: Promise<void> | undefined;

const headersFor = (language: Runnable, source: string): Runtime[] =>
  STYLES_OF_HEADERS.flatMap((style) => precompiledFor({ language, source, style }) ?? []);

/** Starts to fetch what a check of that source will need. If this fails, the check tries again and says why. */
export function downloadAhead(language: Runnable, source: string): void {
  const runtime = RUNTIMES[language];
  if (runtime) fetchAll(RUNTIME_NAMES[runtime], [runtime, ...headersFor(language, source)]).catch(() => undefined);
}

/** The programs of one check. */
export class Programs {
  readonly #built: { language: Runnable; code: Code }[] = [];
  /** Ends what is going on at this moment. */
  #interrupt?: () => void;
  #current?: Promise<Built | Ran>;
  /** The sanitized build, which is begun before it is asked for. */
  #ahead?: { source: string; built: Promise<Compiled> };

  constructor(
    private readonly signal: AbortSignal,
    private readonly tell: (preparing: Preparing) => void,
    private readonly willSanitize: boolean,
  ) {
    signal.addEventListener("abort", () => {
      const finished = Promise.race([this.#current?.catch(() => undefined), after(TIME_TO_FINISH, undefined)]);
      cancelling = Promise.all([cancelling, finished]).then(() => {
        this.#interrupt?.();
        clang.interrupt();
      });
    });
  }

  async perform(order: BuildOrder | RunOrder): Promise<Built | Ran> {
    await cancelling;
    this.signal.throwIfAborted();
    return (this.#current = this.#perform(order));
  }

  async #perform(order: BuildOrder | RunOrder): Promise<Built | Ran> {
    try {
      return await (order.kind === "build" ? this.#build(order) : this.#run(order));
    } catch (error) {
      this.#interrupt?.();
      throw error;
    } finally {
      this.#interrupt = undefined;
    }
  }

  async #build(order: BuildOrder): Promise<Built> {
    const { language, source } = order;
    if (this.#built.length === 0) downloadAhead(language, source);
    const built = await (RUNTIMES[language] === "clang" ? this.#compile(order) : this.#buildInSandbox(order));
    if (built === "too-slow" || !("code" in built)) return built;
    return { program: [this.#built.push({ language, code: built.code }) - 1, built.warnings ?? ""] };
  }

  async #buildInSandbox(order: BuildOrder): Promise<Compiled> {
    const sandbox = await this.#sandbox(order.language);
    if (order.language === "java" && this.#built.length === 0) this.tell({ stage: "compiling" });
    const built = await sandbox.call(async (remote) => remote.build(order), 1000 * SECONDS_TO_COMPILE);
    return typeof built === "string" ? "too-slow" : built;
  }

  #compile(order: BuildOrder): Promise<Compiled> {
    this.#interrupt = () => {
      stopDownloads();
      clang.interrupt();
    };
    if (order.style === "sanitized") {
      // The build ahead was begun before the source was known to need C++20.
      if (order.source === this.#ahead?.source && !order.needs_newer) return this.#ahead.built;
      return clang.compile(order, this.signal);
    }
    if (this.#built.length > 0 || order.style !== "judge") return clang.compile(order, this.signal);

    if (clang.lacks(order).length > 0) this.tell({ stage: "starting", name: RUNTIME_NAMES.clang });
    const built = clang.compile(order, this.signal, () => this.tell({ stage: "compiling" }));
    if (this.willSanitize && !this.#ahead)
      this.#ahead = { source: order.source, built: clang.compile({ ...order, style: "sanitized" }, this.signal) };
    return built;
  }

  async #run(order: RunOrder): Promise<Ran> {
    const { language, code } = this.#built[order.program];
    const sandbox = await this.#sandbox(language);
    if (loaded.get(sandbox) !== code) {
      const lost = await sandbox.call((remote) => remote.load(code), 1000 * SECONDS_TO_COMPILE);
      if (lost) throw new Error(`the program did not load (${lost})`);
      loaded.set(sandbox, code);
    }
    const ran = await sandbox.call((remote) => remote.run(order), 1.5 * order.milliseconds + GRACE);
    if (typeof ran === "string")
      return { ending: ran, milliseconds: order.milliseconds + GRACE, stdout: "", stderr: "" };
    if (ran.isSpoiled) sandbox.stop();
    return ran;
  }

  async #sandbox(language: Runnable): Promise<Sandbox> {
    const script = SCRIPTS[language];
    const running = sandboxes.get(script);
    const sandbox = running && !running.isStopped ? running : new Sandbox();
    this.#interrupt = () => {
      if (sandbox !== running) stopDownloads();
      sandbox.stop();
    };
    if (sandbox === running) return sandbox;
    const runtime = language === "python" || language === "java" ? language : undefined;
    if (runtime) this.tell({ stage: "starting", name: RUNTIME_NAMES[runtime] });
    const files = runtime ? await download(RUNTIME_NAMES[runtime], [runtime]) : {};
    this.signal.throwIfAborted();
    await sandbox.start(script, files);
    sandboxes.set(script, sandbox);
    return sandbox;
  }
}
