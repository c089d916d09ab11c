import {
  type MouseEvent,
  type ReactElement,
  type RefObject,
  useMemo,
  useRef,
  useState,
} from "react";
import type { CheckpointEvent } from "../../../engine/checkpoint.ts";
import type { Frame } from "../../../engine/frame.ts";
import { formatNumber, type Radix, shorten } from "../../../math/format-number.ts";
import { node, richContent, type SvgNode } from "../../../views/svg/node.ts";
import { useSize } from "../../../views/use-size.ts";
import { Whole } from "../../controls/BigNumber.tsx";
import { useLiveContent } from "../../viewer/LiveText.tsx";
import { useView } from "../../viewer/viewer.ts";

const RECENT_EVENTS = 16;
const ROW_HEIGHT_REM = 1.45;
const VALUE_CHARACTERS = 10;

function verdictNode(label: string, d: string): SvgNode {
  const icon = { className: `lucide verdict ${label}`, viewBox: "0 0 24 24" };
  const stroke = { fill: "none", stroke: "currentColor", strokeLinecap: "round" };
  return node("svg", { ...icon, role: "img", ariaLabel: label }, node("path", { d, ...stroke }));
}

const MATCHES = verdictNode("matches", "M4,12 l5,5 m0,0 l11,-11");
const DIFFERS = verdictNode("differs", "M6,6 l12,12 m0,-12 l-12,12");

/** Like `BigNumber`. The list opens the whole of a long one. */
function numberNode(value: bigint, radix: Radix): SvgNode {
  const text = formatNumber(value, radix);
  if (text.length <= VALUE_CHARACTERS) return node("span", { className: "number" }, text);
  const opener = { type: "button", title: "Show the whole number", ariaHaspopup: "dialog" };
  const digits = shorten(text, VALUE_CHARACTERS);
  return node("button", { className: "number long", value: text, ...opener }, digits);
}

function rowNode(event: CheckpointEvent, present: number, radix: Radix): SvgNode {
  const { cycle, signal, label, actual, expected, matches } = event;
  const className = cycle === present ? "event" : "event earlier";
  const shown = numberNode(actual, radix);
  return node(
    "li",
    { className, title: `${signal} in cycle ${cycle}` },
    node("span", {}, ...richContent(label)),
    shown,
    actual === expected ? shown : numberNode(expected, radix),
    matches ? MATCHES : DIFFERS,
  );
}

/** The newest first. Of one cycle's many values, those that differ come before the rest. */
function recentEvents({ run, cycle }: Frame): CheckpointEvent[] {
  return run.ledger
    .recent(cycle, RECENT_EVENTS)
    .sort((a, b) => b.cycle - a.cycle || Number(a.matches) - Number(b.matches));
}

/**
 * The first row in view, and the one after the last. The debugger's virtualizer would measure the
 * page in every cycle, and be part of every first load.
 */
function useRowsInView(scroller: RefObject<Element | null>, scrollTop: number): [number, number] {
  const size = useSize(scroller);
  // A rem follows the window, and so does the size.
  return useMemo(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const rowAt = (pixels: number): number => pixels / (ROW_HEIGHT_REM * rem);
    return [Math.max(0, Math.floor(rowAt(scrollTop))), Math.ceil(rowAt(scrollTop + size.height))];
  }, [size, scrollTop]);
}

/** The latest checkpoints. Most of its rows change in every step, so they are patched in place. */
export function EventList(): ReactElement {
  const radix = useView((view) => view.radix);
  const scroller = useRef<HTMLElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [first, end] = useRowsInView(scroller, scrollTop);
  const list = useLiveContent<HTMLOListElement>((frame, { style }) => {
    const events = recentEvents(frame);
    style.height = `${events.length * ROW_HEIGHT_REM}rem`;
    style.paddingTop = `${Math.min(first, events.length) * ROW_HEIGHT_REM}rem`;
    return events.slice(first, end).map((event) => rowNode(event, frame.cycle, radix));
  });

  const [opened, setOpened] = useState<{ current: HTMLButtonElement }>();
  const toggleNumber = ({ target }: MouseEvent): void => {
    if (!(target instanceof HTMLButtonElement)) return;
    setOpened(target === opened?.current ? undefined : { current: target });
  };

  return (
    <>
      <div className="event heading">
        <span>Checkpoint</span>
        <span>RTL</span>
        <span>Expected</span>
      </div>
      <div className="events">
        <section
          ref={scroller}
          aria-label="Latest checkpoints"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
        >
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are those of its buttons */}
          <ol ref={list} onClick={toggleNumber} />
          <p className="caption">No checkpoint has been reached yet.</p>
        </section>
      </div>
      {opened && (
        <Whole text={opened.current.value} opener={opened} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
