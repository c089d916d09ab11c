import { memo, type ReactElement, useCallback, useMemo } from "react";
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

/** A diagram of more states would not fit the panel. The figure "FSM" has their arcs. */
const MOST_DRAWN_STATES = 12;

const StateList = memo(function StateList(props: {
  states: string[];
  present: string;
}): ReactElement {
  const viewer = useViewer();
  const goTo = (state: string): void => {
    const cycle = viewer.view.frame.run.timeline.segments.find((one) => one.state === state)?.from;
    if (cycle !== undefined) viewer.seek(cycle);
  };
  return (
    <ol className="state-list" aria-label="States">
      {props.states.map((state) => (
        <li key={state}>
          <button type="button" aria-current={state === props.present} onClick={() => goTo(state)}>
            {state}
          </button>
        </li>
      ))}
    </ol>
  );
});

function StateDiagram({ controller }: { controller: Fsm }): ReactElement {
  const viewer = useViewer();
  const design = useView((view) => view.design);
  const frame = useView((view) => view.frame);
  const diagram = useMemo(
    () => stateDiagram(controller, design?.states ?? {}, "compact"),
    [controller, design],
  );
  const onPick = useCallback((mark: Mark) => viewer.pick(mark, diagram), [viewer, diagram]);
  const label = `The controller, in state ${stateName(frame)}`;
  return <StaticDiagram {...{ diagram, frame, label, onPick }} radix="dec" hasTable={false} />;
}

export function FsmPanel(): ReactElement | undefined {
  const controller = useView(({ frame }) => frame.run.controller);
  return controller && <ControllerPanel controller={controller} />;
}

function ControllerPanel({ controller }: { controller: Fsm }): ReactElement {
  const design = useView((view) => view.design);
  const frame = useView((view) => view.frame);
  const state = stateName(frame);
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
      {controller.states.length > MOST_DRAWN_STATES ? (
        <StateList states={controller.states} present={state} />
      ) : (
        <StateDiagram controller={controller} />
      )}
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
