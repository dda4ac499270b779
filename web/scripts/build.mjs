// `npm run site`: builds the checker as WebAssembly, and then the page, into `web/dist`.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { findJdk, packJava } from "./java.mjs";
import { TARGET, cargo, metadata, need, output } from "./tools.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);
need(major > 20 || (major === 20 && minor >= 19), "Node.js is older than 20.19. Install it from https://nodejs.org");
need(existsSync("node_modules/vite"), "its packages are missing. Run: npm ci");
await (await import("./oldest-browsers.mjs")).checkOldestBrowsers();
const library = output("rustc", "--print", "target-libdir", "--target", TARGET);
need(library, "Rust is missing. Install it from https://rustup.rs");
need(existsSync(library), `Rust's WebAssembly target is missing. Run: rustup target add ${TARGET}`);
const clang = process.env.CLANG ?? "clang";
need(
  output(clang, "--print-targets")?.includes("wasm32"),
  "a clang that builds WebAssembly is missing. Run `sudo apt install clang llvm`, `brew install llvm` or `winget install LLVM.LLVM`, and put it on PATH or in CLANG.",
);
const archiver = output(clang, "--print-prog-name=llvm-ar") ?? "llvm-ar";
need(output(archiver, "--version"), "llvm-ar is missing. Run: sudo apt install llvm");
const jdk = findJdk();

// The grammars are C, and this crate has the headers that they need where there is no C library.
const { packages, target_directory: built } = metadata();
const headers = packages.find(({ name }) => name === "tree-sitter-language");
need(headers, "Cargo.lock has no tree-sitter-language.");
cargo(["build", "--locked", "--package", "baem-web", "--profile", "site", "--target", TARGET], {
  CC_wasm32_unknown_unknown: clang,
  AR_wasm32_unknown_unknown: archiver,
  CC_SHELL_ESCAPED_FLAGS: "1",
  CFLAGS_wasm32_unknown_unknown: `-I'${join(dirname(headers.manifest_path), "wasm/include")}' -include wchar.h -Dstatic_assert=_Static_assert`,
});
// It runs once, so optimising it would cost more time than it saves.
cargo(
  ["run", "--locked", "--package", "baem-bindgen", "--", join(built, TARGET, "site/baem_web.wasm"), "web/generated"],
  {
    CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  },
);
packJava(jdk);

const { build } = await import("vite");
await build({ root: "web" });
