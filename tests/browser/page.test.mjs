// Drives the page that `baem render` writes, in headless Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { baem, browser, options } from "./chromium.mjs";

const folder = mkdtempSync(join(tmpdir(), "baem-page-"));
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const SMALL = "3\n2\n1 2\n1 3\n4\n2 D\n3 D\n4 D\n5 D\n";

/** @param {string[]} args @param {string} input */
const run = (args, input) =>
  spawnSync(baem, args, { input, cwd: folder, encoding: "utf8", env: { ...process.env, BAEM_LANG: "en" } });

/**
 * Opens the page that a command writes, and fails on any error or request.
 * @param {string[]} args @param {string} input
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions & { name?: string }} [device]
 */
async function open(args, input, use, { name = "page.html", ...device } = {}) {
  const file = join(folder, name);
  rmSync(file, { force: true });
  run([...args, name === "index.html" ? folder : file], input);
  const context = await browser.newContext({
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  const [page, url] = [await context.newPage(), pathToFileURL(file).href];
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  await page.goto(url);
  await use(page);
  await context.close();
  assert.deepEqual(complaints, []);
}

/** @param {import("playwright-core").Page} page */
const second = (page) => page.inputValue("#second");

test("keys, buttons and the scrubber move through the game", options, () =>
  open(["render", "-o"], SMALL, async (page) => {
    for (const [key, wanted] of [
      ["ArrowRight", 1],
      ["a", 2],
      ["t", 3],
      ["Shift+T", 2],
      ["End", 7],
      ["ArrowLeft", 6],
      ["Home", 0],
    ]) {
      await page.keyboard.press(key);
      assert.equal(await second(page), String(wanted), key);
    }
    await page.click("#forward");
    assert.equal(await page.textContent(".event"), "ate an apple");
    await page.locator("#scrubber").fill("4");
    assert.equal(await page.textContent(".next"), "next turn: right in second 5");
    await page.click("#play");
    await page.waitForSelector(".board .fatal");
    assert.equal(await page.textContent(".event"), "hit the right wall at (1,4)");
    await page.click("#copy");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), SMALL);
  }),
);

test("every second is drawn where the trace has it", options, () => {
  const game = readFileSync("examples/game.txt", "utf8");
  return open(["render", "-o"], game, async (page) => {
    for (const line of run(["trace", "--json"], game).stdout.trim().split("\n")) {
      const frame = JSON.parse(line);
      await page.locator("#scrubber").fill(String(frame.second));
      /** @param {string} selector */
      const cells = (selector) =>
        page.$$eval(selector, (paths) =>
          paths.map((path) => path.parentElement.transform.baseVal[0].matrix).map(({ e, f }) => [f, e]),
        );
      assert.deepEqual((await cells(".board :is(.tail, .chevron, .head)")).sort(), frame.snake.sort());
      assert.deepEqual(await cells(".board .apple"), frame.apples);
    }
  });
});

test("two games fit a phone, in Korean and in the dark, by touch", options, () =>
  open(
    ["render", "--lang", "ko", "--mistake", "apple-not-removed", "-o"],
    SMALL,
    async (page) => {
      await page.tap("#to-difference");
      assert.equal(await second(page), "1");
      assert.equal(await page.textContent("[aria-current=true]"), "▼ 달라지는 곳");
      assert.equal(await page.locator("figure:last-child g:has(.head) ~ g .covered").count(), 1);
      assert.equal(await page.locator("figure:first-child .covered").count(), 0);
      assert.equal(await page.textContent(".notes"), "1초에 사과가 있는 칸이 처음 달라집니다.");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await paper(), "rgb(20, 24, 29)");
      await page.tap("#theme");
      assert.equal(await paper(), "rgb(255, 255, 255)");
    },
    { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
  ),
);

test("a far second of a huge game opens, in its own x and y", options, () =>
  open(["render", "--problem", "10875", "--at", "200000000", "-o"], "100000000\n1\n100000000 L\n", async (page) => {
    assert.equal(await second(page), "200000000");
    await page.keyboard.press("End");
    assert.equal(await page.textContent(".event"), "hit the top wall at (100000000,100000001)");
    assert.ok(await page.isVisible(".board .fatal"));
  }),
);

test("a report keeps a file's name and a program's output as text", options, () => {
  const name = "<img src=x onerror=alert(1)>.js";
  writeFileSync(join(folder, name), 'console.log("</script><img src=y>")');
  return open(["check", name, "--report"], "", async (page) => {
    assert.equal(await page.textContent("h1"), `${name}: wrong answer`);
    assert.match(await page.textContent("body"), /yours: "<\/script><img src=y>"/);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.locator(".board .head").count(), 1);
  });
});

