// Written by `web/scripts/runtimes.ts`.
declare module "virtual:runtimes" {
  export interface Packed {
    name: string;
    path: string;
    bytes: number;
  }
  const runtimes: Record<"python" | "clang", Packed[]>;
  export default runtimes;
}
