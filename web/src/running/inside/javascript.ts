// JavaScript, run by the browser itself with a part of Node around it.
import { Node, STOPPED } from "./node.ts";
import { TICK, asFunction } from "./rewrite.ts";
import { type Run, isOutOfStack } from "./run.ts";
import { serve } from "./serve.ts";

/** The globals in lower case that Node has too. A solution may well assign to `location` or `name`. */
const SHARED =
  /^([A-Z]|globalThis$|eval$|parse|is[NF]|undefined$|(un)?escape$|(en|de)codeURI|structuredClone$|performance$|queueMicrotask$|atob$|btoa$)/;
/** Loop steps between two looks at the clock. */
const STEPS = 64;
/** A browser tells nobody how much memory is in use. A run that fills this many times its limit is hoarding. */
const GARBAGE_FACTOR = 4;

const scope = globalThis as Record<string, unknown>;
const { importScripts } = globalThis as unknown as { importScripts(url: string): void };
const { createObjectURL, revokeObjectURL } = URL;
const SavedBlob = Blob;
/** Where the solution was loaded from, as a stack names it. */
let address = "";
const channel = new MessageChannel();
let fail: (error: unknown) => void = () => {};
let restore = (): void => {};
let allocate: (bytes: number) => void = () => {};

/** Lets every promise that can be settled settle. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

function hideTheBrowser(): void {
  for (let holder = scope; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) if (!SHARED.test(name)) Reflect.deleteProperty(holder, name);
  }
}

function countFilledArrays(): void {
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    const { fill } = prototype;
    prototype.fill = function (this: { length: number; byteLength?: number }, ...values: unknown[]): unknown {
      allocate(this.byteLength ?? 8 * this.length);
      return fill.apply(this, values);
    };
  }
}

/** Returns a function that undoes a solution's changes, such as a method added to all arrays. */
function saveStandardObjects(): () => void {
  const classes = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set, Promise, RegExp];
  const all: object[] = [Math, JSON, ...classes, ...classes.map(({ prototype }) => prototype)];
  const { ownKeys, deleteProperty, defineProperty, getOwnPropertyDescriptor: describe } = Reflect;
  const saved = all.map((object) => ({
    object,
    names: ownKeys(object),
    values: ownKeys(object).map((name) => describe(object, name)),
  }));
  return () => {
    for (const { object, names, values } of saved) {
      for (let index = 0; index < names.length; index++) {
        const value = values[index];
        if (value && describe(object, names[index])?.value !== value.value) defineProperty(object, names[index], value);
      }
      for (const name of ownKeys(object)) if (!names.includes(name)) deleteProperty(object, name);
    }
  };
}

/** As a script of its own, because WebKit gives no lines for code from `eval`. */
function evaluated(expression: string): () => unknown {
  address = createObjectURL(new SavedBlob([`globalThis.__baem_main = ${expression}`], { type: "text/javascript" }));
  importScripts.call(globalThis, address);
  revokeObjectURL(address);
  return scope.__baem_main as () => unknown;
}

function described(error: unknown): string {
  const lines = error instanceof Error ? (error.stack ?? "").split(`${address}:`).slice(1) : [];
  return [String(error), ...lines.map((line) => `    at solution.js:${parseInt(line)}`), ""].join("\n");
}

async function execute(main: () => unknown, run: Run): Promise<void> {
  const node = new Node(run);
  let steps = 0;
  let allocated = 0;
  const tick = (): void => {
    if (run.ending || (++steps % STEPS === 0 && run.isOver())) throw STOPPED;
  };
  allocate = (bytes) => {
    if ((allocated += bytes) > GARBAGE_FACTOR * run.order.memory) run.end("memory-limit");
  };
  fail = (error) => {
    run.write("stderr", described(error));
    if (isOutOfStack(error)) run.end("out-of-stack");
    else if (/out of memory|allocation (failed|size overflow)/.test(String(error))) run.end("memory-limit");
    else run.end(node.lacking ? { lacking: node.lacking } : { code: 1 });
  };

  const before = new Set(Object.getOwnPropertyNames(scope));
  Object.assign(scope, node.globals, { [TICK]: tick });
  node.tasks.unshift(main);
  // A rejection that nobody handles is reported a task later, so the last wait is made twice.
  for (let idle = 0; idle < 2 && !run.isOver(); await nextTask()) {
    const task = node.tasks.shift();
    idle = task ? 0 : idle + 1;
    try {
      const result = task?.();
      if (result instanceof Promise) result.catch(fail);
    } catch (error) {
      fail(error);
    }
  }
  run.end({ code: node.process.exitCode & 255 });
  fail = () => {};
  restore();
  for (const name of Object.getOwnPropertyNames(scope)) if (!before.has(name)) Reflect.deleteProperty(scope, name);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason !== STOPPED) fail(event.reason);
});

serve<string>({
  async start() {
    hideTheBrowser();
    countFilledArrays();
    restore = saveStandardObjects();
  },

  build({ source }) {
    try {
      asFunction(source);
      return { code: source };
    } catch (error) {
      const line = (error as { loc?: { line: number } }).loc?.line ?? 1;
      return { refused: `solution.js:${line}\n${source.split("\n")[line - 1]}\n${error}` };
    }
  },

  async load(source) {
    const text = asFunction(source);
    let main: () => unknown;
    return (run) => execute(() => (main ??= evaluated(text))(), run);
  },
});
