// The values of what has been clicked in a figure.
import { X } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { sourcePath } from "../../engine/circuit.ts";
import type { Instance } from "../../engine/hierarchy.ts";
import { isKnown } from "../../engine/recording.ts";
import type { Signal } from "../../engine/signals.ts";
import { range } from "../../math/arrays.ts";
import type { Figure, Inspection } from "../../scene/figure.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { inspect, instanceOf, signalOf } from "../viewer/inspect.ts";
import { useKeys } from "../viewer/keys.tsx";
import { setFaults } from "../viewer/product.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { SelectionLinks } from "./SelectionLinks.tsx";

/** A wider register is flipped in the debugger's Faults panel, not from a menu. */
const MOST_BITS_IN_MENU = 128;

function SignalDetails({ signal }: { signal: Signal }): ReactElement {
  const viewer = useViewer();
  const frame = useView((view) => view.frame);
  const radix = useView((view) => view.radix);
  const canRerun = useView(({ product }) => product !== undefined);
  const { name, kind, type, file, line } = signal;
  const isStored = kind !== "wire";
  const bits = (): MenuGroup[] => [
    {
      title: `In cycle ${frame.cycle}`,
      items: range(type.width).map((bit) => ({
        label: `Bit ${bit}`,
        onSelect: () =>
          setFaults(viewer, [...frame.run.faults, { signal: name, bit, cycle: frame.cycle }]),
      })),
    },
  ];
  return (
    <>
      <div>
        <code>{name}</code> ={" "}
        {isKnown(frame, signal) ? (
          <BigNumber value={frame.readSignal(signal)} radix={radix} most={24} />
        ) : (
          "unknown"
        )}
        <p className="caption">
          {type.width}-bit {kind === "memory" ? "memory word" : kind}
          {file && `, ${sourcePath(frame.run.circuit, file)}:${line}`}
        </p>
      </div>
      {canRerun && isStored && type.width <= MOST_BITS_IN_MENU && (
        <Menu name="Flip a bit" groups={bits} />
      )}
    </>
  );
}

function InstanceDetails({
  instance: { path, module, file },
}: {
  instance: Instance;
}): ReactElement {
  const circuit = useView(({ frame }) => frame.run.circuit);
  return (
    <div>
      <code>{path || module}</code>
      <p className="caption">
        {module ? `An instance of ${module}` : "A generate block"}
        {file && `, in ${sourcePath(circuit, file)}`}
      </p>
    </div>
  );
}

function InspectionDetails({ inspection }: { inspection: Inspection }): ReactElement {
  const radix = useView((view) => view.radix);
  const { title, cycle, values } = inspection;
  return (
    <div>
      <strong>
        <RichText text={title} />
      </strong>
      {cycle !== undefined && <span className="caption"> · cycle {cycle}</span>}
      <dl className="inspected">
        {values.map(({ label, value, role = "plain" }) => (
          <div key={label} className={`role-${role}`}>
            <dt>
              <RichText text={label} />
            </dt>
            <dd>
              {value === undefined ? "–" : <BigNumber value={value} radix={radix} most={12} />}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Selected({
  selection,
  figure,
}: {
  selection: string;
  figure: Figure;
}): ReactElement {
  const viewer = useViewer();
  const { frame, figures, parts } = useView((view) => view);
  const clearSelection = (): void => viewer.select(undefined);
  useKeys({ Escape: clearSelection });
  const signal = signalOf(selection, frame);
  const instance = instanceOf(selection, frame);
  const inspection = useMemo(
    () => (instance ? undefined : inspect(selection, [figure, ...figures], parts, frame)),
    [instance, selection, figure, figures, parts, frame],
  );
  return (
    <section className="figure-footer selection" aria-label="Selection">
      {signal && <SignalDetails signal={signal} />}
      {instance && !signal && <InstanceDetails instance={instance} />}
      {instance && <SelectionLinks instance={instance} signal={signal?.name} />}
      {inspection && <InspectionDetails inspection={inspection} />}
      <IconButton icon={X} label="Clear the selection" shortcut="Esc" onClick={clearSelection} />
    </section>
  );
}
