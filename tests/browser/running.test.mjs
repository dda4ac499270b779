// Programs in the site's sandbox: their idioms, their limits, and what they cannot reach.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { open, options, shutDown, verdict, visit } from "./site.mjs";

after(shutDown);

/** Its answer is 2. */
const GAME = "2\n0\n1\n5 D\n";

/** Runs each `[name, source, verdict, words]` on one game, and watches that the page goes on drawing. */
const runEach = (programs) =>
  visit("#solve", async (page) => {
    await page.fill("#pasted", GAME);
    for (const [name, source, wanted, words = /./] of programs) {
      await page.click("nav a[href='#check']");
      await page.waitForSelector("#check");
      await open(page, name, source);
      await page.click("nav a[href='#solve']");
      await page.click("#run");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const shown = await verdict(page);
      assert.equal(shown.verdict, wanted, `${source}\n${shown.text}`);
      assert.match(shown.text, words, source);
    }
  });

test("JavaScript reads and writes as it does in Node", options, () =>
  runEach([
    ["a.js", "console.log(Number(require('fs').readFileSync('/dev/stdin').toString().split('\\n')[0]))", "accepted"],
    ["a.js", "process.stdout.write(require('node:fs').readFileSync(0, 'utf8')[0])", "accepted"],
    [
      "a.js",
      "const a = []; require('readline').createInterface({ input: process.stdin }).on('line', (l) => a.push(l)).on('close', () => { console.log(a[0]); process.exit(); console.log(1); })",
      "accepted",
    ],
    [
      "a.js",
      "let s = ''; process.stdin.on('data', (d) => (s += d)).on('end', () => console.log('%d', s[0]))",
      "accepted",
    ],
    [
      "a.js",
      "import readline from 'readline';\nfor await (const line of readline.createInterface({ input: process.stdin })) { console.log(line); break; }",
      "accepted",
    ],
    ["a.js", "location = 2; name = [location]; console.log(name[0])", "accepted"],
    ["a.js", "Array.prototype.peek = () => 2; Math.max = Math.min; console.log([].peek())", "accepted"],
    ["a.js", "console.log([].peek ? 0 : Math.max(1, 2))", "accepted"],
    ["a.js", "console.log(2);\nnull.x", "runtime-error", /TypeError[^]*solution\.js:2/],
    ["a.js", "console.log(2;", "compile-error", /solution\.js:1/],
    ["a.js", "console.log(require('os').EOL.length + 1)", "none", /os\.EOL/],
  ]),
);

test("JavaScript that hangs, floods or hoards gets its verdict", options, () =>
  runEach([
    ["a.js", "while (true) try { for (;;); } catch {}", "time-limit"],
    ["a.js", "/(a+)+$/.test('a'.repeat(60) + 'b')", "time-limit"],
    ["a.js", "for (;;) console.log('x'.repeat(1000))", "output-limit"],
    ["a.js", "const a = []; for (;;) a.push(new Array(1e6).fill(1))", "memory-limit"],
    ["a.js", "console.log(2)", "accepted"],
  ]),
);

test("Python reads as it does in a process, and is stopped at its limits", options, () =>
  runEach([
    ["a.py", "print(input())", "accepted"],
    ["a.py", "import sys\nsys.stdout.write(sys.stdin.buffer.readline().decode())\nexit()", "accepted"],
    ["a.py", "print(open(0).read()[0])", "accepted"],
    ["a.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())", "accepted"],
    ["a.py", "import builtins\nbuiltins.print = None", "wrong-answer"],
    ["a.py", "import math\nmath.left = 1\nprint(2)", "accepted"],
    ["a.py", "import math\nprint(2 + hasattr(math, 'left'))", "accepted"],
    [
      "a.py",
      "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(2)).start()",
      "accepted",
    ],
    ["a.py", "print(2)\n[][0]", "runtime-error", /line 2[^]*IndexError/],
    ["a.py", "print(2", "compile-error", /SyntaxError/],
    ["a.py", "while True: pass", "time-limit"],
    ["a.py", "while True: print('x' * 1000)", "output-limit"],
    ["a.py", "a = []\nwhile True: a.append([0] * 10**6)", "memory-limit"],
    ["a.py", "print(sum(range(10**12)))", "time-limit"],
    ["a.py", "print(2)", "accepted"],
  ]),
);

