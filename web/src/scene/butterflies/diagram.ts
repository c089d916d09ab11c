// The signal-flow graph of a transform, from a toy's to one of which only a corner is in view.
import { at, range } from "../../math/arrays.ts";
import { rememberAll, rememberLast } from "../../math/memo.ts";
import { type Diagram, type Overview, type Paint, wholeDiagram } from "../figure.ts";
import type { Frame } from "../frame.ts";
import {
  around,
  type Box,
  box,
  covers,
  grown,
  indicesWithin,
  overlaps,
  type Point,
} from "../geometry.ts";
import { marksWithin } from "../mark-reach.ts";
import { type Mark, readout, symbol, type Tone, text } from "../marks.ts";
import type { ButterflyGraph } from "./graph.ts";
import { Layout, MARGIN, VIEW } from "./layout.ts";
import { Progress, type Tracked } from "./progress.ts";
import { butterflyMarks } from "./shapes.ts";

/** The overview takes some of the view's height. */
const OPENING = box(0, 0, VIEW.width, 410);
const PAINTS: Partial<Record<Tone, Paint>> = { idle: "idle", normal: "done" };

function paintOf(tone: Tone): Paint {
  return PAINTS[tone] ?? "active";
}

class Drawing {
  readonly graph: ButterflyGraph;
  readonly layout: Layout;
  readonly progress: Progress;

  constructor(graph: ButterflyGraph, start: Frame, origin: Point = [0, 0]) {
    this.graph = graph;
    this.layout = new Layout(graph, origin);
    this.progress = new Progress(graph, start);
  }

  /** A butterfly counts from end to end, so its wires show even where they only pass through. */
  marks(area = this.layout.bounds): Mark[] {
    const near = grown(area, this.layout.rowPitch);
    const rows = range(this.graph.rows).filter((row) => {
      const y = this.layout.rowY(row);
      return y > near.y && y < near.y + near.height;
    });
    const marks = [
      ...this.titleMarks(),
      ...this.progress.all
        .filter((one) => overlaps(this.reachOf(one), near))
        .flatMap(this.butterflyMarks),
      ...rows.flatMap(this.rowMarks),
    ];
    return marksWithin(marks, area);
  }

  reachOf({ stage, inputs, outputs }: Tracked, rows = [...inputs, ...outputs]): Box {
    const { layout } = this;
    const corners = rows.flatMap((row): Point[] => [
      [layout.leftOf(stage), layout.rowY(row) - layout.rowPitch / 2],
      [layout.rightOf(stage + 1), layout.rowY(row) + layout.rowPitch / 2],
    ]);
    return around(corners);
  }

  private readonly butterflyMarks = rememberAll((butterfly: Tracked): Mark[] =>
    butterflyMarks(butterfly, at(this.progress.stages, butterfly.stage), this.graph, this.layout),
  );

  private readonly rowMarks = rememberAll((row: number): Mark[] => {
    const { graph, layout } = this;
    const [y, size] = [layout.rowY(row), layout.rowPitch < 25 ? "small" : "normal"] as const;
    const end = layout.rightOf(graph.stages.length);
    return [
      text([layout.leftOf(0) - 6, y], graph.input.label(row), { anchor: "end", size }),
      text([end + 6, y], graph.output.label(row), { anchor: "start", size }),
      ...graph.columns.map((_, column) => this.valueMark(column, row)),
    ];
  });

  /** Filled in the cycle that makes it, and outlined while a butterfly that read it is lit. */
  private valueMark(column: number, row: number): Mark {
    const { graph, layout, progress } = this;
    const { vector, role = graph.role } = at(graph.columns, column);
    const readers = progress.readersOf(column, row);
    const made = rememberLast((frame: Frame) => {
      const entry = vector(frame, row);
      return entry && entry.cycle <= frame.cycle ? entry : undefined;
    });
    return readout(layout.cell(column, row), (frame) => made(frame)?.actual, {
      look: "cell",
      role,
      bits: graph.bits,
      title: graph.bandRows
        ? undefined
        : `Position ${row}, ${column ? `after stage ${column}` : "input"}`,
      selects: (progress.writerOf(column, row) ?? readers[0])?.selects,
      tone: (frame) => {
        const found = made(frame);
        if (!found) return "idle";
        if (!found.matches) return "wrong";
        if (column > 0 && found.cycle === frame.cycle) return "active";
        return readers.some(({ isLit }) => isLit(frame)) ? "near" : "normal";
      },
    });
  }

  private titleMarks(): Mark[] {
    const { graph, layout } = this;
    const { x, y, width, height } = layout.bounds;
    const size = graph.bandRows ? "small" : "heading";
    const titlesAt = (middle: number, titles: readonly string[] = []): Mark[] =>
      titles.map((title, band) => text([middle, layout.titleY(band)], title, { size }));
    const small = (place: Point, content?: string, anchor?: "start" | "end"): Mark[] =>
      content ? [text(place, content, { size: "small", anchor })] : [];
    const stages = layout.isLong ? [] : graph.stages;
    return [
      ...small([x + 4, layout.titleY(0)], graph.input.caption, "start"),
      ...small([x + width - 4, layout.titleY(0)], graph.output.caption, "end"),
      ...small([x + width / 2, y + height - 10], graph.note),
      ...stages.flatMap(({ titles }, stage) => titlesAt(layout.middleOf(stage), titles)),
      ...graph.columns.flatMap(({ titles }, column) =>
        titlesAt(layout.leftOf(column) + layout.valueWidth / 2, titles),
      ),
    ];
  }
}

