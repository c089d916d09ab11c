import type { ReactElement } from "react";
import type { Frame } from "../../engine/frame.ts";
import { hierarchyOf, type Instance, signalInScope } from "../../engine/hierarchy.ts";
import { at } from "../../math/arrays.ts";
import { shorten } from "../../math/format-number.ts";
import { instanceSelection, signalSelection } from "../../scene/marks.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { useLoaded } from "../use-loaded.ts";
import { instanceOf, signalOf, takenArc } from "../viewer/inspect.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { changedIn, defaultFormat, valueText } from "./format-value.ts";
import { identifiersIn, isAt, loadSource, type Place, type SourceLine } from "./source-files.ts";
import { VirtualList } from "./VirtualList.tsx";

function nameOf({ path, module }: Instance): string {
  return path.split(".").at(-1) || (module ?? "");
}

function Breadcrumbs({ instance }: { instance: Instance }): ReactElement {
  const viewer = useViewer();
  const select = ({ path }: Instance): void => viewer.select(instanceSelection(path));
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
function branchLine(frame: Frame, { path }: Instance): Partial<Place> {
  const register = path ? `${path}.state_q` : "state_q";
  const fsm = frame.run.circuit.fsms.find((candidate) => candidate.register === register);
  return { file: fsm?.file, line: fsm && takenArc(fsm, frame)?.line };
}

function SourceLines({
  lines,
  instance,
}: {
  lines: SourceLine[];
  instance: Instance;
}): ReactElement {
  const viewer = useViewer();
  const { frame, radix, selection } = useView((view) => view);
  const declaration = signalOf(selection, frame);
  const branch = branchLine(frame, instance);
  const hasChanged = changedIn(frame);

  const liveValue = (identifier: string): ReactElement | undefined => {
    const signal = signalInScope(frame.run.circuit, instance, identifier);
    if (!signal || signal.dimensions.length > 0 || identifier === "clk_i") return undefined;
    const text = valueText(frame, signal, defaultFormat(signal, radix));
    return (
      <button
        key={identifier}
        type="button"
        className={hasChanged(signal) ? "name changed" : "name"}
        onClick={() => viewer.select(signalSelection(signal.name))}
      >
        {identifier} = {shorten(text, 14)}
      </button>
    );
  };
  const row = (index: number): ReactElement => {
    const line = at(lines, index);
    return (
      <div
        className={isAt(line, branch) ? "source-line branch" : "source-line"}
        aria-current={isAt(line, declaration)}
        data-included={line.isIncluded || undefined}
      >
        <span className="line-number" title={`rtl/${line.file}`}>
          {line.line}
        </span>
        <code>
          {line.tokens.map(([text, kind], place) => (
            <span key={place} className={`token-${kind}`}>
              {text}
            </span>
          ))}
        </code>
        {identifiersIn(line.tokens).map(liveValue)}
      </div>
    );
  };
  const [reveal = 0] = [declaration, branch, instance.signals[0]]
    .map((place) => lines.findIndex((line) => isAt(line, place)))
    .filter((index) => index >= 0);
  return <VirtualList label="Source" count={lines.length} reveal={reveal} row={row} />;
}

export function SourcePanel(): ReactElement {
  const instance = useView(({ selection, frame }) => {
    const { circuit, controller } = frame.run;
    const { top, ownerOf } = hierarchyOf(circuit);
    return instanceOf(selection, frame) ?? (controller ? ownerOf(controller.register) : top);
  });
  const {
    value: lines,
    error,
    isLoading,
  } = useLoaded(instance.file || undefined, () => loadSource(instance.file));
  if (!instance.file) return <p className="tool-text">This run comes without its source.</p>;
  return (
    <div className="tool" aria-busy={isLoading}>
      <div className="tool-bar">
        <Breadcrumbs instance={instance} />
        <span className="spacer" />
        <code className="caption">rtl/{instance.file}</code>
      </div>
      {error && <p role="alert">The file did not load. {error.message}</p>}
      {lines && <SourceLines key={instance.file} lines={lines} instance={instance} />}
    </div>
  );
}
