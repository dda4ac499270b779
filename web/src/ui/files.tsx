// Opening a file of the user's, by a button or by dropping it.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { textOf } from "../checker/client.ts";
import { tr } from "../words.ts";

const MOST_BYTES = 2_000_000;

/** While it is shown, a file that is dropped anywhere on the page is opened too. */
export function OpenFile({ onOpen }: { onOpen: (text: string, name: string) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const refusal = useSignal<(() => string) | undefined>(undefined);
  const open = async (file?: File): Promise<void> => {
    if (!file) return;
    const { name } = file;
    try {
      const text = file.size > MOST_BYTES ? undefined : await textOf(file);
      if (text === undefined)
        refusal.value = () => tr(`${name} is larger than 2 MB.`, `${name}: 2 MB보다 큰 파일은 열 수 없습니다.`);
      else if (text.includes("\0"))
        refusal.value = () => tr(`${name} is not a text file.`, `${name}: 텍스트 파일이 아닙니다.`);
      else refusal.value = void onOpen(text, name);
    } catch (error) {
      refusal.value = () => tr(`${name} could not be read: ${error}`, `${name}: 파일을 읽지 못했습니다. ${error}`);
    }
  };
  useEffect(() => {
    const controller = new AbortController();
    for (const name of ["dragover", "drop"] as const) {
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          if (name === "drop") void open(event.dataTransfer.files[0]);
        },
        controller,
      );
    }
    return () => controller.abort();
  }, []);
  return (
    <>
      <button onClick={() => input.current?.click()}>{tr("Open a file", "파일 열기")}</button>
      <input
        type="file"
        hidden
        ref={input}
        onChange={({ currentTarget }) => open(currentTarget.files?.[0]).then(() => (currentTarget.value = ""))}
      />
      {refusal.value && (
        <p class="note" role="alert">
          {refusal.value()}
        </p>
      )}
    </>
  );
}
