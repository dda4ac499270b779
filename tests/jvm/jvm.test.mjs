// The site's JVM against the JDK that its classes come from.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { tool } from "../../web/scripts/java.mjs";
import { compile, load, options } from "./jvm.mjs";

const FLAGS = ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-XX:TieredStopAtLevel=1"];

function inFolder(context) {
  const cwd = mkdtempSync(join(tmpdir(), "baem-jdk-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (name, words, input) => spawnSync(tool(name), words, { cwd, input, encoding: "utf8" });
  return {
    javac(name, text) {
      writeFileSync(join(cwd, `${name}.java`), text);
      return run("javac", [...FLAGS.map((flag) => `-J${flag}`), "-nowarn", "-d", ".", `${name}.java`]);
    },
    java: (name, input) => run("java", [...FLAGS, "-cp", ".", name], input),
  };
}

/** Only the program's own frames are kept, and a null is not explained. */
const plain = (stderr) => stderr.replace(/^\tat java\.base.*\n/gm, "").replace(/(NullPointerException).*/, "$1");

function compare(context, name, text, inputs) {
  const jdk = inFolder(context);
  assert.equal(jdk.javac(name, text).status, 0);
  const run = load(name, compile(name, text));
  for (const input of inputs) {
    const { status, stdout, stderr } = jdk.java(name, input);
    assert.deepEqual(run(input), { ending: { code: status }, stdout, stderr: plain(stderr) });
  }
}

for (const file of readdirSync("tests/jvm/programs")) {
  const input = "뱀 2\n42\n-1,000 D 2.5\n";
  test(`${file} does as on the JDK, and again with fresh statics`, options, (context) =>
    compare(context, basename(file, ".java"), readFileSync(join("tests/jvm/programs", file), "utf8"), [input, input]),
  );
}

const inMain = (code) =>
  `import java.io.*;\nimport java.util.*;\npublic class Main {\npublic static void main(String[] a) throws Exception {\n${code}\n}\n}\n`;
const ofMain = (code) => load("Main", compile("Main", inMain(code)));

test("errors are worded as javac words them, whatever was compiled before", options, (context) => {
  const faults = [
    "int x = 1",
    "int y;\nList<String> 목록 = List.of(1);\nx++;",
    "int y;\ny++;",
    'int z = Math.abs("");',
  ];
  for (const text of [...faults.map(inMain), "public class Other {}"]) {
    const { stderr } = inFolder(context).javac("Main", text);
    assert.deepEqual(compile("Main", text), { errors: stderr.replace(/^(Note: .*|\d+ errors?)\n/gm, "") });
  }
});

test("what it lacks is named, and is no error of the program's", options, () => {
  assert.deepEqual(compile("Main", inMain("java.time.Instant.now();")), { lacking: "java.time.Instant" });
  const endings = {
    "new Thread(() -> {}).start(); new Thread(() -> {}).start();": "java.lang.Thread",
    "Thread t = new Thread(() -> {}); t.start(); while (t.isAlive()) {}": "java.lang.Thread",
    "try { synchronized (a) { a.wait(); } } catch (Throwable error) {}": "java.lang.Object.wait",
  };
  for (const [code, lacking] of Object.entries(endings))
    assert.deepEqual(ofMain(code)("", { mustStop: () => true }).ending, { lacking }, code);
});

test("no handler of the program's holds up a limit", options, () => {
  const guarded = (code) => ofMain(`while (true) try { ${code} } catch (Throwable error) {} finally { a = null; }`);
  assert.equal(guarded("a = null;")("", { mustStop: () => true }).ending, "stopped");
  assert.equal(guarded("Object o = new int[20000][20000];")("").ending, "memory-limit");
  const endless = "public class Main { public static void main(String[] a) { main(a); } }";
  assert.throws(() => load("Main", compile("Main", endless))(""), RangeError);
});

test("a file is read if the host has it", options, () => {
  const run = ofMain('System.out.print(new Scanner(new File("input.txt")).nextInt());');
  assert.equal(run("", { read: (name) => (name === "input.txt" ? Buffer.from("7") : undefined) }).stdout, "7");
  assert.match(
    run("").stderr,
    /FileNotFoundException: input.txt \(No such file or directory\)\n\tat Main.main\(Main.java:5\)/,
  );
});
