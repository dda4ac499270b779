// Runs a solution many times in one Node, in a new context each time.
// `runner/worker.rs` describes the requests and the answers.
//
// The solution gets only the few parts of Node that solutions use. If it touches any other, even
// inside a `try`, the game is left to a process of its own.
// It runs on Node 12, which has no `?.`, `??` or `node:`.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const [DONE, FAILED, DECLINED] = ["\0baem+", "\0baem-", "\0baem?"];
/** Characters. A longer output is left to a real process. */
const MOST_OUTPUT = 1 << 20;
const STOPPED = Symbol("stopped");
const STANDARD_GLOBALS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const HAS_OWN_MICROTASKS = parseInt(process.versions.node) > 14;
/** Node's own tasks, between which promises settle. */
const INPUT_STEPS = ["__baem.sendInput()", "__baem.endInput()"].map((text) => new vm.Script(text));

/** @typedef {(...values: unknown[]) => void} Listener */

/** The game that is being played. Only the first answer counts. */
let game = { output: "", answer: "" };

/** @param {string} answer @returns {never} */
function stop(answer) {
  game.answer = game.answer || answer;
  throw STOPPED;
}

const decline = () => stop(DECLINED);

/** @template {object} T @param {T} part @returns {T} */
function partOfNode(part) {
  return new Proxy(part, {
    get: (target, key) => (typeof key === "symbol" || key in target ? Reflect.get(target, key) : decline()),
    set: (target, key, value) => (key in target ? Reflect.set(target, key, value) : decline()),
  });
}

const otherGlobals = {};
for (const name of Object.getOwnPropertyNames(globalThis)) {
  if (!STANDARD_GLOBALS.includes(name)) Object.defineProperty(otherGlobals, name, { get: decline, set: decline });
}

/** Events come at once, so that the time limit covers the listeners. @param {string[]} names @param {object} more */
function events(names, more) {
  /** @type {Map<string, Listener[]>} */
  const listeners = new Map([...names, "error"].map((name) => [name, []]));
  /** @type {object} */
  const target = partOfNode({
    ...more,
    /** @param {string} name @param {Listener} listener */
    on(name, listener) {
      (listeners.get(name) || decline()).push(listener);
      return target;
    },
  });
  /** @param {string} name @param {unknown[]} values */
  const emit = (name, ...values) => (listeners.get(name) || []).forEach((listener) => listener.apply(target, values));
  return { target, emit };
}

/** @param {unknown} text @param {unknown[]} more */
function write(text, ...more) {
  if (typeof text !== "string" || more.length > 0 || game.output.length > MOST_OUTPUT) decline();
  if (!game.answer) game.output += text;
}

/** What a solution sees of Node in one game. @param {Buffer} input */
function globalsFor(input) {
  const lines = input.toString().trimEnd().split(/\r?\n/);
  /** @type {Buffer | string} */
  let data = input;
  let isClosed = false;
  const close = () => {
    if (isClosed) return;
    isClosed = true;
    reader.emit("close");
  };
  const setEncoding = () => ((data = input.toString()), stdin.target);
  const stdin = events(["data", "end"], { fd: 0, setEncoding, resume() {} });
  const reader = events(["line", "close"], { close, [Symbol.asyncIterator]: () => lines.values() });
  /** @type {Record<string, object>} */
  const modules = {
    path: { ...path },
    readline: partOfNode({
      createInterface: (/** @type {{ input?: object }} */ options) =>
        options.input === stdin.target ? reader.target : decline(),
    }),
    fs: partOfNode({
      existsSync: fs.existsSync,
      /** @param {string | number} file @param {BufferEncoding} [options] */
      readFileSync: (file, options) => fs.readFileSync(file === 0 || file === "/dev/stdin" ? inputName : file, options),
    }),
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => modules[name.replace("node:", "")] || decline();
  const globals = {
    __dirname: process.cwd(),
    __filename: path.resolve("solution.js"),
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    console: partOfNode({ log: (/** @type {unknown[]} */ ...values) => write(`${util.format(...values)}\n`) }),
    process: partOfNode({
      platform: process.platform,
      env: { ...ENVIRONMENT },
      stdin: stdin.target,
      stdout: partOfNode({ write }),
      exit: (code = 0) => stop(code === 0 ? DONE : DECLINED),
    }),
    __baem: {
      require,
      sendInput() {
        stdin.emit("data", data);
        lines.forEach((line) => reader.emit("line", line));
      },
      endInput() {
        stdin.emit("end");
        close();
      },
    },
  };
  return Object.setPrototypeOf(globals, otherGlobals);
}

/** @type {{ name: string, script: vm.Script } | undefined} */
let loaded;
let inputName = "";
const ENVIRONMENT = { ...process.env };

const IMPORT = /^[ \t]*import\b([\w\s{},*]+?)\bfrom\s*(["'][\w:]+["'])/gm;

/** `fs, { readFileSync as read }` as declarations. @param {string} _ @param {string} names @param {string} module */
function declared(_, names, module) {
  const parts = names.replace(/\*\s*as\b/, "").match(/\{[^]*\}|\w+/g) || [];
  return `const ${parts.map((part) => `${part.replace(/\sas\s/g, ": ")} = __baem.require(${module})`).join(", ")}`;
}

/** A module becomes a function in which only its imports can reach `require`. @param {string} text */
function fromModule(text) {
  const body = text.replace(IMPORT, declared);
  return `["require", "module", "exports", "__dirname", "__filename"].forEach((name) => delete globalThis[name]);
    (async function () {"use strict";${body}\n})();`;
}

/** @param {string} name */
function load(name) {
  const text = fs.readFileSync(name, "utf8").replace(/^#!/, "//");
  // In older Nodes a context's promises do not settle within its time limit.
  if (!HAS_OWN_MICROTASKS && /async|await|Promise|import/.test(text)) decline();
  const isModule = name.endsWith(".mjs") || text.search(IMPORT) >= 0;
  try {
    return { name, script: new vm.Script(isModule ? fromModule(text) : `(function () {${text}\n}).call(exports);`) };
  } catch (error) {
    // Node may take it for a module of another form.
    return stop(/import|export|await|module/.test(String(error)) ? DECLINED : FAILED);
  }
}

/** @param {string} name @param {number} timeout */
function run(name, timeout) {
  if (!loaded || loaded.name !== name) loaded = load(name);
  const context = vm.createContext(globalsFor(fs.readFileSync(inputName)), { microtaskMode: "afterEvaluate" });
  for (const step of [loaded.script, ...INPUT_STEPS]) {
    if (!game.answer) step.runInContext(context, { timeout });
  }
}

/** An error in a promise may have come before the solution's own exit. @param {unknown} error */
function fail(error) {
  if (error !== STOPPED && game.answer !== DECLINED) game.answer = game.answer === DONE ? DECLINED : FAILED;
}

async function serve() {
  process.on("unhandledRejection", fail);
  const request = Buffer.alloc(4096);
  for (let length; (length = fs.readSync(0, request)) > 0;) {
    const words = request.toString("utf8", 0, length).trimEnd().split("\t");
    inputName = words[1];
    game = { output: "", answer: "" };
    try {
      run(words[3], Number(words[2]));
    } catch (error) {
      fail(error);
    }
    // A rejection that nobody handles is reported only after this task.
    await new Promise(setImmediate);
    fs.writeFileSync(1, game.output + (game.answer || DONE));
  }
}

void serve();
