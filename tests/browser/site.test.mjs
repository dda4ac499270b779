// The built site, used as a student uses it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { baem } from "./chromium.mjs";
import { PHONE, address, check, finished, open, options, serve, shows, shutDown, verdict, visit } from "./site.mjs";

after(shutDown);

const RIGHT = readFileSync("tests/corpus/right/ordered_set.js", "utf8");
const SMALL = "3\n2\n1 2\n1 3\n4\n2 D\n3 D\n4 D\n5 D\n";

const printed = (program, words, input) => spawnSync(program, words, { input, encoding: "utf8" }).stdout.trim();
const editorText = (page) => page.evaluate(() => JSON.parse(localStorage["baem.v1.source"]));

async function assertUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth),
    "it scrolls sideways",
  );
}

test("hints come a click at a time, and the next check shows the progress", options, () =>
  visit(
    "",
    async (page) => {
      const told = async () => {
        const all = await page.innerHTML(".result");
        return ["apple-not-removed", "Look for", "apples.remove"].map((secret) => all.includes(secret));
      };
      await page.click("#example");
      await verdict(page);
      await finished(page);
      assert.equal(await page.locator(".player .board").count(), 2);
      assert.equal(await page.locator(".gap, [data-rule]").count(), 0);
      assert.match(await page.textContent(".checklist"), /6 of 7/);
      for (let count = 0; count < 3; count++) {
        assert.deepEqual(await told(), [count > 0, count > 1, false]);
        await assertUsable(page);
        await page.click("#next-hint");
      }
      await page.click("#apply");
      await page.click("#check");
      await page.waitForSelector("#met");
      assert.equal(await page.textContent("#changes"), "Since the last check: 6 → 7. Now kept: apples.");
      assert.equal(await page.locator(".checklist.full [data-kept=true]").count(), 7);
      assert.equal(await page.getAttribute("#met a", "href"), "#mistakes/apple-not-removed");
      await assertUsable(page);

      await check(page, "a.py", "print(9)");
      await page.check("#shows-all");
      await page.reload();
      await page.click("#check");
      assert.equal((await verdict(page)).mistakes, "ignores-input");
    },
    { isStepwise: true },
  ),
);

test("the example is diagnosed, and its fix is applied, undone and accepted", options, () =>
  visit("", async (page) => {
    await assertUsable(page);
    await page.click("#example");
    const shown = await verdict(page);
    assert.deepEqual([shown.verdict, shown.mistakes], ["wrong-answer", "apple-not-removed"]);
    await finished(page);
    assert.match(await page.textContent(".fix h3"), /^2 lines are missing after line 18\./);
    assert.match(await page.textContent(".cm-line:has(+ .gap)"), /popleft/);
    assert.equal(await page.locator(".to-fix").count(), 0);
    assert.equal(await page.locator(".player .board").count(), 2);
    assert.match(await page.textContent(".player .notes"), /After second 1 the apple on \(1,2\) should be gone/);
    assert.match(await page.textContent("#variables"), /snake\[\[1, 1\], \[1, 2\]\]/);
    await page.click("#activity summary");
    assert.doesNotMatch(await page.innerText("#ran"), /popleft/);
    await page.fill("#second", "3");
    await page.press("#second", "Enter");
    assert.match(await page.innerText("#ran"), /popleft/);
    await assertUsable(page);

    const before = await editorText(page);
    await page.dblclick("#apply");
    assert.match(await editorText(page), /apples\.remove\(head\)/);
    await page.click("#check");
    assert.equal((await verdict(page)).verdict, "accepted");
    await page.reload();
    await page.click("#undo-fix");
    assert.equal(await editorText(page), before);
  }),
);

test("a draft is typed, detected, kept over a reload, and checked by keyboard", options, () =>
  visit("", async (page) => {
    await page.focus(".cm-content");
    await page.keyboard.insertText(RIGHT);
    await page.reload();
    assert.equal(await page.textContent("#language option"), "JavaScript (detected)");
    await page.focus(".cm-content");
    await page.keyboard.press("Control+Enter");
    assert.equal((await verdict(page)).verdict, "accepted");
    assert.equal(await editorText(page), RIGHT);
  }),
);

