// Runs a solution many times in one Node, in a new context each time.
// `runner/worker.rs` describes the requests and the answers.
//
// The solution gets only the few parts of Node that solutions use. Anything else throws, and the
// game is then run in a process of its own.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

/** Characters. A longer output is left to a real process. */
const MOST_OUTPUT = 1 << 20;
const EXITED = Symbol("exited");

/** @typedef {(...values: unknown[]) => void} Listener */

/** Events are delivered at once, so that the context's time limit covers the listeners too. */
function events() {
  /** @type {Record<string, Listener[]>} */
  const listeners = {};
  const target = {
    /** @param {string} name @param {Listener} listener */
    on(name, listener) {
      (listeners[name] ??= []).push(listener);
      return target;
    },
  };
  /** @param {string} name @param {unknown[]} values */
  const emit = (name, ...values) => listeners[name]?.forEach((listener) => listener(...values));
  return { target, emit };
}

/** What a solution sees of Node in one game. @param {Buffer} input */
function environment(input) {
  const state = { output: "", exitCode: /** @type {number | undefined} */ (undefined) };
  /** @param {unknown} text */
  const write = (text) => {
    if (typeof text !== "string" || state.output.length > MOST_OUTPUT) throw new TypeError("left to a real process");
    if (state.exitCode === undefined) state.output += text;
  };
  const lines = input.toString().trimEnd().split("\n");
  const stdin = events();
  const reader = events();
  let isClosed = false;
  const close = () => {
    if (isClosed) return;
    isClosed = true;
    reader.emit("close");
  };
  const lineReader = Object.assign(reader.target, { close, [Symbol.asyncIterator]: () => lines.values() });
  /** @type {Record<string, unknown>} */
  const modules = {
    path,
    readline: { createInterface: () => lineReader },
    fs: {
      existsSync: fs.existsSync,
      /** @param {string | number} file @param {BufferEncoding} [options] */
      readFileSync: (file, options) => {
        if (file !== 0 && file !== "/dev/stdin") return fs.readFileSync(file, options);
        return options ? input.toString() : Buffer.from(input);
      },
    },
  };
  const globals = {
    __dirname: process.cwd(),
    module: {},
    console: { log: (/** @type {unknown[]} */ ...values) => write(`${util.format(...values)}\n`) },
    require: (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? require("node:assert").fail(name),
    process: {
      platform: process.platform,
      env: { ...process.env },
      stdin: Object.assign(stdin.target, { fd: 0, setEncoding() {}, resume() {} }),
      stdout: { write },
      exit(code = 0) {
        state.exitCode ??= code;
        throw EXITED;
      },
    },
    deliverInput() {
      stdin.emit("data", input.toString());
      lines.forEach((line) => reader.emit("line", line));
      stdin.emit("end");
      close();
    },
  };
  return { state, globals };
}

/** The output, unless the solution failed. @param {vm.Script} script @param {Buffer} input @param {number} timeout */
function run(script, input, timeout) {
  const { state, globals } = environment(input);
  try {
    script.runInContext(vm.createContext(globals, { microtaskMode: "afterEvaluate" }), { timeout });
  } catch (error) {
    if (error !== EXITED) return undefined;
  }
  return state.exitCode ? undefined : state.output;
}

const request = Buffer.alloc(4096);
/** @type {{ name?: string, script?: vm.Script }} */
let loaded = {};
for (let length; (length = fs.readSync(0, request)) > 0; ) {
  const [, inputName, milliseconds, name] = request.toString("utf8", 0, length).trimEnd().split("\t");
  let output;
  try {
    const wrapped = () => `(function () {${fs.readFileSync(name, "utf8").replace(/^#!/, "//")}\n})(); deliverInput();`;
    const script = loaded.name === name && loaded.script ? loaded.script : new vm.Script(wrapped());
    loaded = { name, script };
    output = run(script, fs.readFileSync(inputName), Number(milliseconds));
  } catch {
    output = undefined;
  }
  fs.writeFileSync(1, output === undefined ? "\0-" : `${output}\0+`);
}
