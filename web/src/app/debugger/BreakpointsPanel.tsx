import { FastForward, Rewind, X } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { stepName } from "../../designs/narration.ts";
import {
  BREAKPOINT_KINDS,
  type Breakpoint,
  entriesOf,
  requireBreakpoint,
} from "../../engine/breakpoints.ts";
import { resolveName } from "../../engine/circuit.ts";
import { compileCondition } from "../../engine/condition.ts";
import { ConditionError } from "../../engine/condition-parser.ts";
import { plainText } from "../../scene/rich-text.ts";
import { statesInUse } from "../../scene/state-diagram.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { isSearchingStops, nextStop } from "../viewer/breakpoints.ts";
import { signalOf } from "../viewer/inspect.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { SignalInput, useSubmit } from "./fields.tsx";

type Kind = Breakpoint["kind"];

const KIND_LABELS = {
  if: "Condition",
  change: "Change of",
  state: "FSM state",
  step: "Algorithm step",
};

/** The states or steps to choose from; undefined for the kinds that are typed. */
function useChoices(kind: Kind): string[] | undefined {
  const design = useView((view) => view.design);
  const run = useView(({ frame }) => frame.run);
  return useMemo(() => {
    if (kind === "step") return [...entriesOf(run, (frame) => stepName(design, frame)).keys()];
    if (kind !== "state") return undefined;
    return run.controller ? statesInUse(run.controller, design?.states ?? {}) : [];
  }, [kind, design, run]);
}

function AddBreakpoint(): ReactElement {
  const viewer = useViewer();
  const [kind, setKind] = useState<Kind>("if");
  const [typed, setTyped] = useState("");
  const choices = useChoices(kind);
  const text = choices && !choices.includes(typed) ? (choices[0] ?? "") : typed;
  const firstWork = useView(({ frame }) => frame.run.controller?.states[1]);
  const [refusal, submit] = useSubmit(() => {
    const { frame, breakpoints } = viewer.view;
    const breakpoint = {
      kind,
      text: kind === "change" ? resolveName(frame.run.circuit, text.trim()).name : text,
    };
    requireBreakpoint(frame.run, breakpoint);
    viewer.update({ breakpoints: [...breakpoints, breakpoint] });
    setTyped("");
  });
  const chooseKind = (next: Kind): void => {
    const { selection, frame } = viewer.view;
    setKind(next);
    setTyped((next === "change" && signalOf(selection, frame)?.name) || "");
  };
  const field = {
    "aria-label": KIND_LABELS[kind],
    value: text,
    onChange: (event: { target: { value: string } }) => setTyped(event.target.value),
  };

  return (
    <form onSubmit={submit}>
      <select
        aria-label="Kind of breakpoint"
        value={kind}
        onChange={(event) => chooseKind(event.target.value as Kind)}
      >
        {BREAKPOINT_KINDS.map((choice) => (
          <option key={choice} value={choice}>
            {KIND_LABELS[choice]}
          </option>
        ))}
      </select>
      {kind === "if" && (
        <input
          className="code-input wide"
          placeholder={firstWork ? `state == ${firstWork} && cycle > 9` : "cycle > 9"}
          {...field}
        />
      )}
      {kind === "change" && <SignalInput placeholder="A signal" {...field} />}
      {choices && (
        <select {...field}>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {plainText(choice)}
            </option>
          ))}
        </select>
      )}
      <button type="submit">Add</button>
      {refusal && (
        <p role="alert">
          {refusal.message}{" "}
          {refusal instanceof ConditionError && (
            <code>
              {text.slice(0, refusal.position)}
              <mark>{text.slice(refusal.position) || " "}</mark>
            </code>
          )}
        </p>
      )}
    </form>
  );
}

function BreakpointRow({ breakpoint }: { breakpoint: Breakpoint }): ReactElement {
  const viewer = useViewer();
  const circuit = useView(({ frame }) => frame.run.circuit);
  const hits = useView(({ stops }) => stops.get(breakpoint));
  const isHit = useView(({ frame }) => hits?.includes(frame.cycle));
  const { kind, text } = breakpoint;
  const reads = useMemo(
    () => (kind === "if" ? compileCondition(circuit, text).signals : []),
    [kind, circuit, text],
  );
  const remove = (): void =>
    viewer.update({
      breakpoints: viewer.view.breakpoints.filter((other) => other !== breakpoint),
    });
  return (
    <li aria-current={isHit}>
      <IconButton icon={X} label={`Remove ${text}`} onClick={remove} />
      {KIND_LABELS[kind]} <code>{plainText(text)}</code>
      <span className="caption">
        {hits
          ? `${hits.length} ${hits.length === 1 ? "stop" : "stops"} in this run`
          : "Searching this run"}
        {reads.length > 0 && `; reads ${reads.join(", ")}`}
      </span>
    </li>
  );
}

export function BreakpointsPanel(): ReactElement {
  const viewer = useViewer();
  const breakpoints = useView((view) => view.breakpoints);
  const isSearching = useView(isSearchingStops);
  const hasEarlier = useView((view) => nextStop(view, -1) !== undefined);
  const hasLater = useView((view) => nextStop(view, 1) !== undefined);
  return (
    <div className="tool" aria-busy={isSearching}>
      <div className="tool-bar">
        <AddBreakpoint />
        <button
          type="button"
          data-repeats
          title="["
          disabled={!hasEarlier}
          onClick={() => viewer.runToBreakpoint(-1)}
        >
          <Rewind aria-hidden /> Run back
        </button>
        <button
          type="button"
          data-repeats
          title="]"
          disabled={!hasLater}
          onClick={() => viewer.runToBreakpoint(1)}
        >
          Run on <FastForward aria-hidden />
        </button>
      </div>
      <ul className="tool-text item-list" aria-label="Breakpoints">
        {breakpoints.map((breakpoint, index) => (
          <BreakpointRow key={index} breakpoint={breakpoint} />
        ))}
        {breakpoints.length === 0 && (
          <li className="caption">
            A condition compares signals, numbers and enum names with == != &lt; &gt; and joins them
            with &amp;&amp; || !. A short name will do where it is clear. Play stops at breakpoints
            too.
          </li>
        )}
      </ul>
    </div>
  );
}
