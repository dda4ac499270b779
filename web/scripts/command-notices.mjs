// `npm run notices`: writes the notices that go with the command. They are committed, so that a wheel needs no Node.
import { writeFileSync } from "node:fs";
import { crates, noticeOf } from "./licences.mjs";

const TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
writeFileSync("licences/crates.txt", noticeOf(crates("baem", TARGETS)));
