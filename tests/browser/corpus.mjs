// Checks each program with the site and with the command, and fails where they disagree.
// It is also the site's benchmark.
//
// `npm run corpus [-- FILE_OR_FOLDER...]`
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { baem } from "./chromium.mjs";
import { check, options, shutDown, visit } from "./site.mjs";

/** C++ takes as long as the others together, so it runs beside them. */
const LANES = [[".py", ".js", ".c"], [".cpp"]];

const filesOf = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesOf(join(path, name)))
    : [path];
const summary = (verdict, mistakes) => [verdict, ...mistakes.toSorted()].join(" ").trim();

const byCommand = (file) =>
  new Promise((resolve) => execFile(baem, ["check", "--json", "--no-fix", file], (_, stdout) => resolve(stdout))).then(
    JSON.parse,
  );

/** What `cargo test --bench corpus` found, if it is named. */
const earlier = new Map(
  (process.env.JUDGED ? readFileSync(process.env.JUDGED, "utf8").trim().split("\n") : [])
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
  const seconds = [];
  const counts = { same: 0, "not judged": 0, "cut short": 0, DIFFERENT: 0 };
  for (const file of files) {
    const started = performance.now();
    const shown = await check(page, basename(file), readFileSync(file));
    seconds.push((performance.now() - started) / 1000);
    await page.evaluate(() => document.querySelector("#cancel")?.click());
    const site = summary(shown.verdict ?? shown.text, shown.mistakes?.split(" ") ?? []);
    // There a fix may have dropped a name, which the site has not come to yet.
    const known = earlier.get(file);
    const judged = known && summary(known.verdict, known.mistakes) === site ? known : await byCommand(file);
    const command = summary(judged.verdict, judged.mistakes);
    const outcome = outcomeOf(site, command, shown, judged);
    counts[outcome]++;
    const remark =
      outcome === "same"
        ? ""
        : `\n    ${outcome}; the command says: ${command}\n    ${shown.text.split("\n").filter(Boolean)[2]}`;
    console.log(`${seconds.at(-1).toFixed(1).padStart(5)} s  ${file}: ${site}${remark}`);
  }
  // A site that declines too often would otherwise pass.
  if (counts.DIFFERENT > 0 || counts["not judged"] + counts["cut short"] > Math.ceil(files.length / 10))
    process.exitCode = 1;
  const later = seconds.slice(1).sort((a, b) => a - b);
  console.log(
    `${extname(files[0])}:`,
    counts,
    `first check ${seconds[0].toFixed(1)} s, median of the others ${later[later.length >> 1]?.toFixed(1)} s\n`,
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
