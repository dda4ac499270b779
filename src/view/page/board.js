// Draws one second of one snake's game, in the shapes of `board.rs`. A unit is a cell.

const STAR = "M0-.41L.12-.13L.42-.11L.19.09L.26.39L0 .23L-.26.39L-.19.09L-.42-.11L-.12-.13Z";
const DISC = "M-.44 0a.44.44 0 1 0 .88 0a.44.44 0 1 0-.88 0";
/** Each symbol as `[class, path]` pairs, facing right. @type {Record<string, string[][]>} */
const SYMBOLS = {
  head: [
    ["head", DISC],
    ["arrow", "M.3 0L-.14-.21V.21Z"],
  ],
  // It reaches into the next cell, so that no seam shows at the joint.
  tail: [["tail", "M.8-.29H.3L-.42 0L.3.29H.8Z"]],
  chevron: [["chevron", "M-.07-.12L.07 0L-.07.12"]],
  apple: [["apple", STAR]],
  covered: ["halo", "covered"].map((name) => [name, STAR]),
  turn: [["turn", "M.3 0L0 .3L-.3 0L0-.3Z"]],
  leftover: [["leftover", "M.3-.3V.3H-.3V-.3H.3L-.3.3"]],
  unmarked: [["unmarked", "M-.42-.42H.42V.42H-.42Z"]],
  fatal: ["halo", "fatal"].map((name) => [name, "M-.24-.24L.24.24M.24-.24L-.24.24"]),
  stop: [
    ["disc", "M-.18-.44H.18L.44-.18V.18L.18.44H-.18L-.44.18V-.18Z"],
    ["glyph", "M-.22 0H.22"],
  ],
  crash: [
    ["disc", "M0-.48L.49.38H-.49Z"],
    ["glyph", "M0-.18V.07M0 .24V.25"],
  ],
  hang: [
    ["disc", DISC],
    ["glyph", "M.2.08A.22.22 0 1 1 .12-.18M.2-.26V-.1H.04"],
  ],
  eaten: [["eaten", STAR]],
  difference: [["difference", "M-.4-.4H.4L0 .45Z"]],
};
/** Rows down and columns right, for each heading. */
const WAYS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** @param {string} name @param {string} [transform] */
export function symbol(name, transform = "") {
  const paths = SYMBOLS[name].map(([style, path]) => `<path class="${style}" d="${path}"/>`);
  return `<g transform="${transform}">${paths.join("")}</g>`;
}

/** Where the head is at that time, and its heading. @param {SnakeFrames} snake @param {number} time */
function headAt(snake, time) {
  const [start, row, column, heading] = snake.bends.findLast((bend) => bend[0] <= time) ?? snake.bends[0];
  const [down, right] = WAYS[heading];
  return { cell: /** @type {Cell} */ ([row + down * (time - start), column + right * (time - start)]), heading };
}

/**
 * The grid, the walls and the numbers of a square window.
 * @param {Frames} frames @param {Cell} corner @param {number} cells @param {number} letter The text's height.
 */
function ground(frames, [top, left], cells, letter) {
  /** The first and last of the board's lines within the window. @param {number} from */
  const span = (from) => [Math.max(1, from) - from, Math.min(frames.size, from + cells - 1) - from];
  const [[up, down], [near, far]] = [span(top), span(left)];
  /** @param {number} y */
  const across = (y) => `M${near - 0.5} ${y - 0.5}H${far + 0.5}`;
  /** @param {number} x */
  const upright = (x) => `M${x - 0.5} ${up - 0.5}V${down + 0.5}`;
  const paths = { grid: "", wall: "" };
  for (let y = up; y <= down + 1; y++) paths[[1, frames.size + 1].includes(top + y) ? "wall" : "grid"] += across(y);
  for (let x = near; x <= far + 1; x++) paths[[1, frames.size + 1].includes(left + x) ? "wall" : "grid"] += upright(x);

  /** @param {number} room */
  const every = (room) => [1, 2, 5, 10, 20].find((step) => step >= room) ?? 25;
  const gap = 0.5 + letter * 0.4;
  let labels = "";
  for (let y = up; y <= down; y++) {
    const number = frames.counts_upward ? frames.zero - top - y : top + y - frames.zero;
    if (number % every(letter * 1.3) === 0)
      labels += `<text x="${near - gap}" y="${y + letter * 0.35}" text-anchor="end">${number}</text>`;
  }
  for (let x = near; x <= far; x++) {
    const number = left + x - frames.zero;
    if (number % every(letter * 0.7 * String(frames.size).length + letter * 0.4) === 0)
      labels += `<text x="${x}" y="${up - gap}" text-anchor="middle">${number}</text>`;
  }
  return `<path class="grid" d="${paths.grid}"/><path class="wall" d="${paths.wall}"/><g font-size="${letter}">${labels}</g>`;
}

/**
 * The board, and the cells beyond it that a snake reaches. Without the rest, a small board fills its room.
 * @param {Frames} frames @returns {number[][]} The first and the last cell.
 */
function extent({ snakes, size }) {
  const cells = snakes.flatMap((snake) => [
    headAt(snake, snake.moves).cell,
    ...[...snake.bends, ...(snake.end ? [snake.end] : [])].map(([, row, column]) => [row, column]),
  ]);
  /** @param {(a: number, b: number) => number} pick @param {number} edge */
  const corner = (pick, edge) => [0, 1].map((axis) => cells.reduce((at, cell) => pick(at, cell[axis]), edge));
  return [corner(Math.min, 1), corner(Math.max, size)];
}

