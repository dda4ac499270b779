// Making a game by hand. The checker applies each change, so the game is always legal.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { drawBoard } from "../../../src/view/page/board.js";
import { ask } from "../checker/client.ts";
import type { Both, Change, Made } from "../checker/protocol.ts";
import { linkTo } from "../route.ts";
import { drafted, isText } from "../stored.ts";
import { pick, tr } from "../words.ts";
import { GameActions } from "./game-actions.tsx";
import { OtherDrafts } from "./other-drafts.tsx";
import { CopyButton } from "./parts.tsx";
import { Fault } from "./status.tsx";

interface Draft {
  game: string;
  second: number | null;
}

const EMPTY: Draft = { game: "6\n0\n1\n6 D\n", second: 0 };
/** Clockwise from the right, as the checker counts them. */
const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
/** A board that is larger is shown around the head, so that its cells can still be hit. */
const LARGEST_WHOLE = 25;

const MOST_UNDONE = 200;

const isDraft = (value: unknown): boolean => isText((value as Draft | null)?.game);
const draft = drafted<Draft>("made", EMPTY, isDraft);
const earlier = drafted<Draft[]>("made-earlier", [], (value) => Array.isArray(value) && value.every(isDraft));
const made = signal<Both<Made> | undefined>(undefined);
const fault = signal<string | undefined>(undefined);
let queue = Promise.resolve();

const isSliding = (change: Change | null): boolean => change instanceof Object && "second" in change;

/** Keys come faster than answers, so each step waits for the one before. */
function update(step: () => { from: Draft; change?: Change; isUndo?: boolean }): void {
  queue = queue.then(async () => {
    const { from, change = null, isUndo } = step();
    try {
      made.value = await ask("make", { ...from, change });
      fault.value = undefined;
    } catch (error) {
      fault.value = String(error);
      return;
    }
    const { game, second } = made.value.en;
    if (isUndo) earlier.value = earlier.value.slice(0, -1);
    else if (game !== draft.value.game || (second !== draft.value.second && !isSliding(change)))
      earlier.value = [...earlier.value.slice(1 - MOST_UNDONE), draft.value];
    draft.value = { game, second };
  });
}

const apply = (change?: Change): void => update(() => ({ from: draft.value, change }));
const undo = (): void => update(() => ({ from: earlier.value.at(-1) ?? draft.value, isUndo: true }));

export function startFrom(game: string): void {
  draft.setAside();
  update(() => ({ from: { game, second: null } }));
}

function onKey(event: KeyboardEvent): void {
  const { code, ctrlKey, metaKey, altKey } = event;
  const { target } = event;
  // Leaving the box makes its number count before the snake moves.
  if (target instanceof HTMLInputElement && target.id === "size" && [...ARROWS, "Enter"].includes(event.key))
    target.blur();
  else if (altKey || (target instanceof Element && target.matches("input, select, pre"))) return;
  if (code === "KeyZ" || code === "Backspace") undo();
  else if (ctrlKey || metaKey) return;
  else if (ARROWS.includes(event.key)) apply({ steer: ARROWS.indexOf(event.key) });
  else if (code === "KeyA") apply("apple-ahead");
  else return;
  event.preventDefault();
}

