import { type ReactElement, useCallback, useMemo } from "react";
import type { Design } from "../../../designs/design.ts";
import { stepName } from "../../../designs/narration.ts";
import { stateName } from "../../../engine/breakpoints.ts";
import type { Fsm } from "../../../engine/manifest.ts";
import type { Mark } from "../../../scene/marks.ts";
import { stateDiagram } from "../../../scene/state-diagram.ts";
import { RichText } from "../../../views/RichText.tsx";
import { StaticDiagram } from "../../../views/StaticDiagram.tsx";
import { takenArc } from "../../viewer/inspect.ts";
import { LiveText } from "../../viewer/LiveText.tsx";
import { useRunSteps, useView, useViewer } from "../../viewer/viewer.ts";
import { Panel } from "./Panel.tsx";

/** A diagram of more states would not fit the panel. The figure "FSM" has their arcs. */
const MOST_DRAWN_STATES = 12;

function StateList(props: { states: string[]; present: string }): ReactElement {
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
}

function StateDiagram({ controller, state }: { controller: Fsm; state: string }): ReactElement {
  const steps = useRunSteps();
  const viewer = useViewer();
  const design = useView((view) => view.design);
  const diagram = useMemo(
    () => stateDiagram(controller, design?.states ?? {}, "compact"),
    [controller, design],
  );
  const onPick = useCallback((mark: Mark) => viewer.pick(mark, diagram), [viewer, diagram]);
  const label = `The controller, in state ${state}`;
  return <StaticDiagram {...{ diagram, steps, label, onPick }} radix="dec" hasTable={false} />;
}

export function FsmPanel(): ReactElement | undefined {
  const controller = useView(({ frame }) => frame.run.controller);
  return controller && <ControllerPanel controller={controller} />;
}

function ControllerPanel({ controller }: { controller: Fsm }): ReactElement {
  const design = useView((view) => view.design);
  const state = useView((view) => stateName(view.frame));
  const arc = useView((view) => takenArc(controller, view.frame));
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
        <div>
          <StateDiagram controller={controller} state={state} />
        </div>
      )}
    </Panel>
  );
}

function AlgorithmLine({ text, indent = 0, isActive }: Design["algorithm"][number]): ReactElement {
  const isPresent = useView(({ frame }) => isActive?.(frame));
  return (
    <li aria-current={isPresent ? "step" : undefined} style={{ paddingLeft: `${0.5 + indent}em` }}>
      <RichText text={text} />
    </li>
  );
}

export function AlgorithmPanel(): ReactElement | undefined {
  const design = useView((view) => view.design);
  if (!design?.algorithm.length) return undefined;
  return (
    <Panel
      title="Algorithm"
      className="algorithm-panel"
      summary={<LiveText text={(frame) => stepName(design, frame)} />}
    >
      <ol>
        {design.algorithm.map((line, index) => (
          <AlgorithmLine key={index} {...line} />
        ))}
      </ol>
    </Panel>
  );
}
