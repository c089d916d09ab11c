import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import {
  BUTTERFLIES,
  butterflyNumber,
  type MemoryName,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";
import type { ProductWorking } from "./reference.ts";

function loadCheckpoints(memory: MemoryName, digits: bigint[]): Checkpoint[] {
  const strobe = { host_we_i: 1, [`${memory}_memory.we_a_i`]: 1 };
  return (["a", "b"] as const).map((port, half) => ({
    id: `${memory} load ${port}`,
    label: (index) => `${memory}_{${half * BUTTERFLIES + index}}`,
    strobe,
    index: { signals: ["waddr_a"] },
    signals: [`wdata_${port}`],
    expected: digits.slice(half * BUTTERFLIES, (half + 1) * BUTTERFLIES),
  }));
}

function butterflyCheckpoints(transform: Transform, columns: bigint[][]): Checkpoint[] {
  const butterflies = transform.schedule.flat();
  const stageOf = (number: number): number => Math.floor(number / BUTTERFLIES) + 1;
  return (["a", "b"] as const).map((port) => ({
    id: `${transform.id} ${port}`,
    label: (number) =>
      `${transform.title}, stage ${stageOf(number)} [${at(butterflies, number)[port]}]`,
    strobe: { "write_q.op": transform.op },
    index: {
      signals: ["write_q.a", "write_q.b"],
      decode: ([a = 0, b = 0]) => butterflyNumber(transform, a, b),
    },
    signals: [port === "a" ? "sum" : "difference"],
    expected: butterflies.map((butterfly, number) =>
      at(at(columns, stageOf(number)), butterfly[port]),
    ),
  }));
}

export function productCheckpoints(working: ProductWorking): Checkpoint[] {
  const multiplied = (op: string): Pick<Checkpoint, "strobe" | "index" | "signals"> => ({
    strobe: { "write_q.op": op },
    index: { signals: ["write_q.b"] },
    signals: ["product"],
  });
  const resolved = { strobe: { "carries.valid_i": 1 }, index: { signals: ["carries.index_i"] } };
  return [
    ...loadCheckpoints("x", at(working.x, 0)),
    ...loadCheckpoints("y", at(working.y, 0)),
    ...Object.values(TRANSFORMS).flatMap((of) => butterflyCheckpoints(of, working[of.id])),
    {
      id: "pointwise",
      label: (position) => `Pointwise product [${position}]`,
      ...multiplied("OP_POINTWISE"),
      expected: at(working.inverse, 0),
    },
    {
      id: "coefficient",
      label: (index) => `Coefficient z_{${index}}`,
      ...multiplied("OP_SCALE"),
      expected: working.coefficients,
    },
    {
      id: "digit",
      label: (index) => `Digit ${index}`,
      ...resolved,
      signals: ["carries.digit"],
      expected: working.digits,
    },
    {
      id: "carry",
      label: (index) => `Carry out of digit ${index}`,
      ...resolved,
      signals: ["carries.carry_d"],
      expected: working.carries,
    },
  ];
}
