import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { resolveName } from "../../engine/circuit.ts";
import { formatFault } from "../../engine/faults.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { signalOf } from "../viewer/inspect.ts";
import { injectFault, removeFault } from "../viewer/product.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { SignalInput, useSubmit, wholeNumberIn } from "./fields.tsx";

const ACTIONS = { Flip: undefined, "Set to 0": 0, "Set to 1": 1 } as const;

/** It starts from the selected signal, and from the present cycle unless another is typed. */
function AddFault({ selected }: { selected: string }): ReactElement {
  const viewer = useViewer();
  const presentCycle = useView(({ frame }) => frame.cycle);
  const [signal, setSignal] = useState(selected);
  const [bit, setBit] = useState("0");
  const [cycle, setCycle] = useState("");
  const [action, setAction] = useState<keyof typeof ACTIONS>("Flip");
  const [refusal, submit] = useSubmit(() => {
    const fault = {
      signal: resolveName(viewer.view.frame.run.circuit, signal.trim()).name,
      bit: wholeNumberIn(bit, "bit"),
      cycle: cycle === "" ? presentCycle : wholeNumberIn(cycle, "cycle"),
      value: ACTIONS[action],
    };
    injectFault(viewer, fault);
  });

  return (
    <form onSubmit={submit}>
      <select
        aria-label="Action"
        value={action}
        onChange={(event) => setAction(event.target.value as typeof action)}
      >
        {Object.keys(ACTIONS).map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
      <label>
        bit{" "}
        <input
          className="short"
          inputMode="numeric"
          value={bit}
          onChange={(event) => setBit(event.target.value)}
        />
      </label>
      of
      <SignalInput
        storedOnly
        aria-label="Register or memory word"
        placeholder="A register or memory word"
        value={signal}
        onChange={(event) => setSignal(event.target.value)}
      />
      <label>
        in cycle{" "}
        <input
          className="short"
          inputMode="numeric"
          placeholder={String(presentCycle)}
          value={cycle}
          onChange={(event) => setCycle(event.target.value)}
        />
      </label>
      <button type="submit">Inject</button>
      {refusal && <p role="alert">{refusal.message}</p>}
    </form>
  );
}

export function FaultsPanel(): ReactElement {
  const viewer = useViewer();
  const faults = useView(({ frame }) => frame.run.faults);
  const selected = useView(({ selection, frame }) => signalOf(selection, frame)?.name ?? "");
  const canRerun = useView(({ product }) => product !== undefined);
  if (!canRerun) return <p className="tool-text">This run cannot be simulated again.</p>;
  return (
    <div className="tool">
      <div className="tool-bar">
        <AddFault key={selected} selected={selected} />
      </div>
      <ul className="tool-text item-list" aria-label="Faults">
        {faults.map((fault, index) => (
          <li key={index}>
            <IconButton
              icon={X}
              label={`Remove ${formatFault(fault)}`}
              onClick={() => removeFault(viewer, fault)}
            />
            <code>{formatFault(fault)}</code>
            <button type="button" className="link" onClick={() => viewer.seek(fault.cycle)}>
              go to its cycle
            </button>
          </li>
        ))}
        {faults.length === 0 && (
          <li className="caption">
            A fault overwrites one stored bit at the start of a cycle. The run is simulated again,
            and every checked value that the error reaches turns red in the figures.
          </li>
        )}
      </ul>
    </div>
  );
}
