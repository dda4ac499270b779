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

/** A chat or a post may join punctuation or a word to a link's end. */
const textOf = (dashed: string): string => /^[0-9A-Z-]*/i.exec(dashed)?.[0].replaceAll("-", " ") ?? "";

/** The game's text, unless the link is damaged or of a later version. */
export const linkedGame = ([, version, game = ""]: string[]): string | undefined =>
  (version === LINK_VERSION && textOf(game)) || undefined;

/** The text, with each link in it replaced by its game. */
export const withLinksOpened = (text: string): string =>
  text.replace(new RegExp(`\\S*#game/${LINK_VERSION}/(\\S+)`, "g"), (_, game) => `\n\n${textOf(game)}\n\n`);
