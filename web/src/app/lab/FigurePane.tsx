import { Columns2, LocateFixed, Scan, ZoomIn, ZoomOut } from "lucide-react";
import * as Tabs from "radix-ui/tabs";
import { type ReactElement, type RefObject, useCallback, useState } from "react";
import { drawFigure, partToShow } from "../../designs/figures.ts";
import { at } from "../../math/arrays.ts";
import type { Diagram, Figure } from "../../scene/figure.ts";
import type { Mark } from "../../scene/marks.ts";
import { DiagramView } from "../../views/DiagramView.tsx";
import type { Camera } from "../../views/use-camera.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { CAMERAS } from "./cameras.ts";
import { useKeys } from "./keys.ts";
import { useBench } from "./store.ts";
import { figureIn, pick, showFigure, showPart, toggleSecondPane } from "./view-actions.ts";

const ZOOM_STEP = 1.5;

function FigureTabs({ figures }: { figures: readonly Figure[] }): ReactElement {
  return (
    <Tabs.List aria-label="Figures">
      {figures.map(({ id, title }) => (
        <Tabs.Trigger key={id} value={id}>
          {title}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}

function PartMenu({ figure, part }: { figure: Figure; part: string }): ReactElement | null {
  const isPicked = useBench(({ parts }) => figure.id in parts);
  if (!figure.parts) return null;
  const { label, choices, initial } = figure.parts;
  const automatic = {
    label: "Follow the run",
    isCurrent: !isPicked,
    onSelect: () => showPart(figure.id, undefined),
  };
  const followsRun = typeof initial === "function";
  const groups = (): MenuGroup[] => [
    {
      items: [
        ...(followsRun ? [automatic] : []),
        ...choices.map((choice) => ({
          label: choice.label,
          isCurrent: choice.id === part && (isPicked || !followsRun),
          onSelect: () => showPart(figure.id, choice.id),
        })),
      ],
    },
  ];
  return <Menu name={label} value={choices.find(({ id }) => id === part)?.label} groups={groups} />;
}

interface LiveDiagramProps {
  diagram: Diagram;
  pane: number;
  label: string;
  follows: boolean;
  camera: RefObject<Camera | null>;
}

/** The only part of a pane that renders in every cycle. */
function LiveDiagram({ diagram, pane, label, follows, camera }: LiveDiagramProps): ReactElement {
  const frame = useBench((bench) => bench.frame);
  const radix = useBench((bench) => bench.radix);
  const selection = useBench((bench) => bench.selection);
  const onPick = useCallback((mark: Mark) => pick(mark, diagram, pane), [diagram, pane]);
  const shared = { diagram, frame, radix, label, selection, follows, onPick };
  return <DiagramView ref={camera} {...shared} />;
}

export function FigurePane({ pane, hasKeys }: { pane: number; hasKeys: boolean }): ReactElement {
  const figures = useBench((bench) => bench.figures);
  const figure = useBench((bench) => figureIn(bench, pane));
  const part = useBench(({ parts, frame }) => partToShow(figure, parts[figure.id], frame));
  const paneCount = useBench(({ views }) => views.length);
  const run = useBench(({ frame }) => frame.run);
  const diagram = drawFigure(figure, part, run);
  const camera = at(CAMERAS, pane);
  const [follows, setFollows] = useState(true);

  const figureChoices = (): MenuGroup[] => [
    {
      items: figures.map(({ id, title }) => ({
        label: title,
        isCurrent: id === figure.id,
        onSelect: () => showFigure(pane, id),
      })),
    },
  ];
  const zoomIn = (): void => camera.current?.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => camera.current?.zoomBy(1 / ZOOM_STEP);
  const resetZoom = (): void => camera.current?.reset();
  useKeys(hasKeys ? { "+": zoomIn, "=": zoomIn, "-": zoomOut, "0": resetZoom } : {});

  return (
    <Tabs.Root
      className="figure-pane"
      value={figure.id}
      onValueChange={(id) => showFigure(pane, id)}
    >
      <div className="pane-bar">
        {paneCount > 1 ? (
          <Menu name="Figure" value={figure.title} groups={figureChoices} />
        ) : (
          <FigureTabs figures={figures} />
        )}
        <PartMenu figure={figure} part={part} />
        <div className="pane-tools">
          {diagram.follow && (
            <IconButton
              icon={LocateFixed}
              label="Follow the activity"
              aria-pressed={follows}
              onClick={() => setFollows(!follows)}
            />
          )}
          <IconButton icon={ZoomOut} label="Zoom out" shortcut="−" onClick={zoomOut} />
          <IconButton icon={ZoomIn} label="Zoom in" shortcut="+" onClick={zoomIn} />
          <IconButton icon={Scan} label="Reset the zoom" shortcut="0" onClick={resetZoom} />
          {pane === paneCount - 1 && (
            <IconButton
              icon={Columns2}
              label="Two figures side by side"
              aria-pressed={paneCount > 1}
              onClick={toggleSecondPane}
            />
          )}
        </div>
      </div>
      <Tabs.Content key={figure.id} value={figure.id} tabIndex={-1} aria-label={figure.title}>
        <LiveDiagram
          diagram={diagram}
          pane={pane}
          label={figure.title}
          follows={follows}
          camera={camera}
        />
      </Tabs.Content>
    </Tabs.Root>
  );
}
