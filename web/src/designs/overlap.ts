// For a design whose products may overlap: a run of three, which shows that they do.
import type { HostProgram } from "../engine/host.ts";
import type { Mode, Operands } from "./design.ts";

const NAMES = ["x·x", "y·y", "x·y"];

/** `gap` says how long after the one before each product starts. */
export function overlapMode(gap: string): Mode {
  return {
    id: "overlap",
    title: "Overlap",
    note: `Runs x·x and y·y ahead of x·y. Each starts ${gap} after the one before.`,
    // Each product of an exponentiation waits for the last result.
    fits: () => false,
  };
}

interface Stream {
  products: { x: bigint; y: bigint; name: string }[];
  starts: Pick<HostProgram, "command" | "overlapping">;
}

/** The products of a run, and how the host starts them, `every` cycles apart. */
export function streamOf({ x, y, mode }: Operands, every: number): Stream {
  const factors = [
    { x, y: x },
    { x: y, y },
    { x, y },
  ].map((pair, index) => ({ ...pair, name: NAMES[index] ?? "" }));
  if (mode !== "overlap") return { products: factors.slice(-1), starts: {} };
  const commands = [{ factors: "yy" }, { factors: "xy" }] as const;
  return {
    products: factors,
    starts: { command: { factors: "xx" }, overlapping: { every, commands } },
  };
}
