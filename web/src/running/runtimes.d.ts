// Written by `web/scripts/runtimes.ts`.
declare module "virtual:runtimes" {
  export interface Packed {
    name: string;
    path: string;
    bytes: number;
  }
  /** The last are the precompiled headers of C++. */
  export type Runtime = "python" | "java" | "clang" | `${string}.pch`;
  const runtimes: Record<Runtime, Packed[]>;
  export default runtimes;
}
