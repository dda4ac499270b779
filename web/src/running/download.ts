// Fetches the large files of a language once, and keeps them in the browser's cache.
import { signal } from "@preact/signals";
import RUNTIMES, { type Packed, type Runtime } from "virtual:runtimes";

export type Files = Record<string, Blob>;
export type Downloading = { stage: "downloading"; name: string; done: number; total: number };

/** Safari before 16.4 has the rest of the site, but cannot run these languages. */
export class OldBrowser extends Error {}

export const RUNTIME_NAMES = { python: "Python", java: "Java", clang: "Clang" };
export const downloading = signal<Downloading | undefined>(undefined);

const CACHE = "baem-runtimes";
const address = ({ path }: Packed): string => new URL(path, document.baseURI).href;
/** The files that are being fetched, or that no cache would take. */
const fetched = new Map<Packed, Promise<Blob>>();
/** The bytes that have come of each file, until all are there. */
const arrived = new Map<Packed, number>();
let fetching = new AbortController();

const sum = (numbers: number[]): number => numbers.reduce((all, number) => all + number, 0);
const filesOf = (runtimes: Runtime[]): Packed[] => runtimes.flatMap((runtime) => RUNTIMES[runtime]);

export const downloadSize = (runtimes: Runtime[]): number => sum(filesOf(runtimes).map(({ bytes }) => bytes));

/** A private window, or a page without HTTPS, may have no cache. */
async function openCache(): Promise<Cache | undefined> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const current = Object.values(RUNTIMES).flat().map(address);
  const folder = new URL(".", document.baseURI).href;
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url.startsWith(folder) && !current.includes(url)) await cache?.delete(url);
  }
  return cache;
}

/** With no bytes, the file has failed. */
function count(name: string, file: Packed, bytes?: number): void {
  if (bytes === undefined) arrived.delete(file);
  else arrived.set(file, bytes);
  const [done, total] = [sum([...arrived.values()]), sum([...arrived.keys()].map((one) => one.bytes))];
  if (done >= total) arrived.clear();
  downloading.value = done < total ? { stage: "downloading", name, done, total } : undefined;
}

async function fetchWhole(name: string, file: Packed): Promise<Blob> {
  count(name, file, 0);
  const response = await fetch(address(file), { signal: fetching.signal });
  if (!response.ok || !response.body) throw new Error(`${file.path}: HTTP ${response.status}`);
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(name, file, (done += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  // A network that wants a login answers with a page of its own.
  if (blob.size !== file.bytes) throw new Error(`${file.path}: ${blob.size} bytes came, of ${file.bytes}`);
  return blob;
}

async function packed(name: string, file: Packed, cache?: Cache): Promise<Blob> {
  const cached = await cache?.match(address(file));
  if (cached) return cached.blob();
  const start = async (): Promise<Blob> => {
    const blob = await fetchWhole(name, file).catch((error) => {
      count(name, file);
      fetched.delete(file);
      throw error;
    });
    // With a full disk it is fetched again at the next visit.
    await cache?.put(address(file), new Response(blob)).then(
      () => fetched.delete(file),
      () => undefined,
    );
    return blob;
  };
  if (!fetched.has(file)) fetched.set(file, start());
  return fetched.get(file) as Promise<Blob>;
}

/** The files as they are sent. Asking again while they come fetches nothing twice. */
export async function fetchAll(name: string, runtimes: Runtime[]): Promise<[string, Blob][]> {
  if (!globalThis.DecompressionStream) throw new OldBrowser();
  const cache = await openCache();
  return Promise.all(
    filesOf(runtimes).map(async (file): Promise<[string, Blob]> => [file.name, await packed(name, file, cache)]),
  );
}

export async function download(name: string, runtimes: Runtime[]): Promise<Files> {
  const unpack = async ([own, blob]: [string, Blob]): Promise<[string, Blob]> => {
    // eslint-disable-next-line compat/compat -- a browser without it has been turned away above
    const unpacker = new DecompressionStream("gzip");
    return [own, await new Response(blob.stream().pipeThrough(unpacker)).blob()];
  };
  return Object.fromEntries(await Promise.all((await fetchAll(name, runtimes)).map(unpack)));
}

export function stopDownloads(): void {
  fetching.abort();
  fetching = new AbortController();
}
