import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic as Lint, lintGutter, setDiagnostics } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import { Compartment, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Diagnostic, SourcePlace } from "../../../compiler/diagnostic.ts";
import { type Annotations, annotate } from "./annotations.ts";
import { LOOK } from "./look.ts";

export interface EditorProps {
  /** It is for one file: give it that as its key. */
  file: string;
  text: string;
  /** With it, the changes against this text are shown. */
  original?: string;
  /** Those of other files are passed over. */
  diagnostics: readonly Diagnostic[];
  annotations?: Annotations;
  /** Each new object scrolls there; with a column, it takes the cursor there too. */
  reveal?: Pick<SourcePlace, "line"> & Partial<SourcePlace>;
  onChange(text: string): void;
  onRun(): void;
}

const [DIFF, ANNOTATIONS] = [new Compartment(), new Compartment()];

/** The text may have changed since the place was found. */
function positionOf(doc: Text, line: number, column = 1): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

function lintsOf({ state }: EditorView, file: string, diagnostics: readonly Diagnostic[]): Lint[] {
  return diagnostics.flatMap(({ place, severity, message }) => {
    if (place?.file !== file) return [];
    const from = positionOf(state.doc, place.line, place.column);
    return { from, to: state.wordAt(from)?.to ?? from, severity, message };
  });
}

export default function CodeMirror(props: EditorProps): ReactElement {
  const { file, text, original, diagnostics, annotations, reveal } = props;
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const onChange = useEffectEvent(props.onChange);
  const onRun = useEffectEvent(props.onRun);
  const present = useEffectEvent(() => props);

  useEffect(() => {
    const element = host.current as HTMLDivElement;
    // The page's policy allows no style element, and only in a shadow root does it do without.
    const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    const run = (): boolean => {
      onRun();
      return true;
    };
    const editor = new EditorView({
      root,
      parent: root,
      doc: present().text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        LOOK,
        DIFF.of([]),
        ANNOTATIONS.of([]),
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Mod-s", run },
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
        ]),
        EditorView.contentAttributes.of({
          "aria-label": `Text of ${present().file}`,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          const isTyped = transactions.some(
            (one) => one.docChanged && !one.annotation(Transaction.remote),
          );
          if (isTyped) onChange(state.doc.toString());
        }),
      ],
    });
    setView(editor);
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    if (!view || view.state.doc.toString() === text) return;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    const selection = { anchor: Math.min(view.state.selection.main.head, text.length) };
    view.dispatch({ changes, selection, annotations: Transaction.remote.of(true) });
  }, [view, text]);

  useEffect(() => {
    const options = { mergeControls: false, collapseUnchanged: { margin: 2 } };
    const diff = original === undefined ? [] : unifiedMergeView({ original, ...options });
    view?.dispatch({ effects: DIFF.reconfigure(diff) });
  }, [view, original]);

  useEffect(() => {
    view?.dispatch({ effects: ANNOTATIONS.reconfigure(annotations ? annotate(annotations) : []) });
  }, [view, annotations]);

  useEffect(() => {
    view?.dispatch(setDiagnostics(view.state, lintsOf(view, file, diagnostics)));
  }, [view, file, diagnostics]);

  useEffect(() => {
    if (!view || !reveal) return;
    const anchor = positionOf(view.state.doc, reveal.line, reveal.column);
    view.dispatch({ effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    if (reveal.column === undefined) return;
    view.dispatch({ selection: { anchor } });
    view.focus();
  }, [view, reveal]);

  // From outside, the shadow root hides that a key was typed into a text.
  // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys from the page's shortcuts
  return <div ref={host} className="code-editor" onKeyDown={(event) => event.stopPropagation()} />;
}
