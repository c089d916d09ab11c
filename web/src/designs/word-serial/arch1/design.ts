import type { DesignFactory } from "../../design.ts";
import { binaryTaskValues, carryEdge, shiftEdge, sumEdge } from "../mapping.ts";
import { multiplyByWords } from "../reference.ts";
import { workOutRing } from "../ring/checkpoints.ts";
import { ringOf } from "../ring/ring.ts";
import { recordedSums, ringDesign } from "../ring/ring-design.ts";
import { additionLines, ringActivity, ringAlgorithm } from "../ring/story.ts";
import { ringSizesOf } from "../words.ts";
import { arch1PeFigure, STYLE } from "./figures.ts";

export const CAPTIONS = {
  datapath:
    "A PE keeps one bit of X while the words stream through it. It guesses the top bit of each " +
    "word of S, so the next PE follows only one cycle behind. Click a PE to open it.",
  dataflow:
    "Cut into columns like Tenca–Koç's, but nothing waits for the diagonal: it joins two tasks " +
    "of the same cycle t, so its bit is guessed. Each column starts one cycle later.",
  schedule:
    "A band is one iteration, a circle one word. The dashed bit is made in the cycle that needs " +
    "it, and selects a cycle later. Words that find PE 0 busy wait in the queue.",
  shifted: "guessed bit",
};

export const createDesign: DesignFactory = (info) => {
  const sizes = ringSizesOf(info);
  const ring = ringOf(sizes, {
    words: sizes.e,
    lap: sizes.p,
    adder: "adder",
    // The tag, Y and M pass the adder by.
    rename: (name) => (/^(tag|y|m)_/.test(name) ? name : `adder.${name}`),
  });
  const { word, carry } = recordedSums(ring);

  return ringDesign(ring, {
    workOut: (product) =>
      workOutRing(ring, "sum", (visit) => multiplyByWords(product, sizes, 1, visit)),
    letters: ["D", "E"],
    edges: [sumEdge(word, sizes.w), carryEdge(carry, 2), shiftEdge(word, 1, true)],
    values: binaryTaskValues(() => true),
    algorithm: ringAlgorithm([
      ...additionLines(ring, "e − 1"),
      { text: "S = (C, S) / 2, each top bit a cycle late", isActive: ringActivity(ring).delivers },
    ]),
    style: STYLE,
    peFigure: arch1PeFigure(ring),
    captions: CAPTIONS,
  });
};
