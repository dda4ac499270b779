// Checks each program with the site and with the command, and fails where they disagree.
// It is also the site's benchmark. With FIXES set, both also search for a fix.
//
// `npm run corpus [-- FILE_OR_FOLDER...]`
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { baem } from "./chromium.mjs";
import { check, finished, options, shutDown, verdict, visit } from "./site.mjs";

const { FIXES, JUDGED } = process.env;
/** Unless the command is timed too, two languages run side by side. */
const LANES = JUDGED
  ? [
      [".py", ".js"],
      [".cpp", ".c", ".java"],
    ]
  : [[".py", ".js", ".cpp", ".c", ".java"]];

const filesOf = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesOf(join(path, name)))
    : [path];
const summary = (verdict, mistakes) => [verdict, ...mistakes.toSorted()].join(" ").trim();

const secondsSince = (start) => (performance.now() - start) / 1000;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]?.toFixed(1);

async function byCommand(file) {
  const [started, words] = [performance.now(), ["check", "--json", ...(FIXES ? [] : ["--no-fix"]), file]];
  const printed = await new Promise((resolve) => execFile(baem, words, (_, stdout) => resolve(stdout)));
  return { ...JSON.parse(printed), seconds: secondsSince(started) };
}

/** What `cargo test --bench corpus` found, if it is named. */
const earlier = new Map(
  (JUDGED ? readFileSync(JUDGED, "utf8").trim().split("\n") : [])
    .map(JSON.parse)
    .map((one) => [join("tests/corpus", one.program), one]),
);

function outcomeOf(site, command, shown, { warnings }) {
  if (site === command) return "same";
  // Whether a stray write ends in a crash or a wrong number depends on the compiler.
  const asWrong = (result) => result.replace("runtime-error", "wrong-answer");
  if (warnings.includes("undefined-behaviour") && asWrong(site) === asWrong(command)) return "same";
  if (site === "none") return "not judged";
  // A diagnosis has a fixed time, so on a busy machine a slow or hanging program may end with no name.
  if (command.startsWith(`${site} `) && shown.text.includes("the search was cut short")) return "cut short";
  const both = [site, command];
  return both.includes("time-limit") && both.every((result) => result.startsWith("time-limit"))
    ? "cut short"
    : "DIFFERENT";
}

async function compare(page, files) {
  const [seconds, ratios] = [[], []];
  const counts = { same: 0, "not judged": 0, "cut short": 0, DIFFERENT: 0 };
  for (const file of files) {
    const started = performance.now();
    let shown = await check(page, basename(file), readFileSync(file));
    if (FIXES) shown = await finished(page).then(() => verdict(page));
    seconds.push(secondsSince(started));
    const hasFix = await page.isVisible("#apply");
    await page.evaluate(() => document.querySelector("#cancel")?.click());
    const site = summary(shown.verdict ?? shown.text, shown.mistakes?.split(" ") ?? []);
    // There a fix may have dropped a name, which the site has not come to yet.
    const known = earlier.get(file);
    const judged = known && summary(known.verdict, known.mistakes) === site ? known : await byCommand(file);
    const command = summary(judged.verdict, judged.mistakes);
    const outcome = outcomeOf(site, command, shown, judged);
    counts[outcome]++;
    const isTimed = FIXES ? hasFix && judged.fix : outcome === "same";
    if (isTimed && judged.seconds && seconds.length > 1) ratios.push(seconds.at(-1) / judged.seconds);
    const fixes = FIXES ? `; fix ${hasFix}, and ${Boolean(judged.fix)} by the command` : "";
    const times = [seconds.at(-1), judged.seconds].map((time) => (time ? `${time.toFixed(1).padStart(5)} s` : ""));
    const remark =
      outcome === "same"
        ? ""
        : `\n    ${outcome}; the command says: ${command}\n    ${shown.text.split("\n").filter(Boolean)[2]}`;
    console.log(`${times.join("")}  ${file}: ${site}${fixes}${remark}`);
  }
  // A site that declines too often would otherwise pass.
  if (counts.DIFFERENT > 0 || counts["not judged"] + counts["cut short"] > Math.ceil(files.length / 10))
    process.exitCode = 1;
  const against =
    ratios.length > 0 ? `, ${median(ratios)} times the command's (most ${Math.max(...ratios).toFixed(1)})` : "";
  console.log(
    `${extname(files[0])}:`,
    counts,
    `first check ${seconds[0].toFixed(1)} s, median of the others ${median(seconds.slice(1))} s${against}\n`,
  );
}

if (options.skip) throw new Error(options.skip);
const files = (process.argv.length > 2 ? process.argv.slice(2) : ["tests/corpus"]).flatMap(filesOf);
async function compareEach(extensions) {
  for (const extension of extensions) {
    const some = files.filter((file) => extname(file) === extension);
    if (some.length > 0) await visit("", (page) => compare(page, some));
  }
}
await Promise.all(LANES.map(compareEach)).finally(shutDown);
