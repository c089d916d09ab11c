import { createContext, createRef, use, useMemo, useSyncExternalStore } from "react";
import { createStore, type StoreApi } from "zustand";
import type { Diagnostic } from "../../compiler/diagnostic.ts";
import type { Design, Operands, Problem } from "../../designs/design.ts";
import { drawFigure, partToShow } from "../../designs/figures.ts";
import { stepBoundary } from "../../designs/narration.ts";
import { editOf, type Multiplier } from "../../designs/product.ts";
import type { Breakpoint } from "../../engine/breakpoints.ts";
import type { Frame } from "../../engine/frame.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import type { Run } from "../../engine/run.ts";
import type { DebugState, OperandTexts } from "../../links/scene.ts";
import type { Radix } from "../../math/format-number.ts";
import { clickTarget, type Diagram, type Figure, wholeDiagram } from "../../scene/figure.ts";
import { box } from "../../scene/geometry.ts";
import { instanceSelection, type Mark } from "../../scene/marks.ts";
import type { Steps } from "../../views/steps.ts";
import type { Camera } from "../../views/use-camera.ts";
import { findStops, isSearchingStops, nextStop } from "./breakpoints.ts";
import { createErrands, type Errands } from "./errands.ts";
import type { Playhead } from "./Transport.tsx";

/** Cycles a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 120, 500, 2000];
/** The default speed plays the compute phase in about this time, or slower for a toy. */
const SECONDS_PER_RUN = 60;

const NO_FIGURE: Figure = {
  id: "none",
  title: "Figure",
  caption: "This run has no figures. The debugger shows its signals.",
  legend: [],
  draw: () => wholeDiagram(box(0, 0, 1, 1), []),
};

/** How a run was made, and so how to make it again with other operands or faults. */
export interface Product {
  multiplier: Multiplier;
  operands: Operands;
  /** False while they are the model's example, which another model replaces by its own. */
  isOwn: boolean;
  /** What stands in the operand fields. With problems, it is not what ran. */
  texts: OperandTexts;
  problems: Problem[];
  /** Typed texts keep their spelling, whatever the radix. */
  isTyped: boolean;
  /** Operands that the link gave and the model refused. The address keeps them, to be mended. */
  refusedLink?: OperandTexts;
  /** The id of the stored edits that the editor shows and changes. */
  draft?: string;
  /** Why they did not compile, the last time that they were tried. */
  diagnostics?: readonly Diagnostic[];
}

/** What a viewer looks at. The run is all that it needs. */
export interface Subject {
  run: Run;
  figures: Figure[];
  design?: Design;
  product?: Product;
}

/** One look at a run. It is a value: every change makes another. */
export interface View extends Omit<Subject, "run">, DebugState {
  /** The one cycle that all panels show. */
  frame: Frame;
  /** The figures' ids, one to a pane. */
  views: string[];
  parts: Record<string, string>;
  /** The pane that has the attention, or the only one on show. */
  pane: number;
  /** Where the user was before a click opened the inside of a unit. */
  outside?: Pick<View, "views" | "parts" | "pane">;
  selection?: string;
  radix: Radix;
  speed: number;
  isPlaying: boolean;
  /** The cycles at which each breakpoint stops, for those whose search has ended. */
  stops: ReadonlyMap<Breakpoint, readonly number[]>;
  /** What a link or a change asked for and did not get. */
  notices: string[];
  /** Whether the source is open in the editor, and with its changes against the stock RTL. */
  isEditing?: boolean;
  /** Undefined leaves it to the layout. */
  isSideFolded?: boolean;
  showsDiff?: boolean;
}

export function usualRadix(info: ModelInfo | undefined): Radix {
  return info?.toy || info?.operation === "polynomial" ? "dec" : "hex";
}

export function frameAt(run: Run, cycle: number): Frame {
  return run.frame(Math.max(0, Math.min(cycle, run.lastCycle)));
}

/** At the first cycle of `compute`, or the result if it takes none; on the first figure. */
export function openingView({ run, ...subject }: Subject): View {
  const cycles = run.timeline.cyclesIn("compute");
  return {
    ...subject,
    frame: run.frame(cycles > 0 ? run.timeline.startOf("compute") : run.lastCycle),
    views: subject.figures.slice(0, 1).map(({ id }) => id),
    parts: {},
    pane: 0,
    radix: usualRadix(subject.product?.multiplier.model.info),
    speed: SPEEDS.find((speed) => speed * SECONDS_PER_RUN >= cycles) ?? Math.max(...SPEEDS),
    isPlaying: false,
    breakpoints: [],
    stops: new Map(),
    notices: [],
  };
}

export function figureIn({ figures, views }: View, pane: number): Figure {
  return figures.find(({ id }) => id === views[pane]) ?? figures[0] ?? NO_FIGURE;
}

export function partIn(view: View, pane: number): string {
  const figure = figureIn(view, pane);
  return partToShow(figure, view.parts[figure.id], view.frame);
}

export function diagramIn(view: View, pane: number): Diagram {
  return drawFigure(figureIn(view, pane), partIn(view, pane), view.frame.run);
}

/** Edited RTL is only ever shown in the editor. */
export function isEditorOpen({ isEditing, product }: View): boolean {
  return Boolean(product && (editOf(product.multiplier)?.patch || (isEditing ?? product.draft)));
}

/** For the parts of a page that only ever shows runs of its own making. */
export function productOf({ product }: View): Product {
  if (!product) throw new Error("This run cannot be made again.");
  return product;
}

