import { type ReactElement, useEffect, useId, useRef } from "react";
import type { Frame } from "../../engine/frame.ts";
import { type Instance, signalInScope } from "../../engine/hierarchy.ts";
import { elementsOf } from "../../engine/signals.ts";
import { shorten } from "../../math/format-number.ts";
import { defaultFormat, valueText } from "../debugger/format-value.ts";
import { identifiersIn, type Token } from "../debugger/source-files.ts";

/** A longer array is a memory, and would bury the line. */
const MOST_ELEMENTS = 4;

interface Props {
  lines: Token[][];
  frame: Frame;
  instance: Instance | undefined;
  chosen: number | undefined;
  onChoose(line: number): void;
  /** The lines to mark, once they are no secret. */
  faulty: readonly number[];
}

export function textOf(tokens: Token[]): string {
  return tokens
    .map(([text]) => text)
    .join("")
    .trim();
}

function liveValues(tokens: Token[], frame: Frame, instance: Instance): string[] {
  return identifiersIn(tokens).flatMap((name) => {
    const signal = name === "clk_i" ? undefined : signalInScope(frame.run.circuit, instance, name);
    const parts = signal ? elementsOf(signal) : [];
    if (parts.length === 0 || parts.length > MOST_ELEMENTS) return [];
    const texts = parts.map((part) => valueText(frame, part, defaultFormat(part, "dec")));
    return `${name} = ${texts.map((text) => shorten(text, 14)).join(", ")}`;
  });
}

/** A highlighted file in which one line of code can be chosen, by pointer or with the arrow keys. */
export function SourceLines({
  lines,
  frame,
  instance,
  chosen,
  onChoose,
  faulty,
}: Props): ReactElement {
  const group = useId();
  const list = useRef<HTMLFieldSetElement>(null);
  // The heading and the ports are rarely at fault, so an open search starts below them.
  const [revealed = lines.findIndex((tokens) => textOf(tokens) === ");") + 1] = faulty;
  const share = faulty.length > 0 ? 0.5 : 0;
  useEffect(() => {
    const row = revealed && list.current?.children[revealed - 1];
    const scroller = list.current?.parentElement;
    // Scrolling the row into view would move the page too.
    if (scroller) {
      scroller.scrollTop =
        row instanceof HTMLElement ? row.offsetTop - share * scroller.clientHeight : 0;
    }
  }, [revealed, share]);

  const row = (tokens: Token[], index: number): ReactElement => {
    const number = index + 1;
    const isCode = tokens.some(([text, kind]) => kind !== "comment" && text.trim() !== "");
    return (
      <label key={number} className={faulty.includes(number) ? "hunt-line faulty" : "hunt-line"}>
        <input
          type="radio"
          name={group}
          value={number}
          disabled={!isCode}
          checked={number === chosen}
          onChange={() => onChoose(number)}
        />
        <span className="hunt-line-number">{number}</span>
        <code>
          {tokens.map(([text, kind], place) => (
            <span key={place} className={`token-${kind}`}>
              {text}
            </span>
          ))}
        </code>
        {instance &&
          liveValues(tokens, frame, instance).map((text) => (
            <span key={text} className="hunt-value">
              {text}
            </span>
          ))}
      </label>
    );
  };
  return (
    <fieldset ref={list} aria-label="Lines of the file">
      {lines.map(row)}
    </fieldset>
  );
}