test("C and C++ are stopped at their limits, and not blamed for this compiler", options, () =>
  runEach([
    ["a.cpp", "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << n; }", "accepted"],
    ["a.c", 'int main() { volatile int a[3000000]; a[7] = 2; printf("%d", a[7]); }', "accepted"],
    ["a.c", 'volatile int a[3000][3000]; int main() { a[7][7] = 2; printf("%d", a[7][7]); }', "accepted"],
    ["a.c", "int main() { for (;;); }", "time-limit"],
    [
      "a.c",
      '#include <stdio.h>\nint main() { for (;;) puts("xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"); }',
      "output-limit",
    ],
    ["a.c", "#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(1 << 20) = 1; }", "memory-limit"],
    ["a.c", "#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(4096) = 1; }", "memory-limit"],
    [
      "a.c",
      '#include <stdlib.h>\nint main() { for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4096) = 1; puts("2"); }',
      "accepted",
    ],
    ["a.c", "int main() { return 0 }", "compile-error"],
    [
      "a.cpp",
      '#include <cstdio>\nint main() { try { throw 2; } catch (int n) { printf("%d", n); } }',
      "none",
      /baem check/,
    ],
  ]),
);

const java = (code, head = "class Main") =>
  `import java.io.*;\n${head} {\npublic static void main(String[] a) throws Exception {\n${code}\n}\n}\n`;

test("Java runs under any name, is stopped at its limits, and is not blamed for what the site lacks", options, () =>
  runEach([
    ["a.java", `package 백준;\n${java("System.out.println(2);", "public class 뱀")}`, "accepted"],
    ["a.java", java('System.out.println(new FileReader("input.txt").read() - 48);'), "accepted"],
    ["a.java", java('new Thread(null, () -> System.out.println(2), "", 1 << 26).start();'), "accepted"],
    ["a.java", java("int x = 1"), "compile-error", /solution\.java:4: error: ';' expected/],
    ["a.java", java("a[1].length();"), "runtime-error", /Index 1 out of bounds[^]*solution\.java:4/],
    ["a.java", java("main(a);"), "runtime-error", /StackOverflowError/],
    ["a.java", java("while (true) try { for (;;); } catch (Throwable e) {}"), "time-limit"],
    ["a.java", java("int[][] grid = new int[20000][20000];"), "memory-limit"],
    ["a.java", java("for (int i = 0; i < 2; i++) new Thread().start();"), "none", /java\.lang\.Thread/],
    ["a.java", java("java.time.Instant.now();"), "none", /java\.time\.Instant/],
  ]),
);

test("a precompiled header hides no missing include and takes no name away", options, () =>
  runEach([
    ["a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << std::set<int>{1, 2}.size(); }", "accepted"],
    ["a.cpp", "#include <iostream>\nusing namespace std;\nint set = 2;\nint main() { cout << set; }", "accepted"],
    ["a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 1 + std::set{1}.contains(1); }", "accepted"],
    ["a.cpp", "// #include <iostream>\n#include <cstdio>\nint main() { std::cout << 2; }", "none", /compiler/],
  ]),
);

test("a program reaches neither the network nor the page's storage", options, async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(requests++)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    await visit("", async (page) => {
      // Python's worker keeps the browser's globals, so only the frame's policy is in the way.
      await open(page, "a.py", readFileSync("examples/my_solution.py"));
      await page.click("#check");
      await verdict(page);
      // Chromium reports a request that it then blocks.
      page.context().removeAllListeners("request");
      const worker = page.workers().find((worker) => worker.url().startsWith("blob:null/"));
      const reached = await worker.evaluate(async (url) => {
        const ways = {
          request() {
            const request = new XMLHttpRequest();
            request.open("GET", url, false);
            request.send();
          },
          script: () => import(url),
          database: () => indexedDB.open("baem"),
          cache: () => caches.keys(),
          page: () => document.title,
          clock: () => Date.now(),
        };
        const tried = Object.entries(ways).map(([name, way]) =>
          Promise.resolve()
            .then(way)
            .then(
              () => name,
              () => [],
            ),
        );
        return (await Promise.all(tried)).flat();
      }, url);
      assert.deepEqual(reached, ["clock"]);
    });
    assert.equal(requests, 0);
  } finally {
    server.close();
  }
});

test("a run shows the program's own snake in each language", options, () =>
  visit("#solve", async (page) => {
    await page.fill("#pasted", "3 1 1 2 1 2 D");
    for (const name of [
      "ordered_set.js",
      "deque_and_set.py",
      "timestamp_grid.c",
      "two_loops.cpp",
      "tail_follows_arrows.java",
    ]) {
      await page.click("nav a[href='#check']");
      await page.waitForSelector("#check");
      await open(page, name, readFileSync(`tests/corpus/right/${name}`));
      await page.click("nav a[href='#solve']");
      await page.click("#run");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.equal((await verdict(page)).verdict, "accepted", name);
      assert.match(await page.textContent(".snakes figure:last-child"), /Your program.*heading down, length 2/s, name);
    }
  }),
);
