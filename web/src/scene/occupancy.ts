// Which unit does what in which cycle, as bars over time, from the run's recorded signals.
import { ticks } from "d3-array";
import { at } from "../math/arrays.ts";
import { piecewise } from "../math/scale.ts";
import { type Diagram, selectedIndices, wholeDiagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { box, route } from "./geometry.ts";
import { type Mark, type Role, symbol, text, toneAround, wire } from "./marks.ts";

export interface Activity {
  label: string;
  role: Role;
}

export interface Lane {
  label: string;
  /** What the unit does in a frame; undefined while it is idle. */
  activity(frame: Frame): Activity | undefined;
  /** Lists the lengths of its bars below the chart, and their sum. */
  isTallied?: boolean;
}

interface Span extends Activity {
  from: number;
  to: number;
}

const WIDTH = 900;
const PLOT_LEFT = 140;
const PLOT_RIGHT = 836;
const PLOT_TOP = 40;
const PLOT_HEIGHT = 420;
const CHARACTER_WIDTH = 7;

function isWorking({ phase }: Frame): boolean {
  return phase === "compute" || phase === "finish";
}

/** Replays the `compute` and `finish` phases once, and joins cycles of the same activity. */
function recordSpans(
  lanes: readonly Lane[],
  start: Frame,
  mostCycles: number,
): { spans: Span[][]; cycles: number[] } {
  const spans = lanes.map((): Span[] => []);
  const cycles: number[] = [];
  let frame = start.at(start.firstCycleOf("compute"));
  for (; isWorking(frame) && cycles.length < mostCycles; frame = frame.at(frame.cycle + 1)) {
    const { cycle } = frame;
    cycles.push(cycle);
    for (const [index, lane] of lanes.entries()) {
      const activity = lane.activity(frame);
      const last = spans[index]?.at(-1);
      if (activity && last?.to === cycle && last.label === activity.label) last.to += 1;
      else if (activity) spans[index]?.push({ ...activity, from: cycle, to: cycle + 1 });
    }
  }
  return { spans, cycles };
}

function tallyMarks(spans: readonly Span[], top: number): Mark[] {
  const lengths = spans.map(({ from, to }) => to - from);
  const labels = [...spans.map(({ label }) => label), "in all"];
  return [...lengths, `= ${lengths.reduce((sum, length) => sum + length, 0)}`].flatMap(
    (length, index) => {
      const x = ((index + 0.5) * WIDTH) / labels.length;
      return [
        text([x, top + 18], at(labels, index), { size: "small" }),
        text([x, top + 38], String(length), { size: "heading" }),
      ];
    },
  );
}

interface OccupancyOptions {
  /** Makes a close-up of the first ones. */
  mostCycles?: number;
  /** A line below the chart, which is told how many cycles that shows. */
  footer?(cycles: number): string;
}

/** `start` is the run's cycle 0. Each lane ends in the share of the cycles in which it is busy. */
export function occupancyDiagram(
  lanes: readonly Lane[],
  start: Frame,
  { mostCycles = Infinity, footer }: OccupancyOptions = {},
): Diagram {
  const { spans, cycles } = recordSpans(lanes, start, mostCycles);
  const first = cycles[0] ?? 0;
  const x = piecewise([first, first + cycles.length], [PLOT_LEFT, PLOT_RIGHT]);
  const pitch = Math.min(72, PLOT_HEIGHT / lanes.length);
  const bottom = PLOT_TOP + pitch * lanes.length;
  const barHeight = Math.min(pitch - 4, 44);

  const axis = ticks(first, first + cycles.length, 10)
    .filter(Number.isInteger)
    .flatMap((cycle) => [
      text([x(cycle), PLOT_TOP - 16], String(cycle), { size: "small" }),
      wire(route([x(cycle), PLOT_TOP - 6], { y: bottom }), { arrow: false, tone: "idle" }),
    ]);
  const bars = lanes.flatMap((lane, row): Mark[] => {
    const y = PLOT_TOP + (row + 0.5) * pitch;
    const ofLane = spans[row] ?? [];
    const busy = ofLane.reduce((sum, { from, to }) => sum + to - from, 0);
    return [
      text([PLOT_LEFT - 8, y], lane.label, { anchor: "end" }),
      text([WIDTH - 6, y], `${Math.round((100 * busy) / cycles.length)}%`, { anchor: "end" }),
      ...ofLane.map((span, index) => {
        const width = x(span.to) - x(span.from);
        const fits = span.label.replace(/[_^{}]/g, "").length * CHARACTER_WIDTH + 4 <= width;
        return symbol("span", box(x(span.from), y - barHeight / 2, width, barHeight), {
          role: span.role,
          label: fits ? span.label : undefined,
          title: span.label,
          selects: `span:${row},${index}`,
          tone: (frame) => toneAround(frame, span.from, span.to - 1),
        });
      }),
    ];
  });
  const cursor = symbol("cursor", box(-1, PLOT_TOP - 6, 2, bottom - PLOT_TOP + 10), {
    shift: ({ cycle }) => [x(cycle + 0.5), 0],
  });
  const headings = [
    text([PLOT_LEFT - 24, PLOT_TOP - 16], "cycle", { anchor: "end", size: "small" }),
    text([WIDTH - 6, PLOT_TOP - 16], "busy", { anchor: "end", size: "small" }),
  ];

  const tallied = spans.find((_, row) => lanes[row]?.isTallied);
  const tally = tallied ? tallyMarks(tallied, bottom + 8) : [];
  const end = bottom + (tallied ? 62 : 8);
  const lastLine = footer ? [text([WIDTH / 2, end + 8], footer(cycles.length))] : [];

  const marks = [...axis, ...headings, ...bars, cursor, ...tally, ...lastLine];
  return wholeDiagram(box(0, 0, WIDTH, end + (footer ? 20 : 0)), marks, (selection) => {
    const [row = -1, index = -1] =
      selectedIndices(selection, "span", [lanes.length, Infinity]) ?? [];
    const span = spans[row]?.[index];
    if (!span) return undefined;
    const title = `${lanes[row]?.label}: ${span.label}, for ${span.to - span.from} cycles`;
    return { title, cycle: span.from, values: [] };
  });
}
