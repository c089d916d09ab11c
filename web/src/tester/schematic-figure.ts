import type { Graphs, ModuleGraph } from "../compiler/front/graph.ts";
import type { SignalTable } from "../engine/signals.ts";
import { rememberLast } from "../math/memo.ts";
import { type Diagram, type Figure, wholeDiagram } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import { type Box, box } from "../scene/geometry.ts";
import { type Mark, type Role, readout, symbol, type Tone, text, wire } from "../scene/marks.ts";
import type { Ports } from "./ports.ts";
import {
  drawnPorts,
  hasOperator,
  MOST_NODES,
  type ModuleLayout,
  operatorHeight,
  SIZES,
} from "./schematic-layout.ts";

const ID = "schematic";
const MOST_OPERATORS = 2;
const PRINTED: Record<string, string> = {
  "*": "×",
  "-": "−",
  "/": "÷",
  "<<": "«",
  ">>": "»",
  "==": "=",
  "!=": "≠",
  "<=": "≤",
  ">=": "≥",
};
const ARITHMETIC = ["*", "%", "/", "+", "-", "<<", ">>"];

interface Drawing {
  signals: SignalTable;
  /** Of the instance, with its dot. */
  prefix: string;
  roleOf(name: string): Role;
}

/** An instance's path as a figure's part. The top's own is empty, which stands for no part. */
function partOf(path: string): string {
  return `/${path}`;
}

const frameBefore = rememberLast((frame: Frame) => frame.at(Math.max(0, frame.cycle - 1)));

function litByChange(name: string, { signals }: Drawing): Tone | ((frame: Frame) => Tone) {
  if (!signals.lookUp(name)) return "normal";
  return (frame) => (frame.read(name) === frameBefore(frame).read(name) ? "normal" : "active");
}

function signalMarks(
  signal: ModuleGraph["signals"][number],
  { x, y, width, height }: Box,
  drawing: Drawing,
): Mark[] {
  const name = drawing.prefix + signal.name;
  const lead = hasOperator(signal) ? SIZES.operator : 0;
  const middle = y + height / 2;
  const [top, role, tone] = [
    middle - SIZES.value / 2,
    drawing.roleOf(name),
    litByChange(name, drawing),
  ];
  const place = box(x + lead, top, width - lead, SIZES.value);
  const { kind, dimensions = [], type } = drawing.signals.find(name) ?? {};
  const words = dimensions.map(({ count }) => count).join(" × ");
  const value =
    type && dimensions.length === 0
      ? readout(place, name, { look: kind === "wire" ? "tag" : "register", role, tone })
      : symbol("block", place, { label: `${words} words` });
  const marks = [
    text([x + lead, top - SIZES.name / 2 - 1], signal.name, {
      anchor: "start",
      size: "small",
      role,
    }),
    value,
  ];
  if (lead === 0) return marks;

  const rank = (operator: string): number => (ARITHMETIC.includes(operator) ? 0 : 1);
  const shown = signal.operators.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_OPERATORS);
  const label = shown.map((operator) => PRINTED[operator] ?? operator).join(" ");
  const title = `${signal.name} is made with ${signal.operators.join(" ") || "a choice"}`;
  const logic = symbol(
    label ? "block" : "mux",
    box(x, middle - operatorHeight(signal) / 2, lead - 10, operatorHeight(signal)),
    {
      label,
      title,
    },
  );
  return [
    ...marks,
    logic,
    wire(
      [
        [x + lead - 10, middle],
        [x + lead, middle],
      ],
      { arrow: false },
    ),
  ];
}

function instanceMarks(
  instance: ModuleGraph["instances"][number],
  place: Box,
  { prefix }: Drawing,
): Mark[] {
  const { x, y, width } = place;
  const path = prefix + instance.name;
  const ports = [true, false].flatMap((isInput) =>
    drawnPorts(instance, isInput).map(({ name }, row) =>
      text(
        [isInput ? x + 6 : x + width - 6, y + SIZES.title + SIZES.portPitch * (row + 0.5)],
        name,
        {
          anchor: isInput ? "start" : "end",
          size: "small",
        },
      ),
    ),
  );
  return [
    symbol("unit", place, {
      instance: path,
      opens: { figure: ID, part: partOf(path) },
      title: `Open ${path}`,
    }),
    text([x + width / 2, y + 14], instance.name),
    text([x + width / 2, y + 31], instance.module, { size: "small", tone: "idle" }),
    ...ports,
  ];
}

function draw(
  graph: ModuleGraph,
  { bounds, boxes, wires }: ModuleLayout,
  drawing: Drawing,
): Diagram {
  const placed = <Item extends { name: string }>(
    items: Item[],
    marksOf: (item: Item, place: Box, drawing: Drawing) => Mark[],
  ): Mark[] =>
    items.flatMap((item) =>
      Object.hasOwn(boxes, item.name) ? marksOf(item, boxes[item.name] as Box, drawing) : [],
    );
  const lines = wires.map(({ signal, points }) => {
    const name = drawing.prefix + signal;
    const bus = (drawing.signals.find(name)?.type.width ?? 1) > 1;
    return wire(points, { bus, role: drawing.roleOf(name), tone: litByChange(name, drawing) });
  });
  return wholeDiagram(bounds, [
    ...lines,
    ...placed(graph.signals, signalMarks),
    ...placed(graph.instances, instanceMarks),
  ]);
}

/** `layouts` are those of the graphs' modules, where they could be made. */
export function schematicFigure(
  signals: SignalTable,
  graphs: Graphs,
  layouts: readonly (ModuleLayout | undefined)[],
  ports: Ports,
): Figure {
  const roles = new Map<string | undefined, Role>([
    [ports.x, "x"],
    [ports.y, "y"],
    [ports.m, "m"],
    [ports.result, "sum"],
  ]);
  const roleOf = (name: string): Role => roles.get(name) ?? "plain";
  const choices = Object.entries(graphs.indices).map(([path, index]) => {
    const module = graphs.modules[index]?.module ?? "";
    return { id: partOf(path), label: path ? `${path} (${module})` : module };
  });
  return {
    id: ID,
    title: "Schematic",
    caption:
      "Each signal of the module, behind the operators that make it; what has just changed is lit. " +
      "The clock and the reset are left out. Click an instance to open it.",
    legend: [
      { role: "x", label: ports.x },
      { role: "y", label: ports.y },
      ...(ports.m ? [{ role: "m" as const, label: ports.m }] : []),
    ],
    parts: { label: "Module", choices, initial: partOf("") },
    draw(part) {
      const path = part.slice(1);
      const index = graphs.indices[path] ?? 0;
      const [graph, layout] = [graphs.modules[index], layouts[index]];
      if (graph && layout)
        return draw(graph, layout, { signals, prefix: path && `${path}.`, roleOf });
      const excuse = `There is no picture of this module: it has over ${MOST_NODES} signals and instances, or the layout did not load.`;
      return wholeDiagram(box(0, 0, 900, 200), [text([450, 100], excuse)]);
    },
  };
}
