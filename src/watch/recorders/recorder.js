// Comes after a watched JavaScript solution. `watch/trace.rs` describes what it writes.
/* exported _baem */
/* global _baemLimits */

/**
 * `variables` are a number and a function that reads that variable, in turn. It keeps its state in
 * itself, since only functions exist before the solution's first line runs.
 * @param {string} kind @param {number} step @param {any[]} variables
 */
function _baem(kind, step, ...variables) {
  const { process, Array, Map, Set, Object, Number, ArrayBuffer } = globalThis;
  /** @type {{ side: number, length: number, steps: number, stops: boolean, shown: string[] }} */
  // @ts-expect-error The copy defines that function, with the limits for its games.
  const state = (_baem.state = _baem.state || { ..._baemLimits(), shown: [] });
  /** @type {object[]} */
  const open = [];

  /** @param {any} value @param {boolean} isInList @returns {string} */
  function text(value, isInList) {
    if (typeof value === "boolean") return value ? "t" : "f";
    if (Number.isSafeInteger(value)) return `${value}`;
    if (typeof value === "string") return `"${value.slice(0, 24).replace(/[^ -z]|"/g, "?")}"`;
    if (typeof value !== "object" || value === null || open.length > 110 || open.includes(value)) return "n";
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return items(/** @type {any[]} */ (value), isInList);
    if (value instanceof Set || value instanceof Map) return items([...value], isInList);
    // A stream or a module of Node.
    if ("on" in value || "readFileSync" in value) return "n";
    open.push(value);
    const entries = Object.entries(value);
    const isRecord = entries.length <= 16 && entries.every(([name]) => /^[^\d\W]\w*$/.test(name));
    const fields = () => entries.map(([name, part]) => `${name}:${text(part, false)}`);
    const result = isRecord ? `{${fields().join()}}` : items(entries, isInList);
    open.pop();
    return result;
  }

  /** @param {any[]} all @param {boolean} isInList */
  function items(all, isInList) {
    const isGrid = Array.isArray(all[0]) && all[0].length > 4;
    const kept = Array.from(all.slice(0, isInList || isGrid ? state.side : state.length));
    const isUniform = kept.length > 4 && kept.every((item) => item === kept[0]);
    return `[${isUniform ? `${text(kept[0], true)}*${kept.length}` : kept.map((item) => text(item, true)).join()}]`;
  }

  if (kind === "S" && --state.steps === -1) process.stdout.write("\x1eX\n");
  if (state.steps < 0) return state.stops ? process.exit(0) : undefined;
  let record = kind + step;
  for (let index = 0; index < variables.length; index += 2) {
    try {
      const shown = text(variables[index + 1](), false);
      if (state.shown[variables[index]] !== shown) record += `|${variables[index]}=${shown}`;
      state.shown[variables[index]] = shown;
    } catch {
      // It has no value yet.
    }
  }
  process.stdout.write(`\x1e${record}\n`);
}