test("a dropped file opens in its own encoding, and a binary one replaces nothing", options, () =>
  visit("", async (page) => {
    const bytes = [...readFileSync("tests/programs/right/cp949_identifier.py")];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "a.py"));
      return transfer;
    }, bytes);
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await shows(page, "#language option", "Python (detected)");
    await open(page, "a.exe", "MZ\0\0");
    assert.equal(await page.textContent("[role=alert]"), "a.exe is not a text file.");
    assert.match(await editorText(page), /[가-힣]/);
  }),
);

test("a check is cancelled, and the next one works", options, () =>
  visit("", async (page) => {
    await open(page, "a.js", "for (;;);");
    await page.click("#check");
    await page.waitForSelector("iframe", { state: "attached" });
    await page.click("#cancel");
    await finished(page);
    assert.equal(await page.locator(".verdict, .fault").count(), 0);
    assert.match(await page.textContent(".result .note"), /^Cancelled/);
    assert.equal((await check(page, "a.js", RIGHT)).verdict, "accepted");
  }),
);

test("a program's output stays text", options, () =>
  visit("", async (page) => {
    const { text } = await check(page, "a.js", "console.log('<img src=x id=printed>')");
    assert.match(text, /<img src=x id=printed>/);
    assert.equal(await page.locator("#printed").count(), 0);
  }),
);

test("typed replies lead to a hint of the mistake", options, () =>
  visit("", async (page) => {
    await page.click("#typed");
    await page.waitForSelector("#case");
    await assertUsable(page);
    for (let round = 1; !(await page.isVisible(".verdict")); round++) {
      const game = await page.textContent("#case");
      await page.fill(
        "#reply",
        printed("sh", ["-c", "cat | node tests/corpus/wrong/turn-timing/clock_ticks_last.js"], game),
      );
      await page.keyboard.press("Enter");
      await page.waitForSelector(`.rounds li:nth-child(${round})`);
    }
    const shown = await verdict(page);
    assert.equal(shown.mistakes, "turn-timing");
    assert.match(shown.text, /A hint[^]*baem check/);
    await page.focus(".cm-content");
    await page.keyboard.insertText("another program");
    await page.waitForSelector("#case");
    assert.equal(await page.locator(".verdict, .rounds").count(), 0);
    await page.click(".command a");
    assert.match(await page.textContent("main"), /cargo install/);
  }),
);

test("a post is solved, a bad game is refused, and a game is shared and saved", options, () =>
  visit("#solve", async (page) => {
    await page.fill("#pasted", "3\n1\n9 9\n1\n2 X\n");
    assert.match(await page.textContent(".refusal"), /line \d/);
    await page.fill("#pasted", `반례입니다.\n${SMALL}그리고\n2\n0\n1\n5 D\n`);
    await shows(page, "#answer", "7");
    assert.deepEqual(await page.locator(".games button").allTextContents(), ["Game 1: 7", "Game 2: 2"]);
    await assertUsable(page);
    for (const [format, start] of [
      ["txt", SMALL],
      ["png", "\x89PNG"],
      ["gif", "GIF89a"],
    ]) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#save-${format}`)]);
      assert.ok(readFileSync(await download.path(), "latin1").startsWith(start), format);
    }
    await page.click("#share");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, address + LINK_1);
  }),
);

// Users keep these, so they must open in every later release.
const LINK_1 = "#game/1/3-2-1-2-1-3-4-2-D-3-D-4-D-5-D";
const DRAFTS_1 = {
  source: "print(1)",
  language: "python",
  pasted: SMALL,
  made: { game: SMALL, second: 2 },
  rounds: [{ game: SMALL, reply: "7" }],
  lang: "ko",
  theme: "dark",
};

