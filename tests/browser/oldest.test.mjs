// The build's check for what the oldest browsers lack.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsInStyles } from "../../web/scripts/oldest-browsers.mjs";

test("a style that Safari 16 lacks is refused", async () => {
  for (const code of [
    "a { color: light-dark(red, blue) }",
    "a { --ink: light-dark(red, blue) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { text-wrap: balance }",
    "a { & b { color: red } }",
  ])
    assert.notDeepEqual(await faultsInStyles({ code }), [], code);
  assert.deepEqual(await faultsInStyles({ code: "@media (min-width: 1px) { a { color: var(--ink) } }" }), []);
});
