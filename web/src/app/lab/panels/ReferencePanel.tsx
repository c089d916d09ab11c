import { X } from "lucide-react";
import { type ReactElement, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { describeUnchecked } from "../../../designs/narration.ts";
import { formatFault } from "../../../engine/faults.ts";
import { at, range } from "../../../math/arrays.ts";
import { RichText } from "../../../views/RichText.tsx";
import { useSize } from "../../../views/use-size.ts";
import { BigNumber } from "../../controls/BigNumber.tsx";
import { Verdict } from "../../controls/Verdict.tsx";
import { DivergenceNote } from "../../viewer/captions.tsx";
import { removeFault } from "../../viewer/product.ts";
import { useView, useViewer } from "../../viewer/viewer.ts";
import { Panel } from "./Panel.tsx";

/** A signal that is renamed in a PE is missing in every PE. */
const MOST_UNCHECKED = 2;
const RECENT_EVENTS = 16;
const ROW_HEIGHT_REM = 1.45;
const VALUE_CHARACTERS = 10;
const { format: count } = new Intl.NumberFormat("en");

/**
 * The indices of the equal rows that a scroller has in view. The debugger's virtualizer would
 * measure the page in every cycle, and be part of every first load.
 */
function useRowsInView(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeightRem: number,
): number[] {
  const size = useSize(scroller);
  const [scrollTop, setScrollTop] = useState(0);
  useEffect(() => {
    const element = scroller.current;
    const follow = (): void => setScrollTop(element?.scrollTop ?? 0);
    element?.addEventListener("scroll", follow);
    return () => element?.removeEventListener("scroll", follow);
  }, [scroller]);

  // A rem follows the window, and so does the size.
  const [first, end] = useMemo(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const rowAt = (pixels: number): number => pixels / (rowHeightRem * rem);
    return [Math.floor(rowAt(scrollTop)), Math.ceil(rowAt(scrollTop + size.height))];
  }, [size, scrollTop, rowHeightRem]);
  return range(Math.min(end, count)).slice(Math.max(0, first));
}

/** The newest first. Of one cycle's many values, those that differ come before the rest. */
function EventList(): ReactElement {
  const { frame, radix } = useView((view) => view);
  const scroller = useRef<HTMLElement>(null);
  const events = frame.run.ledger
    .recent(frame.cycle, RECENT_EVENTS)
    .sort((a, b) => b.cycle - a.cycle || Number(a.matches) - Number(b.matches));
  const rows = useRowsInView(scroller, events.length, ROW_HEIGHT_REM);
  const room = {
    height: `${events.length * ROW_HEIGHT_REM}rem`,
    paddingTop: `${(rows[0] ?? 0) * ROW_HEIGHT_REM}rem`,
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={scroller} aria-label="Latest checkpoints" tabIndex={0}>
      {events.length === 0 && <p className="caption">No checkpoint has been reached yet.</p>}
      <ol style={room}>
        {rows.map((index) => {
          const event = at(events, index);
          return (
            <li
              key={index}
              className={event.cycle === frame.cycle ? "event" : "event earlier"}
              title={`${event.signal} in cycle ${event.cycle}`}
            >
              <span>
                <RichText text={event.label} />
              </span>
              <BigNumber value={event.actual} radix={radix} most={VALUE_CHARACTERS} />
              <BigNumber value={event.expected} radix={radix} most={VALUE_CHARACTERS} />
              <Verdict matches={event.matches} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Tally(): string {
  return useView(({ frame }) => {
    const { total, compared, wrong } = frame.run.ledger.tally(frame.cycle);
    return `${count(compared)} of ${count(total)} checked, ${count(wrong)} wrong`;
  });
}

export function ReferencePanel(): ReactElement | undefined {
  const viewer = useViewer();
  const { expectation, divergence, faults, unchecked } = useView(({ frame }) => frame.run);
  const hasSteps = expectation.checkpoints.length > 0;
  if (!hasSteps && !divergence && faults.length === 0) return undefined;

  return (
    <Panel
      title="Reference"
      className={hasSteps ? "reference-panel" : "reference-panel brief"}
      summary={hasSteps && <Tally />}
    >
      {faults.map((fault, index) => (
        <button
          key={index}
          type="button"
          className="fault"
          title="Remove this fault"
          onClick={() => removeFault(viewer, fault)}
        >
          Fault <code>{formatFault(fault)}</code> <X aria-label="remove" />
        </button>
      ))}
      {divergence && <DivergenceNote at={divergence} />}
      {unchecked
        .slice(0, MOST_UNCHECKED)
        .map(describeUnchecked)
        .map((sentence) => (
          <p key={sentence} className="caption">
            <RichText text={sentence} />
          </p>
        ))}
      {unchecked.length > MOST_UNCHECKED && (
        <p className="caption">Nor are {unchecked.length - MOST_UNCHECKED} more.</p>
      )}
      {hasSteps && (
        <>
          <div className="event heading">
            <span>Checkpoint</span>
            <span>RTL</span>
            <span>Expected</span>
          </div>
          <div className="events">
            <EventList />
          </div>
        </>
      )}
    </Panel>
  );
}
