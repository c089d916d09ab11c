import { type ReactElement, useCallback, useLayoutEffect, useMemo, useRef } from "react";
import { stepName } from "../../../designs/narration.ts";
import { stateName } from "../../../engine/breakpoints.ts";
import type { Fsm } from "../../../engine/manifest.ts";
import type { Mark } from "../../../scene/marks.ts";
import { stateDiagram } from "../../../scene/state-diagram.ts";
import { RichText } from "../../../views/RichText.tsx";
import { StaticDiagram } from "../../../views/StaticDiagram.tsx";
import { takenArc } from "../../viewer/inspect.ts";
import { useView, useViewer } from "../../viewer/viewer.ts";
import { Panel } from "./Panel.tsx";

/** A large controller shows three rows at a time, which keeps its names legible. */
function revealState(scroller: HTMLElement | null, state: string): void {
  const node = scroller?.querySelector(`[data-selects="state:${state}"]`)?.getBoundingClientRect();
  if (!scroller || !node) return;
  const { top, bottom, height } = scroller.getBoundingClientRect();
  const isInView = node.top - node.height / 2 >= top && node.bottom <= bottom;
  if (!isInView) scroller.scrollTop += node.top + node.height / 2 - top - height / 2;
}

export function FsmPanel(): ReactElement | undefined {
  const controller = useView(({ frame }) => frame.run.controller);
  return controller && <ControllerPanel controller={controller} />;
}

function ControllerPanel({ controller }: { controller: Fsm }): ReactElement {
  const viewer = useViewer();
  const design = useView((view) => view.design);
  const frame = useView((view) => view.frame);
  const state = stateName(frame);
  const diagram = useMemo(
    () => stateDiagram(controller, design?.states ?? {}, "compact"),
    [controller, design],
  );
  const onPick = useCallback((mark: Mark) => viewer.pick(mark, diagram), [viewer, diagram]);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    revealState(scroller.current, state);
  }, [state]);
  const arc = takenArc(controller, frame);
  const unexplained =
    state && !controller.states.includes(state) ? `State ${state} has no name` : state;
  const summary =
    arc && arc.from !== arc.to ? (
      <>
        to {arc.to} {arc.guard && <code>on {arc.guard}</code>}
      </>
    ) : (
      <RichText text={design?.states[state] ?? unexplained} />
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
          label={`The controller, in state ${state}`}
          onPick={onPick}
        />
      </section>
    </Panel>
  );
}

export function AlgorithmPanel(): ReactElement | undefined {
  const design = useView((view) => view.design);
  const frame = useView((view) => view.frame);
  if (!design?.algorithm.length) return undefined;
  const summary = <RichText text={stepName(design, frame)} />;
  return (
    <Panel title="Algorithm" className="algorithm-panel" summary={summary}>
      <ol>
        {design.algorithm.map(({ text, indent = 0, isActive }, index) => (
          <li
            key={index}
            aria-current={isActive?.(frame) ? "step" : undefined}
            style={{ paddingLeft: `${0.5 + indent}em` }}
          >
            <RichText text={text} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