test("links and drafts of version 1 open, and a later link is refused", options, () =>
  visit(LINK_1, async (page) => {
    await shows(page, "#answer", "7");
    await page.goto(`${address}#game/2/x`);
    assert.match(await page.textContent("[role=alert]"), /later version/);
    await page.evaluate(
      (drafts) =>
        Object.entries(drafts).forEach(([key, value]) => (localStorage[`baem.v1.${key}`] = JSON.stringify(value))),
      DRAFTS_1,
    );
    await page.goto(`${address}#check`);
    await page.reload();
    assert.deepEqual(
      [await page.innerText(".cm-content"), await page.inputValue("#language"), await page.textContent("#theme")],
      ["print(1)", "python", "밝게"],
    );
    await page.selectOption("#language", "java");
    await shows(page, ".rounds", "✓ 7");
    await page.goto(`${address}#make`);
    await shows(page, "#made", SMALL);
    await page.goto(`${address}#solve`);
    assert.equal(await page.inputValue("#pasted"), SMALL);
  }),
);

test("a game is made by keys and by touch, with undo, and is legal", options, () =>
  visit(
    "#make",
    async (page) => {
      await page.waitForSelector("#made");
      for (const key of ["a", "ArrowRight", "ArrowDown", "ArrowDown", "z"]) await page.keyboard.press(key);
      await page.tap("#steer-0");
      await shows(page, "#made", "6\n1\n1 2\n2\n1 D\n2 L\n");
      const grid = await page.locator(".board .grid").boundingBox();
      await page.touchscreen.tap(grid.x + 0.9 * grid.width, grid.y + 0.9 * grid.height);
      await shows(page, "#made", "6\n2\n1 2\n6 6\n2\n1 D\n2 L\n");
      const game = await page.textContent("#made");
      assert.equal(spawnSync(baem, ["validate"], { input: game }).status, 0);
      assert.equal(await page.textContent("#answer"), printed(baem, [], game));
      await assertUsable(page);
    },
    PHONE,
  ),
);

test("every lesson opens, in Korean and in the dark on a phone", options, () =>
  visit(
    "#mistakes",
    async (page) => {
      await page.waitForSelector(".finding");
      const ids = await page.locator(".catalogue code").allTextContents();
      assert.ok(ids.includes("tail-moves-first"));
      await assertUsable(page);
      for (const id of ids) {
        await page.waitForSelector(`.finding h3:has-text("${id}")`);
        assert.match(await page.textContent(".finding"), /[가-힣]/);
        await page.click("#next");
      }
      await page.click("#lang");
      assert.doesNotMatch(await page.innerText("main"), /[가-힣]/);
    },
    { ...PHONE, locale: "ko-KR", colorScheme: "dark" },
  ),
);

test("the first page is under 1 MB compressed", options, () =>
  visit("", async (page) => {
    await page.waitForSelector("#example");
    const urls = await page.evaluate(() => [
      location.href,
      ...performance.getEntriesByType("resource").map(({ name }) => name),
    ]);
    const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
    assert.ok(urls.length > 2 && sizes.reduce((sum, size) => sum + size) < 1_000_000, `${urls} ${sizes}`);
  }),
);

test("after one visit it works with the server gone", options, async () => {
  const server = await serve();
  await visit(
    "",
    async (page) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.click("#example");
      await verdict(page);
      const java = readFileSync("tests/corpus/wrong/heading-not-wrapped/negative_remainder.java");
      // Knowing the language is enough for it to be fetched.
      await Promise.all([
        page.context().waitForEvent("request", (request) => request.url().includes("openjdk")),
        open(page, "a.java", java),
      ]);
      await page.click("#check");
      await verdict(page);
      await open(page, "a.py", readFileSync("examples/my_solution.py"));
      await server.close();
      await page.reload();
      await page.click("#check");
      assert.equal((await verdict(page)).mistakes, "apple-not-removed");
      assert.equal((await check(page, "a.js", RIGHT)).verdict, "accepted");
      assert.equal((await check(page, "a.java", java)).mistakes, "heading-not-wrapped");
      await page.waitForSelector("#apply");
      assert.match((await check(page, "a.c", "int main() {}")).text, /no fault of your input/);
    },
    { baseURL: server.address },
  ).finally(server.close);
});
