// A small JVM. It translates class files to JavaScript, a method at a time, and takes the whole
// library and the compiler from OpenJDK. `README.md` has its design and its limits.
export { type Compiled, Javac } from "./javac/javac.ts";
export { type Library, unpack } from "./library.ts";
export type { ClassFiles, Loader } from "./loader.ts";
export { Machine } from "./machine.ts";
