// How far a job has come, with a button to cancel it, or why it could not be done.
import type { JSX } from "preact";
import type { Job, Stage } from "../job.ts";
import { OldBrowser, downloading } from "../running/download.ts";
import { megabytes, tr } from "../words.ts";

/** What is being done, and the count that goes with it. */
function words(stage: Stage): [string, string?] {
  switch (stage.stage) {
    case "loading":
      return [tr("Loading the checker", "채점기를 불러오는 중")];
    case "downloading":
      return [
        tr(`Downloading ${stage.name}, once`, `${stage.name} 내려받는 중 (처음 한 번만)`),
        `${megabytes(stage.done)} / ${megabytes(stage.total)} MB`,
      ];
    case "starting":
      return [tr(`Starting ${stage.name}`, `${stage.name} 준비 중`)];
    case "compiling":
      return [tr("Compiling", "컴파일 중")];
    case "playing":
      return [
        tr("Running test cases", "테스트 케이스 실행 중"),
        stage.total ? `${stage.done} / ${stage.total}` : String(stage.done),
      ];
    case "sanitizing":
      return [
        tr(
          `It has passed ${stage.passed} test cases. Looking for undefined behaviour`,
          `테스트 케이스 ${stage.passed}개를 통과했습니다. 정의되지 않은 동작 검사 중`,
        ),
      ];
    case "diagnosing":
      return [
        tr("It failed. Looking for the cause", "반례를 찾았습니다. 원인 분석 중"),
        tr(`${stage.done} runs`, `${stage.done}번 실행`),
      ];
    case "searching":
      return [
        tr("Looking for the line to change", "고칠 줄을 찾는 중"),
        tr(`${stage.done} edits tried`, `${stage.done}가지 시도`),
      ];
  }
}

const Note = ({ text }: { text: string }): JSX.Element => (
  <p class="note" role="status">
    {text}
  </p>
);

export function Status({ job }: { job: Job<"check"> | Job<"run"> }): JSX.Element | null {
  const own = job.stage.value;
  const stage: Stage | undefined = own?.stage === "starting" && downloading.value ? downloading.value : own;
  if (job.fault.value instanceof OldBrowser)
    return (
      <Note
        text={tr(
          "This browser is too old to run this language. An iPhone needs iOS 16.4 or later.",
          "이 브라우저는 오래되어 이 언어를 실행할 수 없습니다. iPhone은 iOS 16.4 이상이 필요합니다.",
        )}
      />
    );
  if (job.fault.value) return <Fault cause={String(job.fault.value)} />;
  if (job.isCancelled.value)
    return (
      <Note
        text={
          job.shown.value
            ? tr("The search for a fix was cancelled.", "고칠 줄 찾기를 취소했습니다.")
            : tr("Cancelled. Nothing was judged.", "취소했습니다. 채점 결과는 없습니다.")
        }
      />
    );
  if (!stage) return null;
  const [what, count] = words(stage);
  const share = "total" in stage && stage.total ? stage.done / stage.total : undefined;
  return (
    <div class="card status">
      <p>
        <b role="status">{what}</b> <span class="hint">{count}</span>
      </p>
      <progress key={share === undefined} aria-label={what} value={share} />
      <button id="cancel" onClick={job.cancel}>
        {tr("Cancel", "취소")}
      </button>
    </div>
  );
}

/** One that has begun before any check. */
export const EarlyDownload = (): JSX.Element | null =>
  downloading.value ? (
    <p class="hint" id="early-download">
      {words(downloading.value).join(" · ")}
    </p>
  ) : null;

export function Fault({ cause }: { cause: string }): JSX.Element {
  return (
    <div class="card fault" role="alert">
      <h3>
        {tr(
          "The site could not do this. It is no fault of your input.",
          "사이트 문제로 처리하지 못했습니다. 코드나 입력 때문은 아닙니다.",
        )}
      </h3>
      <p>
        {tr(
          "If you are offline, connect and try again. Otherwise reload the page.",
          "오프라인이라면 인터넷에 연결한 뒤 다시 해 보세요. 아니라면 페이지를 새로 고쳐 보세요.",
        )}
      </p>
      <pre>{cause}</pre>
    </div>
  );
}
