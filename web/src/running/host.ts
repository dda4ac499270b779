// Builds and runs programs for the checker. Each language loads when it is first needed, and stays.
import { type Remote, wrap } from "comlink";
import type { Runtime } from "virtual:runtimes";
import type { BuildOrder, Built, Ran, RunOrder, Runnable } from "../checker/protocol.ts";
import { STYLES_OF_HEADERS, precompiledFor } from "./clang.ts";
import type { Compiler } from "./compiler.ts";
import CompilerWorker from "./compiler.ts?worker";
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
/** Clang takes far longer than GCC on some huge arrays. */
const SECONDS_TO_COMPILE = 120;
/** A cancelled run mostly ends within this, and then its language need not be loaded again. */
const TIME_TO_FINISH = 400;

const sandboxes = new Map<string, Sandbox>();
let compiler: { worker: Worker; remote: Remote<Compiler>; has: Set<Runtime> } | undefined;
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

function stopCompiler(): void {
  compiler?.worker.terminate();
  compiler = undefined;
}

/** The programs of one check. */
export class Programs {
  readonly #built: { language: Runnable; code: Code }[] = [];
  /** Ends what is going on at this moment. */
  #interrupt?: () => void;
  #current?: Promise<Built | Ran>;
  /** The sanitized build, which is begun while the judge's plays its games. */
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
        if (this.#ahead) stopCompiler();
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
    const { language, source, style } = order;
    const isFirst = this.#built.length === 0;
    if (isFirst) downloadAhead(language, source);
    const built = await (RUNTIMES[language] === "clang" ? this.#compile(order) : this.#buildInSandbox(order));
    if (built === "too-slow" || !("code" in built)) return built;
    if (RUNTIMES[language] === "clang" && isFirst && style === "judge" && this.willSanitize) {
      this.#ahead = { source, built: this.#runClang({ ...order, style: "sanitized" }) };
      // Whoever waits for it gets the error.
      this.#ahead.built.catch(() => undefined);
    }
    return { program: [this.#built.push({ language, code: built.code }) - 1, built.warnings ?? ""] };
  }

  async #buildInSandbox(order: BuildOrder): Promise<Compiled> {
    const sandbox = await this.#sandbox(order.language);
    if (order.language === "java" && this.#built.length === 0) this.tell({ stage: "compiling" });
    const built = await sandbox.call(async (remote) => remote.build(order), 1000 * SECONDS_TO_COMPILE);
    return typeof built === "string" ? "too-slow" : built;
  }

  async #compile(order: BuildOrder): Promise<Compiled> {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    this.#interrupt = () => {
      stopDownloads();
      stopCompiler();
    };
    // The compiler takes one source at a time.
    const built = await ahead?.built;
    return built && order.style === "sanitized" && order.source === ahead?.source ? built : this.#runClang(order);
  }

  async #runClang(order: BuildOrder): Promise<Compiled> {
    const isFirst = this.#built.length === 0 && order.style === "judge";
    const needed: Runtime[] = ["clang", ...[precompiledFor(order) ?? []].flat()];
    const missing = needed.filter((runtime) => !compiler?.has.has(runtime));
    if (isFirst && missing.length > 0) this.tell({ stage: "starting", name: RUNTIME_NAMES.clang });
    const files = await download(RUNTIME_NAMES.clang, missing);
    this.signal.throwIfAborted();
    if (isFirst) this.tell({ stage: "compiling" });
    const worker = compiler?.worker ?? new CompilerWorker();
    const { remote, has } = (compiler ??= { worker, remote: wrap<Compiler>(worker), has: new Set() });
    for (const runtime of missing) has.add(runtime);
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message ?? "the compiler did not load"));
      const timer = setTimeout(() => {
        if (compiler?.worker === worker) stopCompiler();
        resolve("too-slow");
      }, 1000 * SECONDS_TO_COMPILE);
      remote
        .compile(order, files)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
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
