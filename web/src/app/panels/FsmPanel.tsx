import { type ReactElement, useCallback, useMemo } from "react";
import type { Mark } from "../../scene/marks.ts";
import { isTaken, stateDiagram } from "../../scene/state-diagram.ts";
import { StaticDiagram } from "../../views/StaticDiagram.tsx";
import { useBench } from "../lab/store.ts";
import { pick } from "../lab/view-actions.ts";
import { Panel } from "./Panel.tsx";

export function FsmPanel(): ReactElement {
  const { model, design } = useBench(({ multiplier }) => multiplier);
  const frame = useBench((bench) => bench.frame);
  const { controller } = model;
  const diagram = useMemo(
    () => stateDiagram(controller, design.states, "compact"),
    [controller, design],
  );
  const onPick = useCallback((mark: Mark) => pick(mark, diagram, 0), [diagram]);
  const arc = controller.arcs.find((candidate) => isTaken(controller, candidate, frame));
  const summary =
    arc && arc.from !== arc.to ? (
      <>
        to {arc.to} {arc.guard && <code>on {arc.guard}</code>}
      </>
    ) : (
      (design.states[frame.state] ?? `State ${frame.state} has no name`)
    );

  return (
    <Panel title="FSM" className="fsm-panel" summary={summary}>
      <StaticDiagram
        diagram={diagram}
        frame={frame}
        radix="dec"
        label={`The controller, in state ${frame.state}`}
        onPick={onPick}
      />
    </Panel>
  );
}
