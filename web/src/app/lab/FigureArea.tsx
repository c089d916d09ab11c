import { Columns2, LocateFixed, PanelRightClose, PanelRightOpen } from "lucide-react";
import { type ReactElement, useState } from "react";
import { at } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { Split } from "../controls/Split.tsx";
import { TabList } from "../controls/TabList.tsx";
import { FigureHost, FigureMenu, ZoomButtons, zoomsOf } from "../viewer/FigureHost.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { figureIn, partIn, useView, useViewer } from "../viewer/viewer.ts";
import { FigureFooter } from "./FigureFooter.tsx";
import { useFoldedSide } from "./folded-side.ts";
import "./figure.css";

function PartMenu({ figure, part }: { figure: Figure; part: string }): ReactElement | null {
  const viewer = useViewer();
  const isPicked = useView(({ parts }) => figure.id in parts);
  if (!figure.parts) return null;
  const { label, choices, initial } = figure.parts;
  const automatic = {
    label: "Follow the run",
    isCurrent: !isPicked,
    onSelect: () => viewer.showPart(figure.id, undefined),
  };
  const followsRun = typeof initial === "function";
  const groups = (): MenuGroup[] => [
    {
      items: [
        ...(followsRun ? [automatic] : []),
        ...choices.map((choice) => ({
          label: choice.label,
          isCurrent: choice.id === part && (isPicked || !followsRun),
          onSelect: () => viewer.showPart(figure.id, choice.id),
        })),
      ],
    },
  ];
  return <Menu name={label} value={choices.find(({ id }) => id === part)?.label} groups={groups} />;
}

function FigurePane({ pane }: { pane: number }): ReactElement {
  const viewer = useViewer();
  const figures = useView((view) => view.figures);
  const views = useView((view) => view.views);
  const figure = useView((view) => figureIn(view, pane));
  const part = useView((view) => partIn(view, pane));
  const hasKeys = useView((view) => view.pane === pane);
  const isFolded = useFoldedSide();
  const [follows, setFollows] = useState(true);
  const isSplit = views.length > 1;
  useKeys(hasKeys ? zoomsOf(at(viewer.cameras, pane)) : {});

  const show = (id: string): void => viewer.showFigure(pane, id);
  const toggleSplit = (): void => {
    const other = figures.find(({ id }) => id !== views[0]);
    viewer.update({ pane: 0, views: isSplit || !other ? views.slice(0, 1) : [...views, other.id] });
  };
  return (
    <div className="pane-frame" onPointerEnter={() => viewer.update({ pane })}>
      <div className="figure-pane">
        <div className="pane-bar">
          {isSplit ? (
            <FigureMenu pane={pane} onChoose={show} />
          ) : (
            <TabList
              label="Figures"
              tabs={figures}
              selected={figure.id}
              followsFocus
              onSelect={show}
            />
          )}
          <PartMenu figure={figure} part={part} />
          <div className="pane-tools" data-repeats>
            <IconButton
              icon={LocateFixed}
              label="Follow the activity"
              aria-pressed={follows}
              onClick={() => setFollows(!follows)}
            />
            <ZoomButtons pane={pane} hasKeys />
            {pane === views.length - 1 && (
              <>
                <IconButton
                  icon={Columns2}
                  label="Two figures side by side"
                  aria-pressed={isSplit}
                  onClick={toggleSplit}
                />
                <IconButton
                  icon={isFolded ? PanelRightOpen : PanelRightClose}
                  label={isFolded ? "Show the side panels" : "Fold the side panels"}
                  onClick={() => viewer.update({ isSideFolded: !isFolded })}
                />
              </>
            )}
          </div>
        </div>
        <div key={figure.id} role="tabpanel" tabIndex={-1} aria-label={figure.title}>
          <FigureHost pane={pane} opensIn={isSplit ? 1 - pane : undefined} follows={follows} />
        </div>
      </div>
    </div>
  );
}

/** The zoom keys and the caption go to the pane that the pointer was over last. */
export function FigureArea(): ReactElement {
  const isSplit = useView(({ views }) => views.length > 1);
  return (
    <section className="figure-area card" aria-label="Figure">
      <Split
        label="Width of the left figure"
        orientation="horizontal"
        share={50}
        least={[20, 20]}
        first={<FigurePane pane={0} />}
        second={isSplit && <FigurePane pane={1} />}
      />
      <FigureFooter />
    </section>
  );
}