/** A cell for each stage and pair of rows. */
function overviewOf({ graph, layout, progress }: Drawing): Overview {
  const { rows, stages } = graph;
  const [left, top] = [layout.leftOf(0), layout.rowY(0) - layout.rowPitch / 2];
  return {
    area: box(left, top, layout.leftOf(stages.length) - left, rows * layout.rowPitch),
    columns: stages.length,
    rows: rows / 2,
    paint: (frame, pair, stage) => {
      const butterfly = at(progress.readersOf(stage, 2 * pair), 0);
      const tone = butterfly.tone(frame);
      const isDone = tone === "normal" || tone === "active";
      return isDone && butterfly.outcome().isWrong ? "wrong" : paintOf(tone);
    },
  };
}

export function butterflyDiagram(graph: ButterflyGraph, start: Frame): Diagram {
  const drawing = new Drawing(graph, start);
  const { layout, progress } = drawing;
  const inspect: Diagram["inspect"] = (selection, frame) => progress.inspect(selection, frame);
  if (!layout.isLong) return wholeDiagram(layout.bounds, drawing.marks(), inspect);

  const stageAxis = {
    origin: layout.middleOf(0),
    pitch: layout.leftOf(1) - layout.leftOf(0),
    count: graph.stages.length,
    label: (stage: number) => graph.stages[stage]?.titles?.[0] ?? "",
  };
  const rowAxis = { origin: layout.rowY(0), pitch: layout.rowPitch, count: graph.rows };
  return {
    bounds: layout.bounds,
    home: OPENING,
    marks: (area) => drawing.marks(area),
    overview: overviewOf(drawing),
    axes: { columns: stageAxis, rows: { ...rowAxis, label: String } },
    follow: (frame, visible) => {
      const lit = progress.firstByCycle().get(frame.cycle);
      const place = lit && drawing.reachOf(lit, lit.inputs.slice(0, 1));
      if (!place || covers(visible, place)) return undefined;
      // Above the middle, since the work goes on downwards.
      return [place.x + place.width / 2, place.y + visible.height / 4];
    },
    inspect,
  };
}

/** Graphs of one size that the hardware does in turn, such as the columns of a square. */
export interface ButterflySeries {
  /** What one of them is called. */
  name: string;
  count: number;
  graph(index: number): ButterflyGraph;
  tone(frame: Frame, index: number): Tone;
  /** The one to keep in view. */
  present(frame: Frame): number | undefined;
}

/** The graphs are stacked if they fit the view so, and else stand side by side. */
export function butterflySeries(series: ButterflySeries, start: Frame): Diagram {
  const { name, count, graph, tone, present } = series;
  const { width, height } = new Layout(graph(0), [0, 0]).bounds;
  const isStacked = count * height < VIEW.height + MARGIN;
  const drawingOf = rememberAll(
    (index: number) =>
      new Drawing(graph(index), start, isStacked ? [0, index * height] : [index * width, 0]),
  );
  const marksOf = (index: number, area?: Box): Mark[] => {
    const { bounds } = drawingOf(index).layout;
    return [
      symbol("region", grown(bounds, -1.5), {
        instance: "",
        tone: (frame) => (tone(frame, index) === "active" ? "active" : "idle"),
      }),
      text([bounds.x + 8, bounds.y + 12], `${name} ${index}`, { anchor: "start", size: "heading" }),
      ...drawingOf(index).marks(area),
    ];
  };
  const inspect: Diagram["inspect"] = (selection, frame) => {
    for (const index of range(count)) {
      const found = drawingOf(index).progress.inspect(selection, frame);
      if (found) return found;
    }
    return undefined;
  };
  if (isStacked) {
    const marks = range(count).flatMap((index) => marksOf(index));
    return wholeDiagram(box(0, 0, width, count * height), marks, inspect);
  }

  const bounds = box(0, 0, count * width, height);
  const paint = (frame: Frame, _row: number, index: number): Paint => paintOf(tone(frame, index));
  return {
    bounds,
    home: OPENING,
    marks: (area) =>
      indicesWithin(area.x, area.x + area.width, width, count).flatMap((index) =>
        marksOf(index, area),
      ),
    overview: { area: bounds, columns: count, rows: 1, rowLabels: [`${name}s`], paint },
    follow: (frame, visible) => {
      const index = present(frame);
      if (index === undefined) return undefined;
      const x = (index + 0.5) * width;
      const isInView = Math.abs(x - visible.x - visible.width / 2) < width / 2;
      return isInView ? undefined : [x, visible.y + visible.height / 2];
    },
    inspect,
  };
}
