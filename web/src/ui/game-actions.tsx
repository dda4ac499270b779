// What can be done with a game: run the solution on it, share it, and save it.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { picture } from "../checker/client.ts";
import { language, source } from "../draft.ts";
import { Job } from "../job.ts";
import { isRunnable } from "../language.ts";
import { linkTo } from "../route.ts";
import { lang, pick, tr } from "../words.ts";
import { CopyButton, Player } from "./parts.tsx";
import { Findings, Output, UseTheCommand, Verdict } from "./report.tsx";
import { Fault, Status } from "./status.tsx";

const job = new Job("run");

const FORMATS: Record<string, (game: string, drawn: (done: number, total: number) => void) => Promise<Blob>> = {
  txt: async (game) => new Blob([game], { type: "text/plain" }),
  png: (game, drawn) => picture(game, "png", lang.value, drawn),
  gif: (game, drawn) => picture(game, "gif", lang.value, drawn),
};

export function GameActions({
  game,
  isLegal,
  canAnimate,
  player,
}: {
  game: string;
  isLegal: boolean;
  canAnimate: boolean;
  /** The right game's replay. That of a run takes its place. */
  player?: string | null;
}): JSX.Element {
  const saving = useSignal<string | undefined>(undefined);
  const frames = useSignal([0, 0]);
  const fault = useSignal<string | undefined>(undefined);
  const lacksSolution = useSignal(false);
  useEffect(() => () => job.clear(), [game]);

  const save = async (format: string): Promise<void> => {
    saving.value = format;
    frames.value = [0, 0];
    fault.value = undefined;
    try {
      const href = URL.createObjectURL(await FORMATS[format](game, (done, total) => (frames.value = [done, total])));
      Object.assign(document.createElement("a"), { href, download: `game.${format}` }).click();
    } catch (error) {
      fault.value = String(error);
    }
    saving.value = undefined;
  };
  const run = (): void => {
    const runnable = source.value.trim() && language.value && isRunnable(language.value) ? language.value : undefined;
    lacksSolution.value = !runnable;
    if (runnable) void job.start({ language: runnable, source: source.value, game });
  };
  const shown = job.shown.value && pick(job.shown.value);
  const replay = shown?.player ?? player;

  return (
    <>
      {shown && <Verdict shown={shown} />}
      {replay && <Player html={replay} />}
      <div class="bar">
        <button id="run" class="primary" disabled={!isLegal} onClick={run}>
          {tr("Run my solution", "내 풀이 실행")}
        </button>
        <CopyButton id="share" label={tr("Copy a link", "링크 복사")} text={linkTo(game)} />
        <span class="group" role="group" aria-label={tr("Save", "저장")}>
          {Object.keys(FORMATS).map((format) => (
            <button
              key={format}
              id={`save-${format}`}
              disabled={saving.value === format || (format === "gif" && !canAnimate)}
              onClick={() => save(format)}
            >
              ↓ {format.toUpperCase()}
            </button>
          ))}
        </span>
      </div>
      {lacksSolution.value && (
        <p class="note" role="alert">
          {tr(
            "There is no solution in Python, C, C++ or JavaScript to run.",
            "실행할 Python, C, C++, JavaScript 풀이가 없습니다.",
          )}{" "}
          <a href="#check">{tr("Paste one first.", "먼저 풀이를 붙여 넣으세요.")}</a>
        </p>
      )}
      {saving.value === "gif" && (
        <p class="hint" id="drawing">
          {tr("Drawing the GIF", "GIF를 만드는 중")} {frames.value.join(" / ")}
          <progress aria-label="GIF" value={frames.value[0]} max={frames.value[1] || 1} />
        </p>
      )}
      {fault.value && <Fault cause={fault.value} />}
      <Status job={job} />
      {shown && (
        <>
          <Findings shown={shown} />
          {shown.verdict === null && <UseTheCommand />}
        </>
      )}
      {shown && <Output shown={shown} />}
    </>
  );
}
