// Fetches the large files of a language once, and keeps them in the browser's cache.
import RUNTIMES, { type Packed } from "virtual:runtimes";

export type Files = Record<string, Blob>;
export type OnBytes = (done: number, total: number) => void;

/** Safari before 16.4 has the rest of the site, but cannot run these languages. */
export class OldBrowser extends Error {}

const CACHE = "baem-runtimes";
const address = ({ path }: Packed): string => new URL(path, document.baseURI).href;

export const downloadSize = (runtime: keyof typeof RUNTIMES): number =>
  RUNTIMES[runtime].reduce((sum, file) => sum + file.bytes, 0);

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

export async function download(runtime: keyof typeof RUNTIMES, onBytes: OnBytes, signal: AbortSignal): Promise<Files> {
  if (!globalThis.DecompressionStream) throw new OldBrowser();
  const cache = await openCache();
  let done = 0;
  const load = async (file: Packed): Promise<[string, Blob]> => {
    const cached = await cache?.match(address(file));
    const response = cached ?? (await fetch(address(file), { signal }));
    if (!response.ok || !response.body) throw new Error(`${file.path}: HTTP ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, controller) {
        done += chunk.length;
        if (!cached) onBytes(done, downloadSize(runtime));
        chunks.push(chunk);
        controller.enqueue(chunk);
      },
    });
    // eslint-disable-next-line compat/compat -- a browser without it has been turned away above
    const unpacker = new DecompressionStream("gzip");
    const unpacked = await new Response(response.body.pipeThrough(counter).pipeThrough(unpacker)).blob();
    // Only a file that has unpacked whole is kept. With a full disk it is fetched again next time.
    if (!cached) await cache?.put(address(file), new Response(new Blob(chunks))).catch(() => undefined);
    return [file.name, unpacked];
  };
  return Object.fromEntries(await Promise.all(RUNTIMES[runtime].map(load)));
}
