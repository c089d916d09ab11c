import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import {
  type ComponentProps,
  type CSSProperties,
  memo,
  type ReactElement,
  type RefObject,
  useCallback,
  useEffect,
  useRef,
  useState,
} from "react";
import { at } from "../../math/arrays.ts";
import type { Diagram } from "../../scene/figure.ts";
import type { Mark } from "../../scene/marks.ts";
import { DiagramView } from "../../views/DiagramView.tsx";
import { StaticDiagram } from "../../views/StaticDiagram.tsx";
import { type Camera, LEGIBLE_SCALE } from "../../views/use-camera.ts";
import { useSize } from "../../views/use-size.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useTheme } from "../theme.ts";
import { figureIn, useDiagram, useRunSteps, useView, useViewer } from "./viewer.ts";
import "./viewer.css";

const ZOOM_STEP = 1.5;
/** In a diagram's units. Anything larger would be too small to read when drawn whole. */
const LARGEST_WHOLE = { width: 1150, height: 720 };

/** By their keys. */
export function zoomsOf(camera: RefObject<Camera | null>) {
  const zoomIn = (): void => camera.current?.zoomBy(ZOOM_STEP);
  return {
    "+": zoomIn,
    "=": zoomIn,
    "-": () => camera.current?.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.current?.reset(),
  };
}

export function ZoomButtons(props: { pane: number; hasKeys?: boolean }): ReactElement {
  const zooms = zoomsOf(at(useViewer().cameras, props.pane));
  const key = (name: string): string | undefined => (props.hasKeys ? name : undefined);
  return (
    <>
      <IconButton icon={ZoomOut} label="Zoom out" shortcut={key("−")} onClick={zooms["-"]} />
      <IconButton icon={ZoomIn} label="Zoom in" shortcut={key("+")} onClick={zooms["+"]} />
      <IconButton icon={Scan} label="Reset the zoom" shortcut={key("0")} onClick={zooms[0]} />
    </>
  );
}

export function FigureMenu(props: { pane: number; onChoose(id: string): void }): ReactElement {
  const figures = useView((view) => view.figures);
  const shown = useView((view) => figureIn(view, props.pane));
  const items = figures.map(({ id, title }) => ({
    label: title,
    isCurrent: id === shown.id,
    onSelect: () => props.onChoose(id),
  }));
  return <Menu name="Figure" value={shown.title} groups={() => [{ items }]} />;
}

/** How a figure sits among other things on a page, in a box as high as `--figure-height`. */
interface Inset {
  /** A small figure in a smaller box scrolls, unless it is to be a thumbnail or to follow the activity. */
  inCrampedBox?: "shrinks" | "follows";
  /** Where it scrolls to if it does: from 0, its left end, to 1. Each new object scrolls it. */
  look?: { share: number };
}

function fitsWhole({ bounds, home, overview, axes }: Diagram): boolean {
  const isSmall = bounds.width <= LARGEST_WHOLE.width && bounds.height <= LARGEST_WHOLE.height;
  return isSmall && !home && !overview && !axes;
}

/** A small diagram. On a phone it scrolls natively, which leaves the page's own scrolling alone. */
function WholeFigure(props: Inset & ComponentProps<typeof StaticDiagram>): ReactElement {
  const { diagram, label, look } = props;
  const scroller = useRef<HTMLElement>(null);
  const { width } = useSize(scroller);
  const [isShrunk, setShrunk] = useState(false);
  const area = diagram.home ?? diagram.bounds;
  const legibleWidth = LEGIBLE_SCALE * area.width;
  const isCramped = !props.inCrampedBox && width > 0 && width < legibleWidth;
  const scrolls = isCramped && !isShrunk;
  const style = {
    "--least-width": `${scrolls ? legibleWidth : 0}px`,
    "--least-height": `${props.inCrampedBox || isShrunk ? 0 : LEGIBLE_SCALE * area.height}px`,
  } as CSSProperties;

  useEffect(() => {
    const box = scroller.current;
    if (!box || !scrolls || look === undefined) return;
    box.scrollLeft = look.share * (box.scrollWidth - box.clientWidth);
  }, [look, scrolls]);

  return (
    <div className="live-figure whole" style={style}>
      {diagram.heading && <p className="diagram-heading">{diagram.heading}</p>}
      <section
        ref={scroller}
        className="live-figure-scroller"
        aria-label={scrolls ? `${label}, which scrolls sideways` : undefined}
        tabIndex={scrolls ? 0 : undefined}
      >
        <StaticDiagram {...props} />
      </section>
      {isCramped && (
        <button type="button" className="quiet caption" onClick={() => setShrunk(!isShrunk)}>
          {isShrunk ? <ZoomIn aria-hidden /> : <ZoomOut aria-hidden />}
          {isShrunk ? "Enlarge the figure" : "Swipe sideways, or see it whole"}
        </button>
      )}
    </div>
  );
}

interface Props {
  /** By default the one that has the attention. */
  pane?: number;
  /** The pane in which a clicked unit opens, where two are on show. False ignores all clicks. */
  opensIn?: number | false;
  /** Whether it turns to the activity when that has left the view. */
  follows?: boolean;
  /** With it a small figure is drawn whole, and a large one has zoom buttons of its own. */
  inset?: Inset;
  hallScale?: number;
  /** Drawn in place of the pane's diagram, from which it is made. */
  altered?: Diagram;
}

function ignore(): void {}

/** One of the viewer's figures in the present cycle. */
export const FigureHost = memo(function FigureHost(props: Props): ReactElement {
  const viewer = useViewer();
  const steps = useRunSteps();
  const pane = useView((view) => props.pane ?? view.pane);
  // Its canvases read their colours when they render, and `memo` stops the page's render here.
  useTheme();
  const { opensIn, follows = true, inset, hallScale, altered } = props;
  const radix = useView((view) => view.radix);
  const selection = useView((view) => view.selection);
  const { id, title } = useView((view) => figureIn(view, pane));
  const drawn = useDiagram(pane);
  const diagram = altered ?? drawn;
  const pick = useCallback(
    (mark: Mark) => viewer.pick(mark, drawn, opensIn === false ? undefined : opensIn),
    [viewer, drawn, opensIn],
  );
  const onPick = opensIn === false ? undefined : pick;
  const label = inset ? `${title} of ${steps.present().run.circuit.name}` : title;
  const shown = { diagram, steps, radix, label };
  if (inset && inset.inCrampedBox !== "follows" && fitsWhole(diagram))
    return <WholeFigure {...shown} {...inset} onPick={onPick} />;

  const panned = (
    <DiagramView
      key={id}
      ref={at(viewer.cameras, pane)}
      {...shown}
      {...{ selection, follows, hallScale }}
      onPick={onPick ?? ignore}
    />
  );
  if (!inset) return panned;
  return (
    <div className="live-figure panned">
      {panned}
      <div className="live-figure-tools" data-repeats>
        <ZoomButtons pane={pane} />
      </div>
    </div>
  );
});
