// The controls of `player.html`.
import { drawBoard, symbol } from "./board.js";

const SPEEDS = [1, 2, 4, 8, 16, 50, 200, 1000];

class Player {
  #timer = 0;
  /** When it was taken off the page. */
  wasPlaying = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Frames} */
    this.frames = JSON.parse(this.part("frames").textContent);
    this.time = this.frames.start;
    this.meals = this.#events("meals");
    this.turns = this.#events("turns");
    this.playFace = this.part("play").textContent;
  }

  /** @param {string} id */
  part(id) {
    return /** @type {HTMLInputElement} */ (this.root.querySelector(`#${id}`));
  }

  /** @param {"meals" | "turns"} kind */
  #events(kind) {
    return [...new Set(this.frames.snakes.flatMap((snake) => snake[kind]))].sort((a, b) => a - b);
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** Where each button leads from now, if anywhere. @returns {Record<string, number | undefined>} */
  destinations() {
    const { time, frames, meals, turns } = this;
    return {
      start: 0,
      back: time - 1,
      forward: time + 1,
      end: frames.last,
      "previous-apple": meals.findLast((when) => when < time),
      "next-apple": meals.find((when) => when > time),
      "previous-turn": turns.findLast((when) => when < time),
      "next-turn": turns.find((when) => when > time),
      "to-difference": frames.difference ?? undefined,
    };
  }

  show(wanted = this.time) {
    const { frames } = this;
    const time = (this.time = Math.max(0, Math.min(wanted, frames.last)));
    this.part("scrubber").value = String(time);
    this.part("second").value = String(BigInt(frames.from) + BigInt(time));
    this.part("to-difference")?.setAttribute("aria-current", String(time === frames.difference));
    this.root.querySelectorAll("figure").forEach((figure, index) => {
      const snake = frames.snakes[index];
      const [event, heading, next] = snake.captions.findLast(([from]) => from <= time)?.[1] ?? [];
      for (const [name, text] of Object.entries({ event, heading, next, length: snake.lengths[time] })) {
        figure.querySelector(`.${name}`)?.replaceChildren(String(text));
      }
      drawBoard(figure.getElementsByClassName("board")[0], frames, snake, time, {
        follow: this.part("follow").checked,
      });
    });
    if (frames.activities.length > 0) this.#showActivity();
  }

  #showActivity() {
    const { lines, variables } = this.frames.activities[this.time] ?? { lines: [], variables: [] };
    const before = new Map(this.frames.activities[this.time - 1]?.variables);
    /** @param {string} tag @param {string} textContent */
    const element = (tag, textContent, className = "") =>
      Object.assign(document.createElement(tag), { textContent, className });
    const rows = variables.map(([name, value]) => {
      const row = element("div", "");
      row.append(element("dt", name), element("dd", value, before.get(name) === value ? "" : "changed"));
      return row;
    });
    this.part("variables").replaceChildren(...rows);
    for (const line of this.part("ran").querySelectorAll("li")) line.hidden = !lines.includes(line.value);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearInterval(this.#timer);
    this.#timer = 0;
    const play = this.part("play");
    play.textContent = isPlaying ? (play.dataset.pause ?? "") : this.playFace;
    // A screen reader cannot keep up with a game that is playing.
    this.root
      .querySelectorAll("figcaption")
      .forEach((caption) => caption.setAttribute("aria-live", isPlaying ? "off" : "polite"));
    if (!isPlaying) return;
    if (this.time === this.frames.last) this.show(0);
    const speed = Number(this.part("speed").value);
    const stride = Math.ceil(speed / 25);
    this.#timer = window.setInterval(
      () => {
        this.show(this.time + stride);
        if (this.time === this.frames.last) this.setPlaying(false);
      },
      (1000 * stride) / speed,
    );
  }

  /** Goes on where another player of the same games was, such as one in the other language. @param {Player} other */
  takeOver(other) {
    /** @param {Player} player */
    const games = ({ frames }) =>
      JSON.stringify([frames.size, frames.start, frames.snakes.map(({ bends, apples }) => [bends, apples])]);
    if (games(this) !== games(other)) return;
    this.part("speed").value = other.part("speed").value;
    this.part("follow").checked = other.part("follow").checked;
    for (const { id } of other.root.querySelectorAll("details[open]")) this.part(id)?.setAttribute("open", "");
    this.show(other.time);
    this.setPlaying(other.wasPlaying);
  }

  /** @param {number | undefined} wanted */
  seek(wanted) {
    this.setPlaying(false);
    this.show(wanted);
  }

  /** @param {number} steps */
  changeSpeed(steps) {
    const speed = this.part("speed");
    speed.value = String(SPEEDS[SPEEDS.indexOf(Number(speed.value)) + steps] ?? speed.value);
    this.setPlaying(this.isPlaying);
  }
}

