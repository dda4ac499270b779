// A result, as the checker has worded it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Shown } from "../checker/protocol.ts";
import { linkTo } from "../route.ts";
import { tr } from "../words.ts";
import { Player, Prose, SectionText } from "./parts.tsx";

export function Verdict({ shown }: { shown: Shown }): JSX.Element {
  const [style, sign] =
    shown.verdict === null ? ["unsure", "?"] : shown.verdict === "accepted" ? ["right", "✓"] : ["wrong", "✕"];
  return (
    <div
      class={`verdict ${style}`}
      data-verdict={shown.verdict ?? "none"}
      data-mistakes={shown.mistakes.join(" ")}
      role="status"
    >
      <span aria-hidden="true">{sign}</span>
      <h2>{shown.title}</h2>
      <p>
        <Prose text={shown.lead} />
      </p>
    </div>
  );
}

export function Findings({ shown }: { shown: Shown }): JSX.Element {
  return (
    <>
      {shown.findings.map((section) => (
        <SectionText
          key={section.title}
          section={section}
          style={section.paragraphs.length + section.quoted.length ? "finding" : "remark"}
        />
      ))}
      {shown.warnings.map((section) => (
        <SectionText key={section.title} section={section} style="finding warning" />
      ))}
    </>
  );
}

export function Output({ shown }: { shown: Shown }): JSX.Element {
  const orNothing = (lines: string[]): string[] => (lines.length > 0 ? lines : [tr("(nothing)", "(출력 없음)")]);
  return (
    <div class="output">
      {shown.output.map((section) => (
        <SectionText key={section.title} section={{ ...section, quoted: orNothing(section.quoted) }} style="" />
      ))}
    </div>
  );
}

export function UseTheCommand(): JSX.Element {
  return (
    <p class="note command">
      <Prose
        text={tr(
          "For the full check, install the `baem` command and run `baem check FILE`. It uses the compiler on your own computer.",
          "모든 테스트 케이스로 채점하려면 `baem` 명령을 설치하고 `baem check 파일`을 실행하세요. 내 컴퓨터의 컴파일러로 채점합니다.",
        )}
      />{" "}
      <a href="#install">{tr("How to install it", "설치 방법")}</a>
    </p>
  );
}

/** The boards stand under the verdict, so that both are seen at once. `top` and the children go around the findings. */
export function Report({
  shown,
  top,
  children,
  hints,
}: {
  shown: Shown;
  top?: ComponentChildren;
  children?: ComponentChildren;
  hints?: ComponentChildren;
}): JSX.Element {
  const verdict = useRef<HTMLDivElement>(null);
  // On a phone the report is below the editor.
  useEffect(() => {
    const { top = 0 } = verdict.current?.getBoundingClientRect() ?? {};
    if (top < 0 || top > innerHeight / 4) verdict.current?.scrollIntoView();
  }, []);
  return (
    <div class="report" ref={verdict}>
      <Verdict shown={shown} />
      {shown.player && <Player html={shown.player} />}
      <div class="advice">
        {top}
        <Findings shown={shown} />
        {shown.verdict === null && <UseTheCommand />}
        {children}
      </div>
      {hints}
      {shown.game && (
        <p>
          <a href={linkTo(shown.game)}>
            {tr("Open this game, to share it or to run it again", "이 입력 열기 (공유하거나 다시 실행할 수 있습니다)")}
          </a>
        </p>
      )}
      <Output shown={shown} />
    </div>
  );
}
