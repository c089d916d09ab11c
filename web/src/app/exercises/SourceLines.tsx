import { type ReactElement, useEffect, useId, useRef } from "react";
import type { Frame } from "../../engine/frame.ts";
import { type Instance, signalInScope } from "../../engine/hierarchy.ts";
import { elementsOf } from "../../engine/signals.ts";
import { shorten } from "../../math/format-number.ts";
import { defaultFormat, valueText } from "../debugger/format-value.ts";
import {
  identifiersIn,
  isAt,
  type Place,
  type SourceLine,
  type Token,
  textOf,
} from "../debugger/source-files.ts";

/** A longer array is a memory, and would bury the line. */
const MOST_ELEMENTS = 4;

interface Props {
  lines: SourceLine[];
  frame: Frame;
  instance: Instance | undefined;
  chosen: SourceLine | undefined;
  onChoose(line: Place): void;
  /** The lines to mark, once they are no secret. */
  faulty: readonly Place[];
}

function liveValues(tokens: Token[], frame: Frame, instance: Instance): string[] {
  return identifiersIn(textOf(tokens)).flatMap((name) => {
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
  const isFaulty = (line: SourceLine): boolean => faulty.some((place) => isAt(line, place));
  // The heading and the ports are rarely at fault, so an open search starts below them.
  const endsPorts = ({ tokens }: SourceLine): boolean => textOf(tokens) === ");";
  const revealed = lines.findIndex(faulty.length > 0 ? isFaulty : endsPorts);
  const share = faulty.length > 0 ? 0.5 : 0;
  useEffect(() => {
    const row = list.current?.children[revealed];
    const scroller = list.current?.parentElement;
    // Scrolling the row into view would move the page too.
    if (scroller) {
      scroller.scrollTop =
        row instanceof HTMLElement ? row.offsetTop - share * scroller.clientHeight : 0;
    }
  }, [revealed, share]);

  const row = (line: SourceLine, index: number): ReactElement => {
    const { tokens } = line;
    const isCode = tokens.some(([text, kind]) => kind !== "comment" && text.trim() !== "");
    return (
      <label
        key={index}
        className={isFaulty(line) ? "hunt-line faulty" : "hunt-line"}
        data-included={line.isIncluded || undefined}
      >
        <input
          type="radio"
          name={group}
          value={line.line}
          disabled={!isCode}
          checked={line === chosen}
          onChange={() => onChoose(line)}
        />
        <span className="hunt-line-number">{line.line}</span>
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
