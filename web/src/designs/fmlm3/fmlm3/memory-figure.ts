// The two RAM groups with the arithmetic between them, and below them the other working RAMs.
import { at, range } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import { type MemoryTable, memoryDiagram, tableHeight } from "../../../scene/memories.ts";
import { isInverse } from "../ring.ts";
import { stageCount } from "../sizes.ts";
import { BANKS, type Hardware, positionAt, presentStage } from "./hardware.ts";
import { DOMAIN_LEGEND, DOMAIN_ROLES, kindName, stepIn } from "./steps.ts";

const TABLES_TOP = 78;

/** Banks of this depth are whole only with three tables to a row. Others have two. */
const WIDE_DEPTH = 8;
const ROW_PITCHES: Record<number, number> = { 2: 35, 4: 20.5, [WIDE_DEPTH]: 19.5 };

function tablesOf(hardware: Hardware): MemoryTable[] {
  const depth = hardware.points / BANKS;
  const height = tableHeight(depth, ROW_PITCHES[depth] ?? 21);
  const across = depth === WIDE_DEPTH ? 3 : 2;
  const position = (bank: number, row: number): number => positionAt(hardware, bank, row);
  const banked = (instance: string) => ({
    instance,
    banks: range(BANKS).map((bank) => `${instance}.bank[${bank}].ram`),
    depth,
    status: "",
    wordLabel: (bank: number, row: number) => String(position(bank, row)),
  });
  const groups = [0, 1].map((group) => ({
    ...banked(`spectra.group[${group}].banks`),
    title: `Group ${group}`,
    role: "plain" as const,
  }));
  const xStore = banked("operands.x_store");
  const tables: Omit<MemoryTable, "place">[] = [
    ...groups,
    {
      ...banked("digits"),
      title: "Digit RAM",
      role: DOMAIN_ROLES.time,
      wordLabel: (bank, row) => String(reverseBits(position(bank, row), stageCount(hardware))),
    },
    {
      title: "T′(z_{2}), from step 9",
      role: DOMAIN_ROLES.negacyclic,
      instance: "spectra.z2",
      banks: ["spectra.z2"],
      depth: hardware.points,
      wordsAcross: BANKS,
      status: "",
      columnLabel: () => "one bank",
      wordLabel: (_, address) => String(address),
    },
    { ...xStore, title: "x store: T(x)", role: DOMAIN_ROLES.cyclic },
    {
      ...xStore,
      title: "x store: T′(x)",
      role: DOMAIN_ROLES.negacyclic,
      firstAddress: depth,
    },
  ];
  return tables.map((table, index) => {
    const y = TABLES_TOP + Math.floor(index / across) * (height + 8);
    return { ...table, place: box(2 + (index % across) * 452, y, 444, height) };
  });
}

function workInHand({ transforms, products }: Hardware, frame: Frame): string {
  const transform = stepIn(transforms, frame.state);
  if (transform) return `${kindName(transform.kind)}, stage ${presentStage(frame) + 1}`;
  const product = stepIn(products, frame.state);
  return product ? `${product.a} ⊙ ${product.b}` : "no spectrum in work";
}

/** What the present stage or product uses a group for, also while the pipeline waits. */
function useOf(hardware: Hardware, frame: Frame, group: number): string {
  const transform = stepIn(hardware.transforms, frame.state);
  const holds = frame.number("spectra.holder_q") === group;
  if (!transform) {
    if (!stepIn(hardware.products, frame.state)) return "";
    if (!holds) return "destination";
    return frame.isHigh("product.a_is_x") ? "" : "source";
  }
  const stage = presentStage(frame);
  const inverse = isInverse(transform.kind);
  if (holds === (stage % 2 === 0)) return stage > 0 || inverse ? "source" : "";
  return inverse && stage === stageCount(hardware) - 1 ? "" : "destination";
}

/** Each group has a wire to the arithmetic and one back; which is lit shows its use. */
function drawMemories(hardware: Hardware): Diagram {
  const steps = [...hardware.transforms, ...hardware.products];
  return memoryDiagram(tablesOf(hardware), (pen, outlines) => {
    const working = pen.lit(({ state }) => stepIn(steps, state) !== undefined);
    const unit = working.block([450, 32, 200, 56], (frame) => workInHand(hardware, frame));
    for (const [group, side] of (["left", "right"] as const).entries()) {
      const [banks, table] = [pen.inside(`spectra.group[${group}].banks`), at(outlines, group)];
      const [outer, inner, x] = group === 0 ? [0.3, 0.55, 296] : [0.7, 0.45, 604];
      const [reading, writing] = [banks.lit("re_i"), banks.lit("we_i")];
      const read = reading.bus(table.port("top", outer), unit.port(side, 0.3));
      const write = writing.bus(unit.port(side, 0.8), table.port("top", inner));
      read.label("read", { x, tone: reading.tone });
      write.label("write", { x, side: "bottom", tone: writing.tone });
      const use = (frame: Frame): string => useOf(hardware, frame, group);
      pen.label([table.box.x + table.box.width - 10, TABLES_TOP + 13], use, {
        anchor: "end",
        tone: "active",
      });
    }
  });
}

export function memoryFigure(hardware: Hardware): Figure {
  return {
    id: "memory",
    title: "Memory",
    caption:
      "Each stage reads one group and writes the other; then they swap. A column is a bank, with " +
      "one read and one write a cycle. Filled cells are being written, outlined ones read.",
    legend: DOMAIN_LEGEND,
    draw: () => drawMemories(hardware),
  };
}
