// The editor in the page's colours. Custom properties reach into its shadow root.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { verilog } from "@codemirror/legacy-modes/mode/verilog";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const wash = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const TOKENS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--paint-select)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.number, tags.string], color: "var(--paint-y)" },
  { tag: [tags.meta, tags.definition(tags.variableName)], color: "var(--paint-x)" },
]);

const PANEL = { background: "var(--unit)", color: "var(--text)", borderColor: "var(--line)" };

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "0.9rem", background: "var(--canvas)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text)", padding: "0" },
  ".cm-gutters": { ...PANEL, color: "var(--muted)" },
  ".cm-panels, .cm-tooltip": PANEL,
  ".cm-textfield, .cm-button": { ...PANEL, background: "var(--canvas)", fontSize: "inherit" },
  ".cm-panel.cm-search label": { fontSize: "inherit" },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".cm-searchMatch": { background: wash("live", 35) },
  // Its own marks are images in data addresses, which the page's policy does not allow.
  ".cm-lint-marker": {
    content: "normal",
    width: "0.7em",
    height: "0.7em",
    marginTop: "0.2em",
    borderRadius: "50%",
  },
  ".cm-lint-marker-error": { background: "var(--wrong)" },
  ".cm-lint-marker-warning": { background: "var(--live)", borderRadius: "0" },
  ".cm-lintRange-error": {
    background: wash("wrong", 18),
    textDecoration: "underline wavy var(--wrong)",
  },
  ".cm-lintRange-warning": {
    background: wash("live", 18),
    textDecoration: "underline wavy var(--live)",
  },
  "&.cm-merge-b .cm-changedLine": { background: wash("right", 12) },
  "&.cm-merge-b .cm-changedText": { background: wash("right", 25) },
  ".cm-deletedChunk": { background: wash("wrong", 12) },
  "&.cm-merge-b .cm-deletedText, .cm-deletedChunk .cm-deletedText": {
    background: wash("wrong", 25),
  },
  "&.cm-merge-b .cm-collapsedLines": { background: "var(--page)", color: "var(--muted)" },
  ".cm-collapsedLines::before, .cm-collapsedLines::after": { display: "none" },
  ".branch": { background: "var(--live-wash)", boxShadow: "inset 4px 0 var(--live)" },
  ".values": { marginLeft: "1rem", userSelect: "none" },
  ".value": {
    marginRight: "0.35rem",
    padding: "0 0.25rem",
    borderRadius: "3px",
    background: "var(--page)",
    color: "var(--muted)",
    cursor: "pointer",
  },
  ".value.changed": { background: "var(--live-fill)", color: "var(--text)" },
});

export const LOOK: Extension = [StreamLanguage.define(verilog), syntaxHighlighting(TOKENS), THEME];
