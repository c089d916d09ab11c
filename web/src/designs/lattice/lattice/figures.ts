import { at, range } from "../../../math/arrays.ts";
import { butterflyDiagram } from "../../../scene/butterflies/diagram.ts";
import type { Butterfly, ButterflyGraph } from "../../../scene/butterflies/graph.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, pitchToFill } from "../../../scene/geometry.ts";
import type { Role } from "../../../scene/marks.ts";
import { memoryDiagram, tableHeight } from "../../../scene/memories.ts";
import { type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import { type Column, valueTable } from "../../../scene/value-table.ts";
import { datapathFigure } from "./datapath-figure.ts";
import {
  BUTTERFLY_LATENCY,
  bankOf,
  type Machine,
  scheduleFor,
  TRANSFORMS,
  type Transform,
  vectorsOf,
} from "./hardware.ts";
import { hasPairs, type Butterfly as Planned } from "./reference.ts";

/** The memory that a state works on, which is the one to show. */
function presentTransform({ state }: Frame): Transform["id"] {
  if (state === "IDLE" || state === "NTT_X") return "x";
  return state === "NTT_Y" ? "y" : "inverse";
}

function transformParts(label: string, name: (transform: Transform) => string): Figure["parts"] {
  const choices = TRANSFORMS.map((transform) => ({ id: transform.id, label: name(transform) }));
  return { label, choices, initial: presentTransform };
}

function transformNamed(id: string): Transform {
  return TRANSFORMS.find((transform) => transform.id === id) ?? at(TRANSFORMS, 0);
}

function butterflyOf(
  { id, role }: Transform,
  layer: number,
  unit: number,
  planned: Planned,
): Butterfly {
  const { upper, lower, exponent } = planned;
  const instance = `units[${unit}].core.butterfly`;
  // The inverse takes b − a, which is a − b with the twiddle's sign changed.
  const label = `${id === "inverse" ? "−" : ""}ζ^{${exponent}}`;
  const factors = [undefined, { label, isShift: false }];
  return {
    title: `Layer ${layer + 1}, positions ${upper} and ${lower}`,
    instance,
    inputs: [upper, lower],
    ...(id === "inverse" ? { outputFactors: factors } : { inputFactors: factors }),
    values: (leaving) => {
      const entering = leaving.at(Math.max(0, leaving.cycle - BUTTERFLY_LATENCY));
      return [
        { label: "a", value: entering.read(`${instance}.a_i`), role },
        { label: "b", value: entering.read(`${instance}.b_i`), role },
        { label: `ζ^{${exponent}}`, value: entering.read(`${instance}.w_i`), role: "twiddle" },
        { label: "→ upper", value: leaving.read(`${instance}.upper_o`), role },
        { label: "lower", value: leaving.read(`${instance}.lower_o`), role },
      ];
    },
  };
}

function graphOf(machine: Machine, transform: Transform): ButterflyGraph {
  const { n, q, root, bits, units } = machine;
  const { id, letter, role, state } = transform;
  const schedule = scheduleFor(machine, transform);
  const coefficients = {
    caption: "coefficients",
    label: (row: number) => `${letter.toLowerCase()}_{${row}}`,
  };
  const spectrum = { caption: "spectrum", label: (row: number) => `${letter}_{${row}}` };
  const isInverse = id === "inverse";
  return {
    rows: n,
    bits,
    role,
    columns: vectorsOf(machine, transform).map((vector) => ({ vector })),
    input: isInverse ? spectrum : coefficients,
    output: isInverse ? coefficients : spectrum,
    note: `ζ = ${root}, modulo ${q}${isInverse ? ". Every layer also halves both its values" : ""}`,
    stages: schedule.map((butterflies, layer) => ({
      titles: [`Layer ${layer + 1}`],
      shape: "crossing",
      butterflies: butterflies.map((planned, index) =>
        butterflyOf(transform, layer, index % units, planned),
      ),
    })),
    pipeline: (frame) =>
      range(BUTTERFLY_LATENCY)
        .map((stage) => `tickets_q[${stage}]`)
        .filter((ticket) => frame.name(`${ticket}.op`) === state)
        .flatMap((ticket) => {
          const [stage, first] = [
            frame.number(`${ticket}.pass`),
            frame.number(`${ticket}.step`) * units,
          ];
          const inStep = schedule[stage]?.slice(first, first + units) ?? [];
          return inStep.map(({ upper }) => ({ stage, row: upper }));
        }),
  };
}

function polynomialsFigure(machine: Machine): Figure {
  const draw: Figure["draw"] = () => {
    const column = (title: string, index: number, layer: number): Column => {
      const transform = at(TRANSFORMS, index);
      const vector = at(vectorsOf(machine, transform), layer);
      return { title, role: transform.role, bits: machine.bits, vector };
    };
    const columns = [
      column("x", 0, 0),
      column("y", 1, 0),
      column("spectrum of x", 0, machine.layers),
      column("spectrum of y", 1, machine.layers),
      column("their product", 2, 0),
      column("z = x·y", 2, machine.layers),
    ];
    return valueTable(columns, machine.n, String);
  };
  const product = hasPairs(machine)
    ? "Each two rows of a spectrum are one small polynomial, and are multiplied as such."
    : "The spectra are multiplied row by row.";
  return {
    id: "dataflow",
    title: "Polynomials",
    caption: `Row i holds the coefficient of degree i, or entry i of a spectrum in the standards' order. ${product}`,
    legend: [],
    draw,
  };
}

function memoryFigure(machine: Machine): Figure {
  const lanes = 2 * machine.units;
  const depth = machine.n / lanes;
  const wordsAcross = Math.max(1, Math.min(8 / lanes, depth / 16));
  const rows = depth / wordsAcross;
  const positionAt = (bank: number, address: number): number =>
    address * lanes +
    range(lanes).findIndex((low) => bankOf(address * lanes + low, machine) === bank);
  return {
    id: "memory",
    title: "Memory",
    caption:
      "Each word is labelled with its position. The two positions of a butterfly differ in one " +
      "bit, so the parity of their bits puts them in different banks.",
    legend: [],
    parts: transformParts("Memory", ({ letter }) => letter),
    draw: (part) => {
      const transform = transformNamed(part);
      const instance = `memories[${TRANSFORMS.indexOf(transform)}].store`;
      return memoryDiagram([
        {
          place: box(4, 4, 892, tableHeight(rows, pitchToFill(410, rows, 25, 80))),
          title: transform.letter,
          role: transform.role,
          instance,
          banks: range(lanes).map((bank) => `${instance}.banks[${bank}].ram`),
          depth,
          wordsAcross,
          wordLabel: (bank, address) => String(positionAt(bank, address)),
        },
      ]);
    },
  };
}

function roleOf(op: string): Role {
  return TRANSFORMS.find(({ state }) => state === op)?.role ?? "twiddle";
}

function lane(label: string, ticket: string): Lane {
  return {
    label,
    activity: (frame) => {
      const op = frame.name(`${ticket}.op`);
      if (op === "IDLE") return undefined;
      return { label: String(frame.number(`${ticket}.pass`) + 1), role: roleOf(op) };
    },
  };
}

const LANES: Lane[] = [
  {
    label: "State",
    isTallied: true,
    activity: ({ state }) => ({ label: state, role: roleOf(state) }),
  },
  lane("Read", "issued"),
  lane("Multiply", "tickets_q[1]"),
  lane("Write", "written"),
];

export function latticeFigures(machine: Machine): Figure[] {
  return [
    {
      id: "butterflies",
      title: "Butterflies",
      caption:
        "Each layer splits every polynomial into its remainders modulo two factors, by a ± ζ^{k}·b. " +
        "The inverse joins them again. Click a butterfly for its values.",
      legend: [{ role: "twiddle", label: "twiddle" }],
      parts: transformParts("Transform", ({ title }) => title),
      draw: (part, start) => butterflyDiagram(graphOf(machine, transformNamed(part)), start),
    },
    polynomialsFigure(machine),
    datapathFigure(machine),
    memoryFigure(machine),
    {
      id: "schedule",
      title: "Schedule",
      caption:
        "A bar is one layer, or one term of the spectra's product. A long layer is followed by the " +
        "next at once. A toy's is so short that the next must wait for its results.",
      legend: [],
      draw: (_, start) => occupancyDiagram(LANES, start),
    },
  ];
}
