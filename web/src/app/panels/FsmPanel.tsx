import { type ReactElement, useCallback, useLayoutEffect, useMemo, useRef } from "react";
import type { Mark } from "../../scene/marks.ts";
import { isTaken, stateDiagram } from "../../scene/state-diagram.ts";
import { RichText } from "../../views/RichText.tsx";
import { StaticDiagram } from "../../views/StaticDiagram.tsx";
import { useBench } from "../lab/store.ts";
import { pick } from "../lab/view-actions.ts";
import { Panel } from "./Panel.tsx";

/** A large controller shows three rows at a time, which keeps its names legible. */
function revealState(scroller: HTMLElement | null, state: string): void {
  const node = scroller?.querySelector(`[data-selects="state:${state}"]`)?.getBoundingClientRect();
  if (!scroller || !node) return;
  const { top, bottom, height } = scroller.getBoundingClientRect();
  const isInView = node.top - node.height / 2 >= top && node.bottom <= bottom;
  if (!isInView) scroller.scrollTop += node.top + node.height / 2 - top - height / 2;
}

export function FsmPanel(): ReactElement {
  const { model, design } = useBench(({ multiplier }) => multiplier);
  const frame = useBench((bench) => bench.frame);
  const { controller } = model;
  const diagram = useMemo(
    () => stateDiagram(controller, design.states, "compact"),
    [controller, design],
  );
  const onPick = useCallback((mark: Mark) => pick(mark, diagram, 0), [diagram]);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    revealState(scroller.current, frame.state);
  }, [frame.state]);
  const arc = controller.arcs.find((candidate) => isTaken(controller, candidate, frame));
  const summary =
    arc && arc.from !== arc.to ? (
      <>
        to {arc.to} {arc.guard && <code>on {arc.guard}</code>}
      </>
    ) : (
      <RichText text={design.states[frame.state] ?? `State ${frame.state} has no name`} />
    );

  return (
    <Panel title="FSM" className="fsm-panel" summary={summary}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section ref={scroller} className="fsm-window" aria-label="States" tabIndex={0}>
        <StaticDiagram
          diagram={diagram}
          frame={frame}
          radix="dec"
          hasTable={false}
          label={`The controller, in state ${frame.state}`}
          onPick={onPick}
        />
      </section>
    </Panel>
  );
}