test("no button moves while a game is stepped through on a phone", options, () =>
  open(
    ["render", "--mistake", "apple-not-removed", "-o"],
    SMALL,
    async (page) => {
      const places = () =>
        page.$$eval(".deck button", (buttons) =>
          buttons.map((button) => JSON.stringify(button.getBoundingClientRect())),
        );
      const before = await places();
      for (const id of [...Array(7).fill("#forward"), "#play"]) {
        await page.tap(id);
        assert.deepEqual(await places(), before);
      }
    },
    { viewport: { width: 340, height: 640 }, hasTouch: true, isMobile: true },
  ),
);

test("the keys work after a click, and every control works by keyboard", options, () =>
  open(["render", "-o"], SMALL, async (page) => {
    await page.click("#more summary");
    for (const id of ["#forward", "#speed", "#theme"]) {
      await page.click(id);
      if (id === "#speed") await page.keyboard.press("Enter");
      await page.locator(id).press("End");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await second(page), "6", id);
      await page.keyboard.press("Home");
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), "Pause", id);
      await page.keyboard.press("Home");
    }
    await page.reload();
    await page.keyboard.press("Tab");
    const wasDark = await page.isChecked("#theme");
    await page.keyboard.press("Space");
    assert.equal(await page.isChecked("#theme"), !wasDark);
    for (const [keys, wanted] of [
      [["g", "5", "Escape", "ArrowRight"], "1"],
      [["g", "5", "Enter", "ArrowRight"], "6"],
    ]) {
      for (const key of keys) await page.keyboard.press(key);
      assert.equal(await second(page), wanted);
    }
  }),
);

test("there is no button for a first difference that is not among the seconds shown", options, () =>
  open(["render", "--mistake", "apple-not-removed", "--from", "3", "-o"], SMALL, async (page) => {
    assert.equal(await page.locator("#to-difference").count(), 0);
  }),
);

test("a report opens with its boards in view on a laptop", options, () =>
  open(
    ["check", resolve("examples/my_solution.py"), "--report"],
    "",
    async (page) => {
      const bottoms = await page.$$eval("figure .event", (captions) =>
        captions.map((caption) => caption.getBoundingClientRect().bottom),
      );
      assert.deepEqual(
        bottoms.map((bottom) => bottom <= 650),
        [true, true],
      );
    },
    { viewport: { width: 1366, height: 650 } },
  ),
);

test("the second that a program answers is marked, if its snake is not found", options, () =>
  open(["check", resolve("tests/corpus/unnamed/head_never_updated.py"), "--no-fix", "--report"], "", async (page) => {
    const [, answer] = /yours: (\d+)/.exec(await page.textContent(".player h2"));
    assert.equal(await page.textContent("[aria-current=true]"), `▼ Your answer: ${answer}`);
    assert.equal(await second(page), answer);
  }),
);

test("a report marks the line of a syntax error, and scrolls to it", options, () => {
  writeFileSync(join(folder, "long.js"), `${"// filler\n".repeat(200)}console.log(1 1);\n`);
  return open(["check", "long.js", "--no-fix", "--report"], "", async (page) => {
    assert.equal(await page.textContent(".listing mark"), "console.log(1 1);");
    assert.ok((await page.$eval(".listing pre", (listing) => listing.scrollTop)) > 1000);
  });
});

test("a class's index plays one lesson at a time, and breaks no name on a phone", options, () => {
  for (const [student, source] of [
    ["Featherstonehaugh", "examples/my_solution.py"],
    ["남궁민서", "tests/corpus/wrong/start-cell-unmarked/grid_deque.py"],
  ])
    cpSync(source, join(folder, "class", student, "boj_3190_snake_the_very_last_one.py"));
  return open(
    ["check", "class", "--no-fix", "--report"],
    "",
    async (page) => {
      assert.match(await page.textContent(".lesson[open] .player"), /apple-not-removed/);
      await page.click(".lesson:not([open]) > summary");
      await page.waitForSelector(".lesson:last-of-type .player");
      assert.deepEqual([await page.locator(".lesson[open]").count(), await page.locator(".player").count()], [1, 1]);
      await page.click("#forward");
      assert.equal(await second(page), "1");
      assert.deepEqual(await page.$$eval("th a", (names) => names.map((name) => name.getClientRects().length)), [1, 1]);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    },
    { name: "index.html", viewport: { width: 320, height: 640 } },
  );
});
