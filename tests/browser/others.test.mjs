// The site's main jobs in WebKit and Firefox, driven through WebDriver. WebKit needs a display.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "./chromium.mjs";
import { address, options, shutDown } from "./site.mjs";

after(shutDown);

const PATIENCE = 300_000;

const BROWSERS = {
  WebKit: {
    needs: [onPath("WebKitWebDriver"), process.env.DISPLAY],
    async start(onEnd) {
      const port = await findFreePort();
      const service = new DriverService(this.needs[0], { port, args: [`--port=${port}`], loopback: true });
      onEnd(() => service.kill());
      return new Builder()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
    },
  },
  Firefox: {
    needs: [onPath("geckodriver"), onPath("firefox-esr") ?? onPath("firefox")],
    start() {
      const [driver, binary] = this.needs;
      return new Builder()
        .forBrowser("firefox")
        .setFirefoxService(new firefox.ServiceBuilder(driver))
        .setFirefoxOptions(new firefox.Options().setBinary(binary).addArguments("-headless"))
        .build();
    },
  },
};

async function mainJobs(driver) {
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE, selector);
  const text = async (selector) => (await find(selector)).getAttribute("textContent");
  const click = async (selector) => driver.executeScript("arguments[0].click()", await find(selector));
  const check = async (source) => {
    await driver.executeScript((source) => {
      localStorage.clear();
      Object.assign(localStorage, {
        "baem.v1.source": JSON.stringify(source),
        "baem.v1.shows-all": "true",
        "baem.v1.lang": '"en"',
      });
      location.hash = "#check";
    }, source);
    await driver.navigate().refresh();
    await click("#check");
    const shown = await find(".verdict, .fault");
    return (await shown.getAttribute("data-verdict")) ?? shown.getText();
  };

  await driver.get(`${address}#game/1/3-2-1-2-1-3-4-2-D-3-D-4-D-5-D`);
  assert.equal(await text("#answer"), "7");
  assert.equal(await (await find(".board .wall")).getCssValue("stroke"), "rgb(31, 41, 51)");
  await click("#edit");
  await click("#steer-0");
  await find("#undo[aria-disabled=false]");

  assert.equal(await check(readFileSync("examples/my_solution.py", "utf8")), "wrong-answer");
  assert.match(await text(".player .notes"), /the apple on \(1,2\) should be gone/);
  await click("#apply");
  await click("#check");
  await find("[data-verdict=accepted]");

  for (const name of ["ordered_set.js", "timestamp_grid.c", "tail_follows_arrows.java"])
    assert.equal(await check(readFileSync(`tests/corpus/right/${name}`, "utf8")), "accepted", name);
  assert.equal(
    await check("class Main { public static void main(String[] a) { a = null; a.clone(); } }"),
    "runtime-error",
  );
  assert.equal(await check("const a = [];\nconsole.log(a[0].b);\n"), "runtime-error");
  assert.equal(await text(".to-fix"), "console.log(a[0].b);");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  const isThere = browser.needs.every(Boolean);
  assert.ok(isThere || !process.env.CI, `${name} and its driver must be installed in CI`);
  const skip = options.skip || (!isThere && `${name} or its driver is not installed`);
  test(`${name} solves, makes, checks and fixes`, { skip }, async (context) => {
    const driver = await browser.start((end) => context.after(end));
    await mainJobs(driver).finally(() => driver.quit());
  });
}
