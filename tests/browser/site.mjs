// Serves the built site from a sub-path, and uses it as a student does.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { preview } from "vite";
import { browser, options as withChromium } from "./chromium.mjs";

const isBuilt = existsSync("web/dist/index.html");
assert.ok(isBuilt || !process.env.CI, "the site must be built in CI");
export const options = { skip: withChromium.skip || (!isBuilt && "the site is not built: run `npm run site`") };

export async function serve() {
  const server = await preview({
    root: "web",
    base: "/some/folder/",
    configFile: false,
    logLevel: "silent",
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { address: server.resolvedUrls.local[0], close: () => server.close() };
}

const server = options.skip ? undefined : await serve();
export const address = server?.address;

export async function shutDown() {
  await browser?.close();
  await server?.close();
}

/** Opens the site in a new profile, and fails on any error, and on any request outside its folder. */
export async function visit(hash, use, { isStepwise, ...device } = {}) {
  const home = device.baseURL ?? address;
  const context = await browser.newContext({
    locale: "en-US",
    viewport: { width: 1366, height: 650 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 180_000));
  // Most tests are of the whole report.
  if (!isStepwise)
    await context.addInitScript(() => {
      try {
        localStorage.setItem("baem.v1.shows-all", "true");
      } catch {
        // A sandbox has no storage.
      }
    });
  const page = await context.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  context.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(home) || complaints.push(request.url()),
  );
  try {
    await page.goto(home + hash);
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(complaints, []);
}

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export const shows = (page, selector, text) =>
  page.waitForFunction(([selector, text]) => document.querySelector(selector)?.textContent === text, [selector, text]);

/** Opens a file in the editor. */
export async function open(page, name, text) {
  await page.setInputFiles("input[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForFunction(() => document.querySelector("input[type=file]").value === "");
}

/** Waits for the verdict. The search for a fix may still be going on. */
export async function verdict(page) {
  const shown = await page.waitForSelector(".verdict, .fault");
  const text = await page.evaluate(() =>
    [...document.querySelectorAll(".verdict, .result :is(.advice, .finding, .note, .fault, .output)")]
      .map((part) => part.innerText)
      .join("\n"),
  );
  return {
    verdict: await shown.getAttribute("data-verdict"),
    mistakes: await shown.getAttribute("data-mistakes"),
    text,
  };
}

export async function check(page, name, text) {
  await open(page, name, text);
  await page.click("#check");
  return verdict(page);
}

export const finished = (page) => page.waitForSelector(".result[aria-busy=false]");
