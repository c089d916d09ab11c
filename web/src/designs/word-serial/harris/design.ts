import type { AlgorithmLine, DesignFactory } from "../../design.ts";
import { binaryTaskValues, carryEdge, sumEdge } from "../mapping.ts";
import { workOutRing } from "../ring/checkpoints.ts";
import { plainName, type Ring, ringOf } from "../ring/ring.ts";
import { recordedSums, ringDesign } from "../ring/ring-design.ts";
import { ringActivity, ringAlgorithm } from "../ring/story.ts";
import { ringSizesOf } from "../words.ts";
import { dropsWord, harrisPeFigure, harrisStyle } from "./figures.ts";
import { multiplyByLeftShifts } from "./reference.ts";

const CAPTIONS = {
  datapath:
    "A PE keeps one bit of X. It passes S on as it is and doubles Y and M, so the next PE " +
    "follows one cycle behind. Every w-th PE drops a word of zeros. Click a PE to open it.",
  dataflow:
    "A PE per iteration. S is not shifted, so a task needs only the same word of the column " +
    "before: one cycle. After w columns word 0 is zero, and all move one place: two cycles.",
  schedule:
    "A band is one iteration, a circle one word. Each PE starts one cycle after the PE above, " +
    "or two where that one drops a word. Words that find PE 0 busy wait in the queue.",
};

function algorithmLines(ring: Ring): AlgorithmLine[] {
  const { begins, continues, delivers } = ringActivity(ring);
  const droppers = ring.pes.filter(({ index }) => dropsWord(index, ring.sizes.w));
  const body: AlgorithmLine[] = [
    { text: "q_{i} = bit i mod w of x_{i}·Y^{(0)} + S^{(0)}", isActive: begins },
    { text: "for j = 0 to e" },
    {
      text: "(C, S^{(j)}) = C + S^{(j)} + x_{i}·Y^{(j)} + q_{i}·M^{(j)}",
      indent: 1,
      isActive: (frame) => begins(frame) || continues(frame),
    },
    { text: "Y = 2·Y;  M = 2·M", isActive: delivers },
    {
      text: "if w divides i + 1, drop word 0 of S, Y, M",
      isActive: (frame) => droppers.some((pe) => frame.isHigh(pe.own("tag_q.first"))),
    },
  ];
  return ringAlgorithm(body, "S / 2^{n mod w}");
}

export const createDesign: DesignFactory = (info) => {
  const sizes = ringSizesOf(info);
  const { w, e, p } = sizes;
  const ring = ringOf(sizes, {
    words: e + 1,
    lap: p + p / w,
    rename: (name) => plainName(name === "carry_i" ? "carry_o" : name),
  });
  const { word, carry } = recordedSums(ring);
  const sum = sumEdge(word, w);

  return ringDesign(ring, {
    workOut: (product) =>
      workOutRing(ring, "sum_q", (visit) => multiplyByLeftShifts(product, sizes, visit)),
    letters: ["A", "B"],
    edges: [
      { ...sum, sentBy: ({ iteration }) => !dropsWord(iteration, w) },
      {
        ...sum,
        to: { iteration: 1, word: -1 },
        sentBy: (task) => dropsWord(task.iteration, w) && task.word > 0,
      },
      carryEdge(carry, 2),
    ],
    values: binaryTaskValues(() => false),
    algorithm: algorithmLines(ring),
    remark: (pe, task) =>
      task.word === 1 && dropsWord(pe.index, w) ? " and drops word 0, now zero" : undefined,
    style: harrisStyle(ring),
    peFigure: harrisPeFigure(ring),
    captions: CAPTIONS,
  });
};
