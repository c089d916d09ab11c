import { FastForward, Rewind, X } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { stepName } from "../../designs/narration.ts";
import { BREAKPOINT_KINDS, type Breakpoint, entriesOf } from "../../engine/breakpoints.ts";
import { compileCondition } from "../../engine/condition.ts";
import { ConditionError } from "../../engine/condition-parser.ts";
import { resolveName } from "../../engine/short-names.ts";
import { plainText } from "../../scene/rich-text.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { breakpointHits } from "../lab/debug-state.ts";
import { signalOf } from "../lab/inspect.ts";
import { currentBench, updateBench, useBench } from "../lab/store.ts";
import { nextStop, runToBreakpoint } from "../lab/transport-actions.ts";
import { SignalInput } from "./SignalInput.tsx";
import { useSubmit } from "./use-submit.ts";

type Kind = Breakpoint["kind"];

const KIND_LABELS = {
  if: "Condition",
  change: "Change of",
  state: "FSM state",
  step: "Algorithm step",
};

/** The states or steps to choose from; undefined for the kinds that are typed. */
function useChoices(kind: Kind): string[] | undefined {
  const { model, design } = useBench(({ multiplier }) => multiplier);
  const run = useBench(({ frame }) => frame.run);
  return useMemo(() => {
    if (kind === "step") return [...entriesOf(run, (frame) => stepName(design, frame)).keys()];
    return kind === "state" ? model.controller.states : undefined;
  }, [kind, model, design, run]);
}

function AddBreakpoint(): ReactElement {
  const [kind, setKind] = useState<Kind>("if");
  const [typed, setTyped] = useState("");
  const choices = useChoices(kind);
  const text = choices && !choices.includes(typed) ? (choices[0] ?? "") : typed;
  const firstWork = useBench(({ multiplier }) => multiplier.model.controller.states[1]);
  const [refusal, submit] = useSubmit(() => {
    const { multiplier, frame, breakpoints } = currentBench();
    const breakpoint = {
      kind,
      text: kind === "change" ? resolveName(multiplier.model, text.trim()).name : text,
    };
    breakpointHits(multiplier.design, frame.run, breakpoint);
    updateBench({ breakpoints: [...breakpoints, breakpoint] });
    setTyped("");
  });
  const chooseKind = (next: Kind): void => {
    const { selection, frame } = currentBench();
    setKind(next);
    setTyped((next === "change" && selection && signalOf(selection, frame)?.name) || "");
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
          placeholder={`state == ${firstWork} && cycle > 9`}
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
  const { model, design } = useBench(({ multiplier }) => multiplier);
  const { run, cycle } = useBench(({ frame }) => frame);
  const { kind, text } = breakpoint;
  const hits = breakpointHits(design, run, breakpoint);
  const reads = useMemo(
    () => (kind === "if" ? compileCondition(model, text).signals : []),
    [kind, model, text],
  );
  const remove = (): void =>
    updateBench({
      breakpoints: currentBench().breakpoints.filter((other) => other !== breakpoint),
    });
  return (
    <li aria-current={hits.includes(cycle)}>
      <IconButton icon={X} label={`Remove ${text}`} onClick={remove} />
      {KIND_LABELS[kind]} <code>{plainText(text)}</code>
      <span className="caption">
        {hits.length} {hits.length === 1 ? "stop" : "stops"} in this run
        {reads.length > 0 && `; reads ${reads.join(", ")}`}
      </span>
    </li>
  );
}

export function BreakpointsPanel(): ReactElement {
  const breakpoints = useBench((bench) => bench.breakpoints);
  const hasEarlier = useBench((bench) => nextStop(bench, -1) !== undefined);
  const hasLater = useBench((bench) => nextStop(bench, 1) !== undefined);
  return (
    <div className="tool">
      <div className="tool-bar">
        <AddBreakpoint />
        <button type="button" title="[" disabled={!hasEarlier} onClick={() => runToBreakpoint(-1)}>
          <Rewind aria-hidden /> Run back
        </button>
        <button type="button" title="]" disabled={!hasLater} onClick={() => runToBreakpoint(1)}>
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
