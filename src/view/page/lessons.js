// The lessons of `index.html`. One is open at a time, since a player takes the keys.
import { startPlayer } from "./player.js";

/** @type {NodeListOf<HTMLDetailsElement>} */
const lessons = document.querySelectorAll(".lesson");
let playing = new AbortController();

/** @param {HTMLDetailsElement} lesson */
function show(lesson) {
  playing.abort();
  playing = new AbortController();
  document.getElementById("player")?.remove();
  for (const other of lessons) other.open = other === lesson;
  lesson.append(lesson.querySelector("template")?.content.cloneNode(true) ?? "");
  const root = document.getElementById("player");
  if (root) startPlayer(root, playing.signal);
}

for (const lesson of lessons) lesson.addEventListener("toggle", () => lesson.open && show(lesson));
show(lessons[0]);
