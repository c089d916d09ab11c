// The banks of both memories, with this cycle's reads and writes.
import { range } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import { type Box, box, centered } from "../../../scene/geometry.ts";
import { type MemoryTable, memoryDiagram, tableHeight } from "../../../scene/memories.ts";
import { SIDE } from "./decomposition-diagram.ts";
import { banksOf, type Hardware, locate, type MemoryName } from "./hardware.ts";

const MEMORIES = ["x", "y"] as const;

function tableOf(hardware: Hardware, memory: MemoryName, place: Box): MemoryTable {
  const instance = banksOf(hardware, memory);
  return {
    place,
    title: `Memory ${memory.toUpperCase()}`,
    role: memory,
    instance,
    banks: range(hardware.lanes).map((bank) => `${instance}.bank[${bank}].ram`),
    depth: hardware.field.points / hardware.lanes,
    wordTitle: (bank, address) => `Position ${positionAt(hardware, bank, address)}`,
  };
}

function positionAt(hardware: Hardware, bank: number, address: number): number {
  const first = address * hardware.lanes;
  return (
    first + range(hardware.lanes).findIndex((lane) => locate(hardware, first + lane).bank === bank)
  );
}

function smallMemories(hardware: Hardware): Diagram {
  const height = hardware.lanes === SIDE ? tableHeight(1, 76) : 228;
  const tables = MEMORIES.map((memory, index) => ({
    ...tableOf(hardware, memory, centered([450, 235 + (index - 0.5) * (height + 8)], 892, height)),
    wordLabel: (bank: number, address: number) => `[${positionAt(hardware, bank, address)}]`,
  }));
  return memoryDiagram(tables);
}

/** 256 words, 16 to a row, have room for their values or for their positions. */
function largeMemories(hardware: Hardware, part: string): Diagram {
  const wordsAcross = SIDE / hardware.lanes;
  if (part === "x" || part === "y") {
    return memoryDiagram([{ ...tableOf(hardware, part, box(2, 2, 896, 464)), wordsAcross }]);
  }
  const tables = MEMORIES.map((memory, index) => ({
    ...tableOf(hardware, memory, box(2 + index * 452, 2, 444, 464)),
    wordsAcross,
    standIn: (bank: number, address: number) => BigInt(positionAt(hardware, bank, address)),
  }));
  return memoryDiagram(tables);
}

export function memoryFigure(hardware: Hardware): Figure {
  const rule =
    hardware.lanes === 4
      ? "A position's bank is the sum of its base-4 digits, modulo 4"
      : "Position d_{3}d_{2}d_{1}d_{0} (base 4) lies in bank 4·((d_{3} + d_{2} + d_{1}) mod 4) + d_{0}";
  const isLarge = hardware.field.points > SIDE;
  const choices = [
    { id: "both", label: "Positions" },
    { id: "x", label: "Values of X" },
    { id: "y", label: "Values of Y" },
  ];
  return {
    id: "memory",
    title: "Memory",
    caption: `${rule}, so no pass asks a bank for two words. Amber cells are being written, outlined ones read.`,
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y, then the product" },
    ],
    parts: isLarge ? { label: "Show", choices, initial: "both" } : undefined,
    draw: (part) => (isLarge ? largeMemories(hardware, part) : smallMemories(hardware)),
  };
}