/** Fills in the parts that depend on the frames. @param {Player} player */
function furnish(player) {
  const { frames } = player;
  /** @param {string} name @param {number[]} times @param {number} y */
  const marks = (name, times, y) =>
    times.map(
      (when) =>
        `<svg x="${(100 * when) / Math.max(frames.last, 1)}%" overflow="visible">${symbol(name, `translate(0 ${y}) scale(13)`)}</svg>`,
    );
  const ends = frames.snakes.flatMap(({ end }) =>
    end && end[0] >= 0 && end[0] <= frames.last ? marks(end[3], [end[0]], 17) : [],
  );
  const differences = frames.difference === null ? [] : [frames.difference];
  const all = [
    marks("turn", player.turns, 17),
    marks("apple", player.meals, 6),
    ends,
    marks("difference", differences, 5),
  ];
  player.part("marks").innerHTML = all.flat().join("");
  for (const icon of player.root.querySelectorAll("svg[data-symbol]"))
    icon.innerHTML = symbol(icon.getAttribute("data-symbol") ?? "");
  player
    .part("speed")
    .append(
      ...SPEEDS.map((rate) => new Option(`${rate}×`, String(rate), false, rate === (frames.last > 200 ? 16 : 2))),
    );
  player.part("scrubber").max = String(frames.last);
  const lastSecond = String(BigInt(frames.from) + BigInt(frames.last));
  player.part("last").textContent = lastSecond;
  player.part("second").style.width = `${lastSecond.length + 1}ch`;
  player.part("follow").checked = frames.size > 40;
  player.part("zoom").hidden = frames.size < 18 || frames.size > 100;
}

/** @param {Player} player */
function listenToControls(player) {
  for (const id of Object.keys(player.destinations()))
    player.part(id)?.addEventListener("click", () => player.seek(player.destinations()[id]));
  player.part("play").addEventListener("click", () => player.setPlaying(!player.isPlaying));
  player.part("speed").addEventListener("change", () => player.changeSpeed(0));
  player.part("scrubber").addEventListener("input", () => player.seek(Number(player.part("scrubber").value)));
  player.part("follow").addEventListener("change", () => player.show());
  player.part("copy")?.addEventListener("click", () => copyGame(player));
  const box = player.part("second");
  box.addEventListener("focus", () => {
    player.setPlaying(false);
    box.select();
  });
  box.addEventListener("change", () =>
    player.seek(/^\s*\d+\s*$/.test(box.value) ? Number(BigInt(box.value) - BigInt(player.frames.from)) : undefined),
  );
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") player.show();
    if (key === "Escape" || key === "Enter") player.root.focus({ preventScroll: true });
  });
}

/** @param {Player} player @param {AbortSignal} [signal] */
function listenToKeys(player, signal) {
  // Space presses a control that was reached by keyboard, and plays after one was clicked.
  let wasClicked = false;
  addEventListener("pointerdown", () => (wasClicked = true), { signal });
  addEventListener(
    "keydown",
    (event) => {
      const { target, code, shiftKey } = event;
      if (event.key === "Tab") wasClicked = false;
      if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented)
        return;
      const isTyping =
        target.isContentEditable ||
        target.matches("textarea, input:not([type=range], [type=checkbox]), select:not(#speed)");
      const isPressing = event.key === " " && !wasClicked && target.matches("button, summary, [type=checkbox]");
      const { top, bottom } = player.root.getBoundingClientRect();
      if (isTyping || isPressing || bottom <= 0 || top >= innerHeight) return;

      // By place, so that letters work while the keyboard is typing Hangul.
      const letter = shiftKey || /^[A-Z]$/.test(event.key) ? code.slice(3) : code.slice(3).toLowerCase();
      const key = code.startsWith("Key") ? letter : event.key.replace(" ", "Space");
      const button = [...player.root.querySelectorAll("button")].find(({ dataset }) => dataset.keys === key);
      if (button) button.click();
      else if (key === "+" || key === "=" || key === "-") player.changeSpeed(key === "-" ? -1 : 1);
      else if (key === "g") player.part("second").focus();
      else return;
      event.preventDefault();
      // Or else releasing Space would press the clicked control too.
      if (key === "Space" && wasClicked) player.root.focus({ preventScroll: true });
    },
    { signal },
  );
}

/** @param {Player} player */
async function copyGame(player) {
  const [game, button] = [player.part("game"), player.part("copy")];
  getSelection()?.selectAllChildren(game);
  try {
    await navigator.clipboard.writeText(game.textContent);
  } catch {
    // Some browsers deny the clipboard to a local file. The text stays selected for copying by hand.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
}

/** @param {HTMLElement} root @param {AbortSignal} [signal] Stops the player. */
export function startPlayer(root, signal) {
  const player = new Player(root);
  furnish(player);
  listenToControls(player);
  listenToKeys(player, signal);
  addEventListener("resize", () => player.show(), { signal });
  signal?.addEventListener("abort", () => {
    player.wasPlaying = player.isPlaying;
    player.setPlaying(false);
  });
  player.show();
  return player;
}