export function Make(): JSX.Element {
  useEffect(() => {
    apply();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  if (!made.value)
    return (
      <section>
        {fault.value ? <Fault cause={fault.value} /> : <progress aria-label={tr("Loading", "불러오는 중")} />}
      </section>
    );
  const { game, size, second, answer, captions, ending, frames, eaten, note } = pick(made.value);
  const ways = [
    ["→", tr("Move right", "오른쪽으로")],
    ["↓", tr("Move down", "아래로")],
    ["←", tr("Move left", "왼쪽으로")],
    ["↑", tr("Move up", "위로")],
  ];

  return (
    <>
      <section class="maker" aria-label={tr("The board", "보드")}>
        <div class="bar">
          <label>
            N{" "}
            <input
              id="size"
              type="number"
              min={2}
              max={100}
              value={size}
              onChange={({ currentTarget }) => apply({ size: whole(currentTarget.value) })}
            />
          </label>
          <button id="undo" aria-disabled={earlier.value.length === 0} onClick={undo}>
            {tr("Undo", "되돌리기")}
          </button>
          <button id="clear" onClick={() => update(() => ({ from: { game: `${size} 0 1 ${size} D`, second: 0 } }))}>
            {tr("Clear", "모두 지우기")}
          </button>
          <OtherDrafts draft={draft} textOf={({ game }) => game} onOpen={(from) => update(() => ({ from }))} />
        </div>
        <div class="field">
          <Board frames={frames} eaten={eaten} />
          <div>
            <div class="pad">
              {ways.map(([arrow, label], way) => (
                <button key={arrow} id={`steer-${way}`} aria-label={label} onClick={() => apply({ steer: way })}>
                  {arrow}
                </button>
              ))}
              <button
                id="apple-ahead"
                aria-label={tr("An apple on the cell ahead", "바로 앞 칸에 사과 놓기")}
                onClick={() => apply("apple-ahead")}
              >
                ★
              </button>
            </div>
            <div role="status" class="captions">
              <p>
                <b>{captions[0]}</b>
              </p>
              <p class="hint">{captions[1]}</p>
              {note && <p class="note">{note}</p>}
            </div>
          </div>
        </div>
        <div class="bar">
          <button
            id="step-back"
            disabled={second === 0}
            onClick={() =>
              update(() => ({ from: draft.value, change: { second: Math.max(0, (draft.value.second ?? 0) - 1) } }))
            }
          >
            ‹ {tr("Step back", "1초 전")}
          </button>
          <input
            id="made-second"
            type="range"
            max={answer}
            value={second}
            aria-label={tr("Second", "시각(초)")}
            onInput={({ currentTarget }) => apply({ second: Number(currentTarget.value) })}
            onPointerUp={({ currentTarget }) => currentTarget.blur()}
          />
        </div>
        <p class="hint">
          {tr(
            "Click a cell to add or remove an apple, and steer with the arrows. ★ or A puts an apple ahead, and Z undoes. An eaten apple is drawn as ☆.",
            "칸을 누르면 사과를 놓거나 치웁니다. 방향키로 뱀을 움직이고, ★이나 A로 바로 앞에 사과를 놓고, Z로 되돌립니다. 이미 먹은 사과는 ☆로 표시됩니다.",
          )}
        </p>
        <AppleForm />
        {fault.value && <Fault cause={fault.value} />}
      </section>
      <section class="result" aria-label={tr("Result", "결과")}>
        <div class="bar">
          <h2 class="answer">
            {tr("Answer", "정답")} <b id="answer">{answer}</b>
          </h2>
          <a href={linkTo(game)}>{tr("Replay it", "재생하기")}</a>
        </div>
        <p class="hint">{tr(`How it ends: ${ending}`, `게임 종료: ${ending}`)}</p>
        <div class="bar">
          <h3>{tr("The game's input", "입력")}</h3>
          <CopyButton id="copy-made" label={tr("Copy", "복사")} text={game} />
        </div>
        <pre id="made" tabIndex={0}>
          {game}
        </pre>
        <GameActions game={game} isLegal canAnimate />
      </section>
    </>
  );
}

/** Anything else becomes 0, which the checker refuses in its own words. */
const whole = (text: unknown): number => (/^\d{1,6}$/.test(String(text)) ? Number(text) : 0);

function Board({ frames, eaten }: Pick<Made, "frames" | "eaten">): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const corner = useRef<Cell>([0, 0]);
  useLayoutEffect(() => {
    if (svg.current)
      corner.current = drawBoard(svg.current, frames, frames.snakes[0], 0, {
        follow: frames.size > LARGEST_WHOLE,
        eaten,
      });
  }, [frames]);
  const onClick = ({ clientX, clientY }: MouseEvent): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    apply({ apple: [corner.current[0] + Math.round(y), corner.current[1] + Math.round(x)] });
  };
  return <svg class="board" ref={svg} role="img" aria-label={tr("The board", "보드")} onClick={onClick} />;
}

/** For the keyboard, and for cells that are out of view. */
function AppleForm(): JSX.Element {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const values = new FormData(event.currentTarget as HTMLFormElement);
    apply({ apple: [whole(values.get("row")), whole(values.get("column"))] });
  };
  return (
    <form class="bar" onSubmit={submit}>
      <label>
        {tr("Row", "행")} <input name="row" type="number" />
      </label>
      <label>
        {tr("Column", "열")} <input name="column" type="number" />
      </label>
      <button>{tr("Add or remove an apple", "사과 놓기/치우기")}</button>
    </form>
  );
}