/** Holds a `View`, and moves it through the run and its figures. A page may have several. */
export class Viewer implements Playhead {
  /** One for each pane. The debugger points them, and exports what they see. */
  readonly cameras = [createRef<Camera>(), createRef<Camera>()];
  readonly errands: Errands;
  readonly subscribe: StoreApi<View>["subscribe"];
  private readonly store: StoreApi<View>;
  private search: Promise<void>;

  constructor(view: View, errands = createErrands()) {
    this.store = createStore(() => view);
    this.subscribe = this.store.subscribe;
    this.errands = errands;
    this.search = this.searchStops();
  }

  get view(): View {
    return this.store.getState();
  }

  get position(): number {
    return this.view.frame.cycle;
  }

  get last(): number {
    return this.view.frame.run.lastCycle;
  }

  get isPlaying(): boolean {
    return this.view.isPlaying;
  }

  update(changes: Partial<View>): void {
    const isNewRun = changes.frame !== undefined && changes.frame.run !== this.view.frame.run;
    this.store.setState(isNewRun ? { ...changes, stops: new Map() } : changes);
    if (isNewRun || changes.breakpoints) this.search = this.searchStops();
  }

  seek(cycle: number, keepsPlaying = false): void {
    const frame = frameAt(this.view.frame.run, cycle);
    this.update({ frame, isPlaying: keepsPlaying && frame.cycle < this.last });
  }

  /** One step of the algorithm, or a phase if no design says what a step is. */
  leap(direction: 1 | -1): void {
    const { design, frame } = this.view;
    this.seek(stepBoundary(design, frame, direction));
  }

  /** It waits for the search, so that playing passes no breakpoint. */
  advance(cycles: number): void {
    if (!this.isPlaying || isSearchingStops(this.view)) return;
    const target = this.position + cycles;
    const stop = nextStop(this.view, 1) ?? Number.POSITIVE_INFINITY;
    this.seek(Math.min(target, stop), target < stop);
  }

  async runToBreakpoint(direction: 1 | -1): Promise<void> {
    while (isSearchingStops(this.view)) await this.search;
    const stop = nextStop(this.view, direction);
    if (stop !== undefined) this.seek(stop);
  }

  select(selection: string | undefined): void {
    this.update({ selection });
  }

  showFigure(pane: number, id: string): void {
    this.update({ views: this.view.views.with(pane, id) });
  }

  /** Without a part, the figure chooses again. */
  showPart(figure: string, part: string | undefined): void {
    const { [figure]: _, ...others } = this.view.parts;
    this.update({ parts: part === undefined ? others : { ...others, [figure]: part } });
  }

  /**
   * A node goes to its cycle. A unit selects its RTL, and opens in the pane `opensIn`; on a page
   * that shows one pane at a time, in the one that has its figure already, or else in this one.
   */
  pick(clicked: Mark, diagram: Diagram, opensIn?: number): void {
    const { views, parts, pane, outside = { views, parts, pane }, frame } = this.view;
    const mark = clickTarget(clicked, diagram);
    if (mark.opens) {
      const { figure, part } = mark.opens;
      const turnsTo =
        opensIn === undefined && views.includes(figure) ? views.indexOf(figure) : pane;
      this.update({ outside, pane: turnsTo });
      this.showPart(figure, part || undefined);
      this.showFigure(opensIn ?? turnsTo, figure);
    }
    if (mark.selects) {
      this.select(mark.selects);
      const cycle = diagram.inspect?.(mark.selects, frame)?.cycle;
      if (cycle !== undefined) this.seek(cycle);
    } else if (mark.kind === "symbol") {
      this.select(mark.instance === undefined ? undefined : instanceSelection(mark.instance));
    }
  }

  private searchStops(): Promise<void> {
    const { frame, breakpoints } = this.view;
    const isWanted = (): boolean =>
      this.view.frame.run === frame.run && this.view.breakpoints === breakpoints;
    return findStops(this.view, isWanted, (stops) => this.update({ stops }));
  }
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("This component must stand inside a ViewerContext.");
  return viewer;
}

/** Renders again only when the slice changes, so `select` must not make a new object. */
export function useView<Slice>(select: (view: View) => Slice): Slice {
  const viewer = useViewer();
  const read = (): Slice => select(viewer.view);
  return useSyncExternalStore(viewer.subscribe, read, read);
}

/** Selects what it is drawn from: only a figure's last part is remembered, and a slice must keep. */
export function useDiagram(pane: number): Diagram {
  const figure = useView((view) => figureIn(view, pane));
  const part = useView((view) => partIn(view, pane));
  const run = useView(({ frame }) => frame.run);
  return drawFigure(figure, part, run);
}

/** The steps through the present run. Another run renders again, and has other steps. */
export function useRunSteps(): Steps<Frame> {
  const viewer = useViewer();
  const run = useView(({ frame }) => frame.run);
  return useMemo(
    () => ({
      present: () => viewer.view.frame,
      subscribe: (onStep) =>
        viewer.subscribe(({ frame }, before) => {
          if (frame !== before.frame && frame.run === run) onStep();
        }),
    }),
    [viewer, run],
  );
}

export function useProduct(): Product {
  return useView(productOf);
}

const neverChanges = () => (): void => {};

/** `useView` for the component that owns the viewer, which may have yet to load. */
export function useViewOf<Slice>(viewer: Viewer, select: (view: View) => Slice): Slice;
export function useViewOf<Slice>(
  viewer: Viewer | undefined,
  select: (view: View) => Slice,
): Slice | undefined;
export function useViewOf<Slice>(
  viewer: Viewer | undefined,
  select: (view: View) => Slice,
): Slice | undefined {
  const subscribe = viewer?.subscribe ?? neverChanges;
  return useSyncExternalStore(subscribe, () => viewer && select(viewer.view));
}
