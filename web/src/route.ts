// The address after `#`, which a browser never sends to a server.
import { signal } from "@preact/signals";

const LINK_VERSION = "1";

const read = (): string[] => location.hash.slice(1).split("/");

/** Such as `["mistakes", "time-cap"]`. */
export const route = signal(read());
addEventListener("hashchange", () => (route.value = read()));

/** `#game/1/3-0-1-2-D`: the game's text, with a dash for each space or line break. */
export const linkTo = (game: string): string =>
  new URL(`#game/${LINK_VERSION}/${game.trim().replace(/\s+/g, "-")}`, location.href).href;

/** The game's text, unless the link is of a later version. */
export const linkedGame = ([, version, game = ""]: string[]): string | undefined =>
  version === LINK_VERSION ? game.replaceAll("-", " ") : undefined;
