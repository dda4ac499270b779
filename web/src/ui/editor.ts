// The code editor. It outlives the views, so that its history does too.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Line, type Range } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  WidgetType,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { chosenLanguage, language, source } from "../draft.ts";
import type { Language } from "../language.ts";
import { tr } from "../words.ts";

const cpp = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cppLanguage;
const MODES: Record<Language, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  c: cpp,
  cpp,
  other: async () => [],
};
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--head)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: tags.comment, color: "var(--faint)" },
]);
const [mode, words, marks] = [new Compartment(), new Compartment(), new Compartment()];

export const editor = new EditorView({
  doc: source.value,
  extensions: [
    lineNumbers(),
    history(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
    indentOnInput(),
    indentUnit.of("    "),
    bracketMatching(),
    syntaxHighlighting(COLOURS),
    // The view around the editor takes Ctrl-Enter, and any file that is dropped.
    keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    EditorView.updateListener.of(({ docChanged, changes, state, startState }) => {
      if (!docChanged) return;
      source.value = state.doc.toString();
      // A language that was chosen for one solution does not hold for another that is pasted over it.
      changes.iterChangedRanges((from, to) => {
        if (from === 0 && to > 0 && to === startState.doc.length) chosenLanguage.value = "auto";
      });
    }),
    // A mark is of the text that was checked, and could lie outside any other.
    EditorState.transactionExtender.of(({ docChanged }) => (docChanged ? { effects: marks.reconfigure([]) } : null)),
    mode.of([]),
    words.of([]),
    marks.of([]),
  ],
});

effect(() => {
  const wanted = language.value ?? "other";
  // Without its colours the editor works all the same.
  MODES[wanted]().then(
    (loaded) => wanted === (language.value ?? "other") && editor.dispatch({ effects: mode.reconfigure(loaded) }),
    () => undefined,
  );
});

effect(() => {
  const label = EditorView.contentAttributes.of({
    "aria-label": tr("Your solution", "내 풀이"),
    "aria-describedby": "editor-keys",
    tabindex: "0",
  });
  editor.dispatch({
    effects: words.reconfigure([
      label,
      placeholder(
        tr("Paste your solution here, or drop its file.", "풀이를 여기에 붙여 넣거나 파일을 끌어다 놓으세요."),
      ),
    ]),
  });
});

/** As one step that Ctrl-Z undoes. */
export function replaceSource(text: string): void {
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert: text },
    annotations: isolateHistory.of("full"),
  });
}

/** A row between two lines, where something is missing. */
class Gap extends WidgetType {
  constructor(private readonly label: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "gap", textContent: this.label });
  }
}

/** Marks those lines, counted from 1, and the gaps after others. It brings the first into view without moving the page. */
export function markLines(numbers: number[], style: "to-fix" | "fixed", gaps: number[] = [], label = ""): void {
  const { doc } = editor.state;
  const line = (number: number): Line => doc.line(Math.min(number, doc.lines));
  const gap = (after: number): Range<Decoration> =>
    Decoration.widget({ widget: new Gap(label), block: true, side: after === 0 ? -1 : 1 }).range(
      after === 0 ? 0 : line(after).to,
    );
  const ranges = [
    ...numbers.map((number) => Decoration.line({ class: style }).range(line(number).from)),
    ...gaps.map(gap),
  ];
  editor.dispatch({ effects: marks.reconfigure(EditorView.decorations.of(Decoration.set(ranges, true))) });
  const first = Math.min(...ranges.map(({ from }) => from));
  if (ranges.length > 0) editor.scrollDOM.scrollTop = editor.lineBlockAt(first).top - editor.scrollDOM.clientHeight / 2;
}
