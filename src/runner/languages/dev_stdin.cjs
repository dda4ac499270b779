// Windows has no /dev/stdin, and that is where most solutions for the judge read from.
"use strict";
const fs = require("node:fs");
const { readFileSync } = fs;

Object.assign(fs, {
  /**
   * @param {import("node:fs").PathOrFileDescriptor} path
   * @param {Parameters<typeof readFileSync>[1]} [options]
   */
  readFileSync: (path, options) => readFileSync(path === "/dev/stdin" ? 0 : path, options),
});
