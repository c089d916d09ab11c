import { at } from "../../../math/arrays.ts";
import type { AlgorithmLine, DesignFactory } from "../../design.ts";
import { CAPTIONS as BINARY_CAPTIONS } from "../arch1/design.ts";
import { type Mapping, operandValues, recorded, shiftEdge, sumEdge } from "../mapping.ts";
import type { Product } from "../reference.ts";
import { peCheckpoint, type RingWorking, taskTables } from "../ring/checkpoints.ts";
import { plainName, type Ring, ringOf } from "../ring/ring.ts";
import { ringDesign } from "../ring/ring-design.ts";
import { ringActivity, ringAlgorithm } from "../ring/story.ts";
import { ringSizesOf, toWords } from "../words.ts";
import { carrySavePeFigure, STYLE } from "./figures.ts";
import { workOutCarrySave } from "./reference.ts";

const CAPTIONS = {
  ...BINARY_CAPTIONS,
  datapath:
    "Architecture 1 with S as two vectors, SS and SC, so that no carry ripples through a word. " +
    "One adder makes the last sum binary as it leaves the ring. Click a PE to open it.",
};

function workOutWords(ring: Ring, product: Product): RingWorking {
  const { n, w, e } = ring.sizes;
  const { sums, z } = workOutCarrySave(product, n);
  const tables = { ss: taskTables(ring, w), sc: taskTables(ring, w) };
  for (const [iteration, sum] of sums.entries()) {
    const { pe, turn } = ring.place({ iteration, word: 0 });
    for (const vector of ["ss", "sc"] as const) {
      const words = toWords(BigInt.asUintN(w * e, sum[vector]), w, e);
      for (let j = 0; j < e; j++) at(tables[vector], pe.index)[turn + j] = words[j] ?? 0;
    }
  }
  const checkpoints = ring.pes.flatMap((pe) => [
    peCheckpoint(
      pe,
      { id: pe.sums, signal: "ss", name: (j) => `SS^{(${j})}` },
      at(tables.ss, pe.index),
    ),
    peCheckpoint(
      pe,
      { id: pe.carries, signal: "sc_o", name: (j) => `SC^{(${j})}` },
      at(tables.sc, pe.index),
    ),
  ]);
  return { checkpoints, z };
}

const taskValues: Mapping["values"] = (pe, task, during, after) => [
  ...operandValues(pe, task, during),
  { label: "SS in", value: during.read(pe.signal("s_i")), role: "sum" },
  { label: "late top", value: after.read(pe.signal("select_i")), role: "select" },
  { label: "SC in", value: during.read(pe.signal("sc_i")), role: "carry" },
  { label: "→ SS", value: after.read(pe.signal("ss")), role: "sum" },
  { label: "SC", value: after.read(pe.signal("sc_o")), role: "carry" },
];

function algorithmLines(ring: Ring): AlgorithmLine[] {
  const { begins, continues, delivers } = ringActivity(ring);
  const adds: AlgorithmLine["isActive"] = (frame) => begins(frame) || continues(frame);
  const body = [
    { text: "q_{i} = (x_{i}·Y^{(0)} + SS^{(0)} + SC^{(0)}) mod 2", isActive: begins },
    { text: "for j = 0 to e − 1" },
    { text: "(U, V) = CSA(SC^{(j)}, x_{i}·Y^{(j)}, q_{i}·M^{(j)})", indent: 1, isActive: adds },
    { text: "(SS^{(j)}, SC^{(j)}) = CSA(U, 2·V, SS^{(j)})", indent: 1, isActive: adds },
    { text: "SS = SS / 2, each top bit a cycle late", isActive: delivers },
  ];
  return ringAlgorithm(body, "SS + SC");
}

export const createDesign: DesignFactory = (info) => {
  const sizes = ringSizesOf(info);
  const ring = ringOf(sizes, {
    words: sizes.e,
    lap: sizes.p,
    rename: (name) => (name === "select_i" ? "select" : plainName(name)),
    splitsCarries: true,
  });
  const sumBits = recorded(ring.place, "sums");

  return ringDesign(ring, {
    workOut: (product) => workOutWords(ring, product),
    letters: ["D", "E"],
    edges: [
      sumEdge(sumBits, sizes.w),
      { to: { iteration: 0, word: 1 }, role: "carry" },
      shiftEdge(sumBits, 1, true),
    ],
    values: taskValues,
    algorithm: algorithmLines(ring),
    style: STYLE,
    peFigure: carrySavePeFigure(ring),
    captions: CAPTIONS,
  });
};
