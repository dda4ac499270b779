// Small parts that several views use.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { startPlayer } from "../../../src/view/page/player.js";
import type { Section } from "../checker/protocol.ts";
import { tr } from "../words.ts";

/** The checker puts code between backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function SectionText({ section, style }: { section: Section; style: string }): JSX.Element {
  return (
    <section class={style}>
      <h3>{section.title}</h3>
      {section.quoted.length > 0 && <pre tabIndex={0}>{section.quoted.join("\n")}</pre>}
      {section.paragraphs.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
    </section>
  );
}

/** The same player as in the command's pages. Its HTML comes from the same template, which escapes all text. */
export function Player({ html }: { html: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const player = useRef<ReturnType<typeof startPlayer>>(null);
  useLayoutEffect(() => {
    const controller = new AbortController();
    if (holder.current) {
      const earlier = player.current;
      holder.current.innerHTML = html;
      player.current = startPlayer(holder.current.firstElementChild as HTMLElement, controller.signal);
      if (earlier) player.current.takeOver(earlier);
    }
    return () => controller.abort();
  }, [html]);
  return <div ref={holder} />;
}

/** Where the clipboard is refused, the text is shown for copying by hand. */
export function CopyButton({
  id,
  label,
  text,
  style,
}: {
  id: string;
  label: string;
  text: string;
  style?: string;
}): JSX.Element {
  const outcome = useSignal<{ text: string; isCopied: boolean } | undefined>(undefined);
  const isCopied = outcome.value?.text === text ? outcome.value.isCopied : undefined;
  const copy = async (): Promise<void> => {
    const written = navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    outcome.value = { text, isCopied: (await written) ?? false };
  };
  return (
    <>
      <button id={id} class={style} onClick={copy} aria-live="polite">
        {isCopied ? tr("Copied ✓", "복사됨 ✓") : label}
      </button>
      {isCopied === false && <pre class="by-hand">{text}</pre>}
    </>
  );
}

export interface Answer<T> {
  value?: T;
  fault?: string;
}

/** The answer to the latest question. The one before stays until it comes. */
export function useAnswer<T>(question: () => Promise<T>, inputs: unknown[]): Signal<Answer<T>> {
  const answer = useSignal<Answer<T>>({});
  useEffect(() => {
    let isLatest = true;
    const settle = (settled: Answer<T>): unknown => isLatest && (answer.value = settled);
    question().then(
      (value) => settle({ value }),
      (error) => settle({ fault: String(error) }),
    );
    return () => void (isLatest = false);
  }, inputs);
  return answer;
}
