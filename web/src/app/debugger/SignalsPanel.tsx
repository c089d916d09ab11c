import { ChevronDown, ChevronRight, Eye, EyeOff } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import type { Signal } from "../../engine/signals.ts";
import { instanceSelection, signalSelection } from "../../scene/marks.ts";
import { LongText } from "../controls/BigNumber.tsx";
import { Choice, labelled } from "../controls/Choice.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { instanceOf } from "../viewer/inspect.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { addWatches, removeWatch, watchesOf } from "../viewer/watches.ts";
import { FormatSelect, searchSignals } from "./fields.tsx";
import { changedIn, defaultFormat, valueText } from "./format-value.ts";
import { VirtualList } from "./VirtualList.tsx";

function InstanceTree({ top, present }: { top: Instance; present: Instance }): ReactElement {
  const viewer = useViewer();
  // The branch down to the present instance is open, unless the user has said otherwise.
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const isOpen = ({ path }: Instance): boolean =>
    toggled[path] ?? (path === "" || `${present.path}.`.startsWith(`${path}.`));
  const flatten = (instance: Instance, depth: number): { instance: Instance; depth: number }[] => [
    { instance, depth },
    ...(isOpen(instance) ? instance.children.flatMap((child) => flatten(child, depth + 1)) : []),
  ];
  const rows = flatten(top, 0);

  const row = (index: number): ReactElement | undefined => {
    const { instance, depth = 0 } = rows[index] ?? {};
    if (!instance) return undefined;
    const { path, module, children } = instance;
    return (
      <div
        className="tree-row"
        aria-current={instance === present}
        style={{ paddingLeft: `${depth}em` }}
      >
        <IconButton
          icon={isOpen(instance) ? ChevronDown : ChevronRight}
          label={`${isOpen(instance) ? "Fold" : "Unfold"} ${path}`}
          disabled={children.length === 0}
          onClick={() => setToggled({ ...toggled, [path]: !isOpen(instance) })}
        />
        <button
          type="button"
          className="name"
          title={module}
          onClick={() => viewer.select(instanceSelection(path))}
        >
          {path.split(".").at(-1) || module}
        </button>
      </div>
    );
  };
  const reveal = rows.findIndex(({ instance }) => instance === present);
  return <VirtualList label="Hierarchy" count={rows.length} reveal={reveal} row={row} />;
}

interface RowProps {
  signal: Signal;
  shownName: string;
  hasChanged: boolean;
}

function SignalRow({ signal, shownName, hasChanged }: RowProps): ReactElement {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { name, kind, type } = signal;
  const watch = watchesOf(view).find((candidate) => candidate.name === name);
  const format = watch?.format ?? defaultFormat(signal, view.radix);
  const selection = signalSelection(name);
  return (
    <div className="signal-row" aria-current={view.selection === selection}>
      <IconButton
        icon={watch ? Eye : EyeOff}
        label={`Watch ${name}`}
        aria-pressed={watch !== undefined}
        onClick={() => (watch ? removeWatch(viewer, name) : addWatches(viewer, [name]))}
      />
      <button type="button" className="name" title={name} onClick={() => viewer.select(selection)}>
        {shownName}
      </button>
      <span className="caption">
        {type.width}-bit {kind}
      </span>
      <span className={hasChanged ? "value changed" : "value"}>
        <LongText text={valueText(view.frame, signal, format)} most={22} />
      </span>
      <FormatSelect signal={signal} format={format} />
    </div>
  );
}

const SHOWN = { instance: "This instance", watched: "Watched", changed: "Changed this cycle" };

export function SignalsPanel(): ReactElement {
  const frame = useView((view) => view.frame);
  const selection = useView((view) => view.selection);
  const watches = useView(watchesOf);
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState<keyof typeof SHOWN>("instance");
  const { circuit } = frame.run;
  const hierarchy = hierarchyOf(circuit);
  const instance = instanceOf(selection, frame) ?? hierarchy.top;
  const hasChanged = changedIn(frame);

  const isLocal = shown === "instance" && query.trim() === "";
  const candidates = useMemo(() => {
    if (isLocal) return instance.signals;
    const watched = watches.map(({ name }) => circuit.signals.get(name));
    return searchSignals(shown === "watched" ? watched : hierarchy.signals, query);
  }, [isLocal, instance, shown, watches, circuit, hierarchy, query]);
  const signals = shown === "changed" ? candidates.filter(hasChanged) : candidates;

  const row = (index: number): ReactElement | undefined => {
    const signal = signals[index];
    if (!signal) return undefined;
    const shownName = signal.name.slice(isLocal && instance.path ? instance.path.length + 1 : 0);
    return <SignalRow signal={signal} shownName={shownName} hasChanged={hasChanged(signal)} />;
  };
  const reveal = isLocal
    ? signals.findIndex(({ name }) => signalSelection(name) === selection)
    : -1;

  return (
    <div className="tool signals-tool">
      <div className="tool-bar">
        <input
          type="search"
          className="code-input"
          aria-label="Search all signals"
          placeholder="Search all signals"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Choice name="Show" value={shown} options={labelled(SHOWN)} onChange={setShown} />
        <span className="caption">
          {signals.length} signals; <span className="changed">lit</span> ones have just changed
        </span>
      </div>
      <InstanceTree top={hierarchy.top} present={instance} />
      <VirtualList label="Signal values" count={signals.length} reveal={reveal} row={row} />
    </div>
  );
}
