// The page's side of the checker, which starts when it is first asked.
import { type Remote, proxy, wrap } from "comlink";
import moduleUrl from "../../generated/checker_bg.wasm?url";
import { wellFormed } from "../well-formed.ts";
import type { Both, Host, Requests } from "./protocol.ts";
import type { Checker } from "./worker.ts";
import CheckerWorker from "./worker.ts?worker";

let started: Promise<{ remote: Remote<Checker> }> | undefined;

async function start(): Promise<{ remote: Remote<Checker> }> {
  const worker = new CheckerWorker();
  const remote = wrap<Checker>(worker);
  try {
    await new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message ?? "the checker did not load"));
      remote.start(new URL(moduleUrl, location.href).href).then(resolve, reject);
    });
  } catch (error) {
    worker.terminate();
    started = undefined;
    throw error;
  }
  return { remote };
}

const checker = (): Promise<{ remote: Remote<Checker> }> => (started ??= start());

const NO_PROGRAMS: Host = {
  perform: () => Promise.reject(new Error("this request runs no program")),
  progress() {},
  report() {},
};

export async function ask<Kind extends keyof Requests>(
  kind: Kind,
  request: Requests[Kind][0],
  host: Host = NO_PROGRAMS,
): Promise<Both<Requests[Kind][1]>> {
  const { remote } = await checker();
  const text = JSON.stringify({ kind, ...request }, (_, value) =>
    typeof value === "string" ? wellFormed(value) : value,
  );
  return JSON.parse(await remote.answer(text, proxy(host)));
}

export async function picture(
  game: string,
  format: "gif" | "png",
  language: string,
  drawn: (done: number, total: number) => void,
): Promise<Blob> {
  const bytes = await (await checker()).remote.picture(game, format, language, proxy({ drawn }));
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: `image/${format}` });
}

/** In whatever encoding it was saved. */
export async function textOf(file: File): Promise<string> {
  return (await checker()).remote.decode(new Uint8Array(await file.arrayBuffer()));
}
