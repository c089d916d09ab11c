// The banks of both memories, with this cycle's reads and writes.
import { range } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import { type Frame, type Live, valueIn } from "../../../scene/frame.ts";
import { type Box, box, centered } from "../../../scene/geometry.ts";
import { type MemoryTable, memoryDiagram } from "../../../scene/memories.ts";
import { SIDE } from "./decomposition-diagram.ts";
import type { Hardware, MemoryName } from "./hardware.ts";
import { positionAt } from "./skewed-banks.ts";

const MEMORIES = ["x", "y"] as const;
const SMALL_TABLE_HEIGHT = 228;

/** The position that a cell holds. */
export type Tenancy = (memory: MemoryName, bank: number, address: number) => Live<number>;

function tableOf(
  hardware: Hardware,
  tenancy: Tenancy,
  memory: MemoryName,
  place: Box,
): MemoryTable {
  const { field, storage } = hardware;
  const instance = storage.banksOf(memory);
  return {
    place,
    title: `Memory ${memory.toUpperCase()}`,
    role: memory,
    instance,
    banks: range(storage.banks).map((bank) => `${instance}.bank[${bank}].ram`),
    depth: field.points / storage.banks,
    wordTitle(bank, address) {
      const position = tenancy(memory, bank, address);
      return typeof position === "number" ? `Position ${position}` : undefined;
    },
  };
}

function smallMemories(hardware: Hardware, tenancy: Tenancy): Diagram {
  const tables = MEMORIES.map((memory, index): MemoryTable => {
    const y = 235 + (index - 0.5) * (SMALL_TABLE_HEIGHT + 8);
    return {
      ...tableOf(hardware, tenancy, memory, centered([450, y], 892, SMALL_TABLE_HEIGHT)),
      wordLabel: (bank, address) => (frame) =>
        `[${valueIn(tenancy(memory, bank, address), frame)}]`,
    };
  });
  return memoryDiagram(tables);
}

/** 256 words, 16 to a row, have room for their values or for their positions. */
function largeMemories(hardware: Hardware, tenancy: Tenancy, part: string): Diagram {
  const wordsAcross = SIDE / hardware.storage.banks;
  if (part === "x" || part === "y") {
    const table = tableOf(hardware, tenancy, part, box(2, 2, 896, 464));
    return memoryDiagram([{ ...table, wordsAcross }]);
  }
  const tables = MEMORIES.map(
    (memory, index): MemoryTable => ({
      ...tableOf(hardware, tenancy, memory, box(2 + index * 452, 2, 444, 464)),
      wordsAcross,
      standIn: (bank, address) => (frame) => BigInt(valueIn(tenancy(memory, bank, address), frame)),
    }),
  );
  return memoryDiagram(tables);
}

/** `rule` says where the positions lie. */
export function banksFigure(
  hardware: Hardware,
  rule: string,
  tenancyFrom: (start: Frame) => Tenancy,
): Figure {
  const isLarge = hardware.field.points > SIDE;
  const choices = [
    { id: "both", label: "Positions" },
    { id: "x", label: "Values of X" },
    { id: "y", label: "Values of Y" },
  ];
  return {
    id: "memory",
    title: "Memory",
    caption: `${rule} Amber cells are being written, outlined ones read.`,
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y, then the product" },
    ],
    parts: isLarge ? { label: "Show", choices, initial: "both" } : undefined,
    draw(part, start) {
      const tenancy = tenancyFrom(start);
      return isLarge ? largeMemories(hardware, tenancy, part) : smallMemories(hardware, tenancy);
    },
  };
}

export function memoryFigure(hardware: Hardware): Figure {
  return banksFigure(
    hardware,
    "A position's bank is the sum of its base-4 digits, modulo 4, so no pass asks a bank for two words.",
    () => (_, bank, address) => positionAt(bank, address),
  );
}
