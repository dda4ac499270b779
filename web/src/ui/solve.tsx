// A pasted or linked game, with its answer and its replay.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import example from "../../../examples/game.txt?raw";
import { ask } from "../checker/client.ts";
import type { Games } from "../checker/protocol.ts";
import { linkedGame, route, withLinksOpened } from "../route.ts";
import { drafted, isText } from "../stored.ts";
import { pick, tr } from "../words.ts";
import { OpenFile } from "./files.tsx";
import { GameActions } from "./game-actions.tsx";
import { startFrom } from "./make.tsx";
import { OtherDrafts } from "./other-drafts.tsx";
import { Prose, SectionText, useAnswer } from "./parts.tsx";
import { Fault } from "./status.tsx";

const pasted = drafted("pasted", "", isText);

export function Solve(): JSX.Element {
  const choice = useSignal({ text: "", index: 0 });
  // A link's game is shown without touching the draft, until the student changes it.
  const isLinked = route.value[0] === "game";
  const text = isLinked ? linkedGame(route.value) : pasted.value;
  const chosen = choice.value.text === text ? choice.value.index : 0;
  const { value, fault } = useAnswer(
    async () => (text?.trim() ? ask("solve", { text: withLinksOpened(text), index: chosen }) : undefined),
    [text, chosen],
  ).value;
  const solved = value && pick(value);
  const games = solved && "games" in solved ? solved.games : undefined;
  const change = (changed: string): void => {
    if (isLinked) pasted.setAside();
    pasted.value = changed;
    if (isLinked) location.hash = "#solve";
  };

  return (
    <>
      <section class="work">
        <div class="bar">
          <h2>
            <label for="pasted">{tr("A game, or a whole post", "입력 또는 블로그 글 전체")}</label>
          </h2>
          <OpenFile onOpen={change} />
          <OtherDrafts draft={pasted} textOf={String} onOpen={change} />
        </div>
        <textarea
          id="pasted"
          spellcheck={false}
          value={isLinked ? (games?.game ?? text ?? "") : text}
          onInput={({ currentTarget }) => change(currentTarget.value)}
          placeholder={tr("Paste it here.", "여기에 붙여 넣으세요.")}
        />
      </section>
      <section class={isLinked ? "result linked" : "result"} aria-label={tr("Result", "결과")}>
        {fault && <Fault cause={fault} />}
        {text === undefined && (
          <p class="note" role="alert">
            {tr(
              "This link is damaged, or was made by a later version of the site.",
              "링크가 손상되었거나, 더 새로운 버전의 사이트에서 만든 링크입니다.",
            )}
          </p>
        )}
        {solved && "refused" in solved && (
          <div role="alert">
            <SectionText section={solved.refused} style="finding refusal" />
          </div>
        )}
        {games && (
          <Answers games={games} chosen={chosen} onChoose={(index) => (choice.value = { text: text ?? "", index })} />
        )}
        {text?.trim() === "" && (
          <div class="welcome">
            <h2>{tr("The right answer to any game", "어떤 입력이든 정답을 알려 드립니다")}</h2>
            <p class="lead">
              {tr(
                "Paste a test case to see its answer and to replay it. A post with several cases and text between them works too.",
                "테스트 케이스를 붙여 넣으면 정답과 진행 과정을 보여 줍니다. 반례 여러 개와 설명이 섞인 글을 통째로 붙여 넣어도 됩니다.",
              )}
            </p>
            <p>
              <button id="example" class="primary" onClick={() => change(example)}>
                {tr("Try an example", "예시로 해 보기")}
              </button>
            </p>
          </div>
        )}
      </section>
    </>
  );
}

function Answers({
  games,
  chosen,
  onChoose,
}: {
  games: Games;
  chosen: number;
  onChoose: (index: number) => void;
}): JSX.Element {
  const { answers, game, is_legal: isLegal, player } = games;
  return (
    <>
      <div class="bar">
        <h2 class="answer" aria-live="polite">
          {tr("Answer", "정답")} <b id="answer">{answers[chosen]}</b>
        </h2>
        {isLegal && (
          <a href="#make" id="edit" onClick={() => startFrom(game)}>
            {tr("Change this game", "이 입력 편집하기")}
          </a>
        )}
      </div>
      {answers.length > 1 && (
        <div class="bar games" role="group" aria-label={tr("The games in the text", "글에 있는 입력들")}>
          {answers.map((answer, index) => (
            <button key={index} aria-pressed={index === chosen} onClick={() => onChoose(index)}>
              {tr(`Game ${index + 1}: ${answer}`, `입력 ${index + 1} (정답 ${answer})`)}
            </button>
          ))}
        </div>
      )}
      {games.notes.map((note) => (
        <p key={note} class="note">
          <Prose text={note} />
        </p>
      ))}
      <GameActions game={game} isLegal={isLegal} canAnimate={player !== null} player={player} />
    </>
  );
}
