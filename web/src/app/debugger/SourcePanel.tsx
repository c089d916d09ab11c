import { type ReactElement, useEffect, useState } from "react";
import type { Frame } from "../../engine/frame.ts";
import { hierarchyOf, type Instance, signalInScope } from "../../engine/hierarchy.ts";
import { shorten } from "../../math/format-number.ts";
import { instanceSelection, signalSelection } from "../../scene/marks.ts";
import { isTaken } from "../../scene/state-diagram.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { instanceOf, signalOf } from "../lab/inspect.ts";
import { updateBench, useBench } from "../lab/store.ts";
import { changedIn, defaultFormat, valueText } from "./format-value.ts";
import { identifiersIn, loadSource, type Token } from "./source-files.ts";
import { VirtualList } from "./VirtualList.tsx";

function useSource(file: string): Token[][] | Error | undefined {
  const [loaded, setLoaded] = useState<{ file: string; content: Token[][] | Error }>();
  useEffect(() => {
    let isWanted = true;
    const keep = (content: Token[][] | Error): void => {
      if (isWanted) setLoaded({ file, content });
    };
    loadSource(file).then(keep, keep);
    return () => {
      isWanted = false;
    };
  }, [file]);
  return loaded?.file === file ? loaded.content : undefined;
}

function select({ path }: Instance): void {
  updateBench({ selection: instanceSelection(path) });
}

function nameOf({ path, module }: Instance): string {
  return path.split(".").at(-1) || (module ?? "");
}

function Breadcrumbs({ instance }: { instance: Instance }): ReactElement {
  const lineage = (of: Instance): Instance[] => (of.parent ? [...lineage(of.parent), of] : [of]);
  const inside = (): MenuGroup[] => [
    {
      items: instance.children.map((child) => ({
        label: nameOf(child),
        onSelect: () => select(child),
      })),
    },
  ];
  return (
    <nav aria-label="Instance" className="breadcrumbs">
      {lineage(instance).map((ancestor) => (
        <button key={ancestor.path} type="button" className="name" onClick={() => select(ancestor)}>
          {nameOf(ancestor)}
        </button>
      ))}
      {instance.children.length > 0 && <Menu name="Inside" groups={inside} />}
    </nav>
  );
}

/** The line of the FSM branch that this instance takes in this cycle. */
function branchLine(frame: Frame, { path }: Instance): number | undefined {
  const register = path ? `${path}.state_q` : "state_q";
  const fsm = frame.run.model.manifest.fsms.find((candidate) => candidate.register === register);
  return fsm?.arcs.find((arc) => isTaken(fsm, arc, frame))?.line;
}

function SourceLines({ lines, instance }: { lines: Token[][]; instance: Instance }): ReactElement {
  const { frame, radix, selection } = useBench((bench) => bench);
  const declaration = selection ? signalOf(selection, frame)?.line : undefined;
  const branch = branchLine(frame, instance);
  const hasChanged = changedIn(frame);

  const liveValue = (identifier: string): ReactElement | undefined => {
    const signal = signalInScope(frame.run.model, instance, identifier);
    if (!signal || signal.dimensions.length > 0 || identifier === "clk_i") return undefined;
    const text = valueText(frame, signal, defaultFormat(signal, radix));
    return (
      <button
        key={identifier}
        type="button"
        className={hasChanged(signal) ? "name changed" : "name"}
        onClick={() => updateBench({ selection: signalSelection(signal.name) })}
      >
        {identifier} = {shorten(text, 14)}
      </button>
    );
  };
  const row = (index: number): ReactElement => {
    const tokens = lines[index] ?? [];
    const number = index + 1;
    return (
      <div
        className={number === branch ? "source-line branch" : "source-line"}
        aria-current={number === declaration}
      >
        <span className="line-number">{number}</span>
        <code>
          {tokens.map(([text, kind], place) => (
            <span key={place} className={`token-${kind}`}>
              {text}
            </span>
          ))}
        </code>
        {identifiersIn(tokens).map(liveValue)}
      </div>
    );
  };
  const opening = instance.signals[0]?.line ?? 1;
  const reveal = (declaration ?? branch ?? opening) - 1;
  return <VirtualList label="Source" count={lines.length} reveal={reveal} row={row} />;
}

export function SourcePanel(): ReactElement {
  const instance = useBench(({ selection, frame }) => {
    const { model } = frame.run;
    return instanceOf(selection, frame) ?? hierarchyOf(model).ownerOf(model.controller.register);
  });
  const source = useSource(instance.file);
  return (
    <div className="tool" aria-busy={source === undefined}>
      <div className="tool-bar">
        <Breadcrumbs instance={instance} />
        <span className="spacer" />
        <code className="caption">rtl/{instance.file}</code>
      </div>
      {source instanceof Error && <p role="alert">The file did not load. {source.message}</p>}
      {Array.isArray(source) && (
        <SourceLines key={instance.file} lines={source} instance={instance} />
      )}
    </div>
  );
}
