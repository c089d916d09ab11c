import { Pencil } from "lucide-react";
import { type ComponentType, createContext, lazy, type ReactElement, use } from "react";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import { at } from "../../math/arrays.ts";
import { instanceSelection } from "../../scene/marks.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { useLoaded } from "../use-loaded.ts";
import { instanceOf, signalOf } from "../viewer/inspect.ts";
import { isEditorOpen, useView, useViewer } from "../viewer/viewer.ts";
import { branchLine, liveValues } from "./live-values.ts";
import { isAt, loadSource, type SourceLine, textOf } from "./source-files.ts";
import { VirtualList } from "./VirtualList.tsx";

const EditPanel = lazy(() => import("./editor/EditPanel.tsx"));

/** A page whose RTL is not ours gives the editor for it. */
export const OwnEditorContext = createContext<ComponentType<{ instance: Instance }> | undefined>(
  undefined,
);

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

function SourceLines({
  lines,
  instance,
}: {
  lines: SourceLine[];
  instance: Instance;
}): ReactElement {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { frame, selection } = view;
  const declaration = signalOf(selection, frame);
  const branch = branchLine(frame, instance);
  const valuesOn = liveValues(viewer, view, instance);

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
        {valuesOn(textOf(line.tokens)).map(({ text, hasChanged, select }) => (
          <button
            key={text}
            type="button"
            className={hasChanged ? "name changed" : "name"}
            onClick={select}
          >
            {text}
          </button>
        ))}
      </div>
    );
  };
  const [reveal = 0] = [declaration, branch, instance.signals[0]]
    .map((place) => lines.findIndex((line) => isAt(line, place)))
    .filter((index) => index >= 0);
  return <VirtualList label="Source" count={lines.length} reveal={reveal} row={row} />;
}

/** The stock RTL, with its headers unfolded. It needs no editor, and so works offline at once. */
function SourceReader({ instance }: { instance: Instance }): ReactElement {
  const viewer = useViewer();
  const canEdit = useView(({ product }) => product !== undefined);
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
        {canEdit && (
          <button type="button" onClick={() => viewer.update({ isEditing: true })}>
            <Pencil aria-hidden /> Edit
          </button>
        )}
      </div>
      {error && <p role="alert">The file did not load. {error.message}</p>}
      {lines && <SourceLines key={instance.file} lines={lines} instance={instance} />}
    </div>
  );
}

export function SourcePanel(): ReactElement {
  const instance = useView(({ selection, frame }) => {
    const { circuit, controller } = frame.run;
    const { top, ownerOf } = hierarchyOf(circuit);
    return instanceOf(selection, frame) ?? (controller ? ownerOf(controller.register) : top);
  });
  const Stock = useView(isEditorOpen) ? EditPanel : SourceReader;
  const Panel = use(OwnEditorContext) ?? Stock;
  return <Panel instance={instance} />;
}
