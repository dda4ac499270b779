// What is in view on the site, and that no work of the student's is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PHONE, address, check, finished, open, options, shows, shutDown, verdict, visit } from "./site.mjs";

after(shutDown);

const SAMPLE = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
const LINK = `#game/1/${SAMPLE.trim().replace(/\s/g, "-")}`;

const outOfView = (page, selector) =>
  page.$$eval(selector, (parts) =>
    parts
      .filter((part) => part.getBoundingClientRect().top < -1 || part.getBoundingClientRect().bottom > innerHeight + 1)
      .map((part) => part.outerHTML.slice(0, 60)),
  );

for (const [name, device] of Object.entries({ laptop: {}, phone: PHONE }))
  test(`a ${name} shows the verdict, the sentence and both boards at once`, options, () =>
    visit(
      "",
      async (page) => {
        await page.click("#example");
        await verdict(page);
        await finished(page);
        assert.equal(await page.locator(".player .board").count(), 2);
        assert.deepEqual(await outOfView(page, ".verdict, .player > h2 + .notes, .board, .controls"), []);
        await page.click("#forward");
        await page.click("#lang");
        assert.equal(await page.inputValue("#second"), "2");

        await page.goto(`${address}#game/1/2-0-1-5-D`);
        await shows(page, "#answer", "2");
        assert.deepEqual(await outOfView(page, "#answer, .board, .controls"), []);
        assert.ok((await page.locator(".board .wall").boundingBox()).width > 150);
      },
      { ...device, locale: "ko-KR" },
    ),
  );

test("a stop, a crash and a hang each have their sign, and an error has its line", options, () =>
  visit("", async (page) => {
    const example = readFileSync("examples/my_solution.py", "utf8");
    for (const [action, sign] of [
      ["break", "stop"],
      ["[][0]", "crash"],
      ["while True: pass", "hang"],
    ]) {
      await check(
        page,
        "a.py",
        example
          .replace("    time += 1\n", `    time += 1\n    if time == 14:\n        ${action}\n`)
          .replace("        snake.popleft()\n", "$&    else:\n        apples.remove(head)\n"),
      );
      await page.evaluate(() => document.querySelector("#cancel")?.click());
      assert.equal(await page.locator("figure:last-child .board .disc").count(), 1, action);
      assert.equal(await page.locator(`.key [data-symbol=${sign}]`).count(), 1, action);
      if (sign === "crash") assert.equal((await page.textContent(".to-fix")).trim(), action);
    }
    await check(page, "a.js", `${"// filler\n".repeat(200)}console.log(1 1);\n`);
    assert.equal(await page.textContent(".to-fix"), "console.log(1 1);");
    assert.deepEqual(await outOfView(page, ".to-fix"), []);
  }),
);

test("the language is told from the code, and not from comments or names", options, () =>
  visit("", async (page) => {
    for (const [source, name] of [
      ["func = None\nprint(input())", "Python"],
      ["/*\nimport java.util.*;\n*/\n#include <iostream>\nint main() {}", "C++"],
      ["# console.log(1)\nprint(4 // 2)", "Python"],
      ["package main\nfunc main() {}", "Another language"],
    ]) {
      await open(page, "pasted", source);
      assert.equal(await page.textContent("#language option"), `${name} (detected)`);
    }
  }),
);

test("a link opens after another game was chosen, with text at its end, and when pasted", options, () =>
  visit("#solve", async (page) => {
    await page.fill("#pasted", "2 0 1 5 D\n\n3 0 1 5 D\n\n4 0 1 5 D\n");
    await page.click(".games button:last-child");
    await shows(page, "#answer", "4");
    await page.goto(`${address}${LINK}).`);
    await shows(page, "#answer", "9");
    await page.fill("#pasted", `See (${address}#game/1/5-0-1-9-D).`);
    await shows(page, "#answer", "5");
  }),
);

test("each tab keeps its own draft, and can open the other's", options, () =>
  visit("", async (page) => {
    await open(page, "a.py", "print(1)");
    const other = await page.context().newPage();
    await other.goto(address);
    await open(other, "b.py", "print(2)");
    await page.reload();
    assert.equal(await page.innerText(".cm-content"), "print(1)");
    await page.close();
    for (const wanted of ["print(1)", "print(2)"]) {
      await other.selectOption(".drafts", { index: 1 });
      assert.equal(await other.innerText(".cm-content"), wanted);
    }
  }),
);

test("an imported game keeps its turns, is steered and stepped back, and gives the draft back", options, () =>
  visit("#make", async (page) => {
    await page.waitForSelector("#made");
    await page.keyboard.press("a");
    await page.keyboard.press("ArrowRight");
    await page.waitForSelector(".board .eaten");
    const drawn = await page.textContent("#made");
    await page.goto(address + LINK);
    await page.click("#edit");
    await shows(page, "#made", SAMPLE);
    await page.reload();
    await page.fill("#size", "20");
    await page.keyboard.press("ArrowDown");
    await shows(page, "#answer", "25");
    await page.waitForFunction(() => document.querySelector("#made-second").value === "10");
    assert.equal(await page.inputValue("#size"), "20");
    await page.click("#step-back");
    await page.keyboard.press("ArrowRight");
    await shows(page, ".captions .note", "That removed 2 later turns. Undo takes that back.");
    for (let count = 0; count < 4; count++) await page.click("#undo");
    await shows(page, "#made", drawn);
  }),
);

test("a long GIF shows its progress", options, () =>
  visit("#game/1/100-0-1-99-D", async (page) => {
    const counted = page.waitForFunction(() => document.querySelector("#drawing progress")?.value > 0);
    await Promise.all([counted, page.waitForEvent("download"), page.click("#save-gif")]);
    await page.waitForSelector("#drawing", { state: "detached" });
  }),
);

test("C++ is doubted only where this compiler may be the cause", options, () =>
  visit("", async (page) => {
    const program = (body) =>
      `#include <iostream>\n#include <vector>\nint main() {\n  long n;\n  std::cin >> n;\n  ${body}\n}\n`;
    const indexed = "std::vector<std::vector<int>> board(n, std::vector<int>(n));\n  std::cout << board[n][n] + n * n;";
    for (const [body, wanted, line] of [
      [indexed, /^(runtime-error|wrong-answer)$/, /board\[n\]\[n\]/],
      ["std::cout << nn;", /^compile-error$/, /nn/],
      ["std::cout << n * n;", /^wrong-answer$/],
    ]) {
      assert.match((await check(page, "a.cpp", program(body))).verdict, wanted, body);
      if (line) assert.match(await page.textContent(".to-fix"), line);
    }
  }),
);
