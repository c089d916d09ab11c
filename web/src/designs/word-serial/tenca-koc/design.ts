import type { DesignFactory } from "../../design.ts";
import { binaryTaskValues, carryEdge, shiftEdge, sumEdge } from "../mapping.ts";
import { multiplyByWords } from "../reference.ts";
import { workOutRing } from "../ring/checkpoints.ts";
import { plainName, ringOf } from "../ring/ring.ts";
import { recordedSums, ringDesign } from "../ring/ring-design.ts";
import { additionLines, ringActivity, ringAlgorithm } from "../ring/story.ts";
import { ringSizesOf } from "../words.ts";
import { STYLE, tencaKocPeFigure } from "./figures.ts";

const CAPTIONS = {
  datapath:
    "A PE keeps one bit of X while the words of Y, M and S stream through it, two cycles for " +
    "each PE. After the last PE they go round again. Click a PE to open it.",
  dataflow:
    "The graph is cut into columns: a PE per iteration. A task needs a bit from the next word " +
    "of the column before (diagonal), and waits for it: each column starts two cycles later.",
  schedule:
    "A band is one iteration, a circle one word. Word 0 cannot start until the PE above has " +
    "added words 0 and 1, hence the lag of two. Words that find PE 0 busy wait in the queue.",
  shifted: "awaited bit",
};

export const createDesign: DesignFactory = (info) => {
  const sizes = ringSizesOf(info);
  const { w, e, p } = sizes;
  const ring = ringOf(sizes, {
    words: e + 1,
    lap: 2 * p,
    rename: (name) => (name === "carry_i" ? "carry" : plainName(name)),
  });
  const { word, carry } = recordedSums(ring);

  return ringDesign(ring, {
    // Word e is all zeros on the way in, and only flushes the carry.
    workOut: (product) =>
      workOutRing(ring, "sum_q", (visit) =>
        multiplyByWords(product, { ...sizes, e: e + 1 }, 1, visit),
      ),
    letters: ["A", "B"],
    edges: [
      { ...sumEdge(word, w), sentBy: (task) => task.word < e },
      carryEdge(carry, 2),
      shiftEdge(word, 1, false),
    ],
    values: binaryTaskValues(() => false),
    algorithm: ringAlgorithm([
      ...additionLines(ring, "e"),
      {
        text: "S^{(j−1)} = (bit 0 of S^{(j)}, S^{(j−1)} / 2)",
        indent: 1,
        isActive: ringActivity(ring).continues,
      },
    ]),
    remark: (_, task) => (task.word === 1 ? ": its bit 0 completes word 0" : undefined),
    style: STYLE,
    peFigure: tencaKocPeFigure(ring),
    captions: CAPTIONS,
  });
};