/**
 * @param {Element} svg @param {Frames} frames @param {SnakeFrames} snake @param {number} time
 * @param {{ follow: boolean, eaten?: Cell[] }} view `eaten` is for a board that is being edited, whose place is fixed.
 * @returns {Cell} The cell that is drawn at the origin.
 */
export function drawBoard(svg, frames, snake, time, { follow, eaten }) {
  const now = Math.min(time, snake.moves);
  const tailTime = now - snake.lengths[time] + 1;
  const [head, tail] = [headAt(snake, now), headAt(snake, tailTime)];

  // A wall that is too far lets a snake die two cells off the board.
  const [first, last] = extent(frames);
  const margin = Math.min(...first) < 0 || Math.max(...last) > frames.size + 1 ? 2 : 1;
  const cells = Math.min(frames.size + 2 * margin, follow ? 19 : Infinity);
  const [top, left] = head.cell.map((at) => Math.max(1 - margin, Math.min(at - 9, frames.size + margin + 1 - cells)));
  const isCropped = !follow && !eaten;
  const [y, x] = isCropped ? first.map((at) => Math.max(0, at - top)) : [0, 0];
  const [rows, columns] = isCropped
    ? [last[0] - top + 1 - y, last[1] - left + 1 - x].map((count) => Math.min(count, cells))
    : [cells, cells];
  const pixels = Math.max(Math.min(svg.clientWidth, svg.clientHeight || Infinity), 100);
  const letter = (Math.max(rows, columns) + 0.5) * Math.max(0.024, 11 / pixels);
  const gutter = letter * (0.62 * String(frames.size).length + 0.8);
  svg.setAttribute(
    "viewBox",
    `${x - 0.5 - gutter} ${y - 0.5 - letter * 1.5} ${columns + gutter + letter} ${rows + letter * 2}`,
  );

  /** @param {Cell} cell */
  const isSeen = ([row, column]) =>
    Math.min(row - top, column - left) >= 0 && Math.max(row - top, column - left) < cells;
  /** @param {string} name @param {Cell} cell */
  const place = (name, cell, heading = 0, scale = 1) =>
    isSeen(cell)
      ? symbol(name, `translate(${cell[1] - left} ${cell[0] - top}) rotate(${90 * heading}) scale(${scale})`)
      : "";
  /** Far corners are drawn just outside the window, where they are cut off. @param {number[]} cell */
  const point = ([row, column]) =>
    [column - left, row - top].map((at) => Math.max(-2, Math.min(at, cells + 1))).join(" ");

  let shapes = ground(frames, [top, left], cells, letter);
  const turn = snake.turns.find((when) => when > now);
  if (turn !== undefined) shapes += place("turn", headAt(snake, turn).cell);
  if (tailTime < now) {
    const bends = snake.bends.filter(([when]) => tailTime < when && when < now).map(([, row, column]) => [row, column]);
    const root = tail.cell.map((at, axis) => at + WAYS[tail.heading][axis] * 0.6);
    const band = `<path class="band" d="M${[root, ...bends, head.cell].map(point).join("L")}"/>`;
    shapes += `<svg x="-.5" y="-.5" width="${cells}" height="${cells}" viewBox="-.5 -.5 ${cells} ${cells}">${band}</svg>`;
    shapes += place("tail", tail.cell, tail.heading);
  }
  const covered = new Set([String(head.cell), String(tail.cell)]);
  for (let when = Math.max(tailTime + 1, now - 400); when < now; when++) {
    const part = headAt(snake, when);
    covered.add(String(part.cell));
    shapes += place("chevron", part.cell, part.heading);
  }
  const enlarged = Math.max(1, cells / 50);
  shapes += place("head", head.cell, head.heading, enlarged);
  /** Small, in a corner of a cell that the snake covers. @param {string} name @param {Cell} cell */
  const inCorner = (name, cell, side = 1, scale = 0.55) =>
    isSeen(cell)
      ? symbol(name, `translate(${cell[1] - left + 0.28 * side} ${cell[0] - top - 0.28}) scale(${scale})`)
      : "";
  // An apple that stays under the snake is often why two games differ.
  for (const [row, column, gone] of snake.apples) {
    if (gone > now)
      shapes += covered.has(String([row, column])) ? inCorner("covered", [row, column]) : place("apple", [row, column]);
  }
  for (const cell of eaten ?? []) shapes += (covered.has(String(cell)) ? inCorner : place)("eaten", cell);
  for (const [row, column, from, until, blocked] of snake.wrong_marks) {
    if (from <= now && now < until) shapes += place(blocked ? "leftover" : "unmarked", [row, column]);
  }
  if (snake.end && time >= snake.end[0]) {
    const [, row, column, sign] = snake.end;
    const hidesTheHead = sign !== "fatal" && String([row, column]) === String(head.cell);
    shapes += hidesTheHead
      ? inCorner(sign, head.cell, -1, Math.max(0.7, rows / 8))
      : place(sign, [row, column], 0, enlarged);
  }
  svg.innerHTML = shapes;
  return [top, left];
}
