// Takes Java's library and compiler from the installed JDK, into `web/generated/java`.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { need } from "./tools.mjs";

const FOLDER = "web/generated/java";
/** The native methods in `web/src/jvm` are those of this version's classes. */
const VERSION = "17";
const DRIVER = "web/src/jvm/javac";
const MODULES = ["java.base", "java.compiler", "java.desktop", "jdk.compiler"];

/** @param {string} name */
export const tool = (name) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", name) : name);
/** @param {string[]} packages */
const exported = (packages) => packages.map((name) => `--add-exports=${name}=ALL-UNNAMED`);

/** @param {string} name @param {string[]} words */
function run(name, ...words) {
  need(spawnSync(tool(name), words, { stdio: "inherit" }).status === 0, `\`${name}\` failed.`);
}

/** Its system properties. */
export function findJdk() {
  const { stderr } = spawnSync(tool("java"), ["-XshowSettings:properties", "-version"], { encoding: "utf8" });
  const jdk = Object.fromEntries(
    [...(stderr ?? "").matchAll(/^ +(\S+) = (.*)$/gm)].map(([, key, value]) => [key, value]),
  );
  const advice = `Run \`sudo apt install openjdk-${VERSION}-jdk-headless\` or get it from https://adoptium.net, and put it on PATH or in JAVA_HOME.`;
  need(
    spawnSync(tool("javac"), ["-version"]).status === 0,
    `a JDK is missing, and Java's classes come from it. ${advice}`,
  );
  const found = `${jdk["java.runtime.name"]} ${jdk["java.specification.version"]}`;
  need(
    found === `OpenJDK Runtime Environment ${VERSION}`,
    `it needs OpenJDK ${VERSION}, and found ${found}. ${advice}`,
  );
  return jdk;
}

/** @param {Record<string, string>} jdk */
function notice(jdk) {
  const [vendor, version] = [jdk["java.vendor"], jdk["java.runtime.version"]];
  const release = version.replace(/-.*/, "");
  const debian = version.match(/-Debian-(\d+)(deb\w+)?$/);
  const patches = debian
    ? `\nWith Debian's changes: https://snapshot.debian.org/package/openjdk-${VERSION}/${release}-${debian[1]}${debian[2] ? `~${debian[2]}` : ""}/`
    : `\nAny changes of its builder are published by ${vendor}: ${jdk["java.vendor.url"]}`;
  const legal = MODULES.flatMap((module) => {
    const folder = join(jdk["java.home"], "legal", module);
    return readdirSync(folder).map((name) => join(folder, name));
  });
  const texts = new Set(legal.map((path) => readFileSync(path, "utf8").trim()));
  const head = `OpenJDK ${version}, built by ${vendor}

Java's library and compiler are a download of their own, \`openjdk.pack\`, which the site only loads. It holds classes of
that build, without their debugging tables and stack maps. They are under the GNU General Public License, version 2,
with the Classpath exception, whose text stands further on.

Their source: https://github.com/openjdk/jdk${VERSION}u/tree/jdk-${release}${patches}`;
  return [head, ...texts].join("\n\n");
}

/** @param {Record<string, string>} jdk */
export function packJava(jdk) {
  const classes = join(FOLDER, "classes");
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(classes, { recursive: true });
  const sources = readdirSync(DRIVER)
    .filter((name) => name.endsWith(".java"))
    .map((name) => join(DRIVER, name));
  const strict = ["-Xlint:all", "-Werror"];
  const internals = exported(["api", "util"].map((name) => `jdk.compiler/com.sun.tools.javac.${name}`));
  run("javac", ...strict, ...internals, "-d", classes, ...sources);
  const asm = exported(["java.base/jdk.internal.org.objectweb.asm"]);
  run("javac", ...strict, ...asm, "-d", FOLDER, "web/scripts/java/Pack.java");
  const packs = ["openjdk.pack", "driver.pack"].map((name) => join(FOLDER, name));
  run("java", ...asm, "-cp", FOLDER, "Pack", "web/scripts/java/classes.txt", classes, ...packs);
  writeFileSync(join(FOLDER, "notice.txt"), notice(jdk));
}
