// The controls. The page joins this to `board.js`.
/* global drawBoard, symbol */

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Frames} */
const allFrames = JSON.parse(element("frames").textContent ?? "");
const [scrubber, secondBox, speed, follow, play] = ["scrubber", "second", "speed", "follow", "play"].map(element);
const SPEEDS = [1, 2, 4, 8, 16, 50, 200, 1000];
const playFace = play.textContent;
/** @param {"meals" | "turns"} kind */
const events = (kind) => [...new Set(allFrames.snakes.flatMap((snake) => snake[kind]))].sort((a, b) => a - b);
const [meals, turns] = [events("meals"), events("turns")];
let time = allFrames.start;
let timer = 0;

/** Where each button leads from now, if anywhere. @type {Record<string, () => number | undefined>} */
const DESTINATIONS = {
  start: () => 0,
  back: () => time - 1,
  forward: () => time + 1,
  end: () => allFrames.last,
  "previous-apple": () => meals.findLast((when) => when < time),
  "next-apple": () => meals.find((when) => when > time),
  "previous-turn": () => turns.findLast((when) => when < time),
  "next-turn": () => turns.find((when) => when > time),
  "to-difference": () => allFrames.difference ?? undefined,
};

/** @param {number} wanted */
function show(wanted) {
  time = Math.max(0, Math.min(wanted, allFrames.last));
  scrubber.value = String(time);
  secondBox.value = String(BigInt(allFrames.from) + BigInt(time));
  element("difference").hidden = time !== allFrames.difference;
  document.querySelectorAll("figure").forEach((figure, index) => {
    const snake = allFrames.snakes[index];
    const [event, heading, next] = snake.captions.findLast(([from]) => from <= time)?.[1] ?? [];
    for (const [name, text] of Object.entries({ event, heading, next, length: snake.lengths[time] })) {
      figure.getElementsByClassName(name)[0].textContent = String(text);
    }
    drawBoard(figure.getElementsByClassName("board")[0], allFrames, snake, time, follow.checked);
  });
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = 0;
  play.textContent = isPlaying ? (play.dataset.pause ?? "") : playFace;
  if (!isPlaying) return;
  if (time === allFrames.last) show(0);
  const stride = Math.ceil(Number(speed.value) / 25);
  timer = window.setInterval(() => {
    show(time + stride);
    if (time === allFrames.last) setPlaying(false);
  }, (1000 * stride) / Number(speed.value));
}

/** @param {number | undefined} wanted */
function seek(wanted) {
  setPlaying(false);
  show(wanted ?? time);
}

/** @param {number} steps */
function changeSpeed(steps) {
  speed.value = String(SPEEDS[SPEEDS.indexOf(Number(speed.value)) + steps] ?? speed.value);
  setPlaying(timer !== 0);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, code, shiftKey } = event;
  const isPressing = event.key === " " && (target instanceof HTMLButtonElement || target === follow);
  if (event.ctrlKey || event.metaKey || event.altKey || target === secondBox || target === speed || isPressing) return;
  // By place, so that letters work while the keyboard is typing Hangul.
  const letter = shiftKey || /^[A-Z]$/.test(event.key) ? code.slice(3) : code.slice(3).toLowerCase();
  const key = code.startsWith("Key") ? letter : event.key.replace(" ", "Space");
  const button = [...document.querySelectorAll("button")].find(({ dataset }) => dataset.keys?.split(" ").includes(key));
  if (button) button.click();
  else if (key === "+" || key === "=" || key === "-") changeSpeed(key === "-" ? -1 : 1);
  else if (key === "g") secondBox.focus();
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} button */
async function copyGame(button) {
  getSelection()?.selectAllChildren(element("game"));
  try {
    await navigator.clipboard.writeText(element("game").textContent ?? "");
  } catch {
    // Some browsers deny the clipboard to a local file. The text stays selected for copying by hand.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
}

/** @param {string} name @param {number[]} times @param {number} y */
const marks = (name, times, y) =>
  times.map((when) => `<svg x="${(100 * when) / Math.max(allFrames.last, 1)}%" overflow="visible">${symbol(name, `translate(0 ${y}) scale(13)`)}</svg>`);

const ends = allFrames.snakes.flatMap(({ fatal }) => (fatal && fatal[0] >= 0 && fatal[0] <= allFrames.last ? [fatal[0]] : []));
const differences = allFrames.difference === null ? [] : [allFrames.difference];
element("marks").innerHTML = [marks("turn", turns, 17), marks("apple", meals, 6), marks("fatal", ends, 17), marks("difference", differences, 5)].flat().join("");
for (const icon of document.querySelectorAll("svg[data-symbol]")) icon.innerHTML = symbol(icon.getAttribute("data-symbol") ?? "");
speed.append(...SPEEDS.map((rate) => new Option(`${rate}×`, String(rate), false, rate === (allFrames.last > 200 ? 16 : 2))));
scrubber.max = String(allFrames.last);
const lastSecond = String(BigInt(allFrames.from) + BigInt(allFrames.last));
element("last").textContent = lastSecond;
secondBox.style.width = `${lastSecond.length + 1}ch`;
follow.checked = allFrames.size > 40;
element("zoom").hidden = allFrames.size < 18 || allFrames.size > 100;

for (const [id, destination] of Object.entries(DESTINATIONS)) element(id)?.addEventListener("click", () => seek(destination()));
play.addEventListener("click", () => setPlaying(timer === 0));
speed.addEventListener("change", () => changeSpeed(0));
scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
secondBox.addEventListener("focus", () => {
  setPlaying(false);
  secondBox.select();
});
secondBox.addEventListener("change", () => {
  seek(/^\s*\d+\s*$/.test(secondBox.value) ? Number(BigInt(secondBox.value) - BigInt(allFrames.from)) : time);
  secondBox.blur();
});
follow.addEventListener("change", () => show(time));
element("copy")?.addEventListener("click", () => copyGame(element("copy")));
addEventListener("resize", () => show(time));
addEventListener("keydown", onKey);
show(time);
