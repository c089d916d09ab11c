import { range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import { type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { LEGEND } from "../common.ts";
import { drawCorrection } from "../correction.ts";
import { busySignal, isBusy, STAGES } from "./stages.ts";

const ROW = 104;
const LOW_ROW = 168;

/** The upper row: from the factors to the multiple of M, and the low bits of T beside it. */
function drawEstimate(stage: (index: number) => Pen): [low: Part, multiple: Part] {
  const edges = [4, 220, 480, 680, 850];
  for (const [index, { title }] of STAGES.slice(0, 4).entries()) {
    const [left = 0, right = 0] = edges.slice(index);
    stage(index)
      .region(box(left, 4, right - left - 4, 188))
      .heading(`${index + 1}: ${title}`);
  }
  const times = stage(0).operator([130, ROW], "×");
  for (const [name, y] of [
    ["x", ROW - 36],
    ["y", ROW + 36],
  ] as const) {
    const pen = stage(0).as(name);
    pen.bus(
      pen.register([66, y, 76], `${name}_q`).caption(name.toUpperCase(), "left").right,
      times,
    );
  }
  const product = stage(1).register([218, ROW, 84], "product_q").caption("T");
  stage(0).bus(times, product);

  const [scaling, estimating] = [stage(1).as("quotient"), stage(2).as("quotient")];
  const cut = scaling.block([320, ROW, 72, 32], "÷ 2^{k−1}", { title: "Drops the low bits" });
  const byMu = scaling.operator([398, ROW], "×");
  scaling.bus(scaling.value([398, 54, 76], "mu_i").caption("μ", "left"), byMu);
  const scaled = estimating.register([478, ROW, 84], "scaled_q").caption("U");
  scaling.buses(product, cut, byMu, scaled);
  const cutAgain = estimating.block([580, ROW, 72, 32], "÷ 2^{k+1}", {
    title: "Drops the low bits",
  });
  const quotient = stage(3).as("quotient").register([678, ROW, 76], "quotient_q").caption("Q");
  estimating.buses(scaled, cutAgain, quotient);

  const multiplying = stage(3).as("m");
  const byM = multiplying.operator([764, ROW], "×");
  multiplying.bus(multiplying.value([764, 54, 76], "m_i").caption("M", "right"), byM);
  const multiple = stage(4).as("m").register([848, ROW, 84], "multiple_q").caption("V");
  multiplying.buses(quotient, byM, multiple);

  const lows = [478, 678, 780].map((x, index) =>
    stage(index + 2).register([x, LOW_ROW, 76], `low_q[${index}]`),
  );
  let from = product.bottom;
  for (const [index, low] of lows.entries()) {
    const waiting = stage(index + 1).bus(from, low.left);
    if (index === 0) waiting.note("the low bits of T wait", { x: 330 });
    from = low.right;
  }
  return [lows.at(-1) ?? product, multiple];
}

function drawDatapath(top: Pen): void {
  const stage = (index: number): Pen => top.as("sum").lit(busySignal(index)).inside("pipeline");
  const [low, multiple] = drawEstimate(stage);
  stage(4)
    .region(box(4, 250, 150, 154))
    .heading("5: Rest", "end");
  const minus = stage(4).operator([60, 320], "−");
  stage(4).bus(low.bottom, { y: 210 }, { x: 20 }, minus);
  stage(4).as("m").bus(multiple.bottom, { y: 228 }, minus.top);
  const rest = stage(5).register([156, 320, 84], "rest_q").caption("S");
  stage(4).bus(minus, rest);

  const first = drawCorrection(stage(5).inside("first").at(240, 320), "6: Correct");
  const second = drawCorrection(stage(6).inside("second").at(570, 342), "7: Correct again");
  const once = stage(6).register([492, 342, 84], "once_q").caption("S");
  const result = top.as("sum").lit("done_o").register([836, 364, 100], "pipeline.result_q");
  stage(5).bus(rest, first.input);
  stage(5).bus(first.out, once);
  stage(6).bus(once, second.input);
  stage(6).bus(second.out, result.caption("result"));
}

/** The value that a stage made last. */
function latest(checkpoint: string): (frame: Frame) => bigint | undefined {
  return (frame) => frame.event(checkpoint, frame.eventCount(checkpoint) - 1)?.actual;
}

/** How much of the stretch from `part`·M to the next multiple of M a value covers. */
function shareOf(value: bigint | undefined, m: bigint, part: number): number {
  if (value === undefined || m === 0n) return 0;
  const thousandths = Number((1000n * value) / m) - 1000 * part;
  return Math.max(0, Math.min(1, thousandths / 1000));
}

function describeShortfall(frame: Frame): string {
  const [rest, m] = [latest("rest")(frame), frame.read("pipeline.m_i")];
  if (rest === undefined || m === 0n) return "The rest will show how far off the estimate is.";
  if (rest < m) return "M does not fit into the rest, so the estimate was exact.";
  return `M still fits ${rest < 2n * m ? "once" : "twice"}, so the estimate was ${rest < 2n * m ? 1 : 2} too small.`;
}

function drawShortfall(top: Pen): void {
  const pen = top.inside("pipeline");
  pen.as("sum").value([210, 40, 130], latest("product")).caption("product T", "left");
  pen.as("quotient").value([490, 40, 130], latest("quotient")).caption("estimate Q", "left");
  pen.as("m").value([740, 40, 130], "m_i").caption("M", "left");
  const [left, width] = [290, 190];
  for (const [part, name] of ["0", "M", "2M", "3M"].entries()) {
    pen.as("m").label([left + part * width, 112], name);
  }
  const bars = { rest: "T − Q·M", once: "corrected once", twice: "corrected twice" };
  for (const [row, [checkpoint, name]] of Object.entries(bars).entries()) {
    const [y, value] = [150 + 70 * row, latest(checkpoint)];
    const stage = pen.as("sum").lit(`busy_q[${4 + row}]`);
    stage.value([210, y, 130], value).caption(name, "left");
    for (const part of range(3)) {
      const level = (frame: Frame): number =>
        shareOf(value(frame), frame.read("pipeline.m_i"), part);
      pen.symbol("gauge", box(left + part * width, y - 20, width, 40), { level, role: "sum" });
    }
  }
  pen.heading([450, 360], describeShortfall);
}

const LANES = STAGES.map(
  ({ key, title, role }, index): Lane => ({
    label: title,
    activity: (frame) => {
      if (!isBusy(index)(frame)) return undefined;
      return { label: `product ${frame.eventCount(key)}`, role };
    },
  }),
);

export const FIGURES: Figure[] = [
  {
    id: "datapath",
    title: "Pipeline",
    caption:
      "μ stands for 1/M, so two multiplications take the place of a division. Each stage ends in " +
      "a register, and can take a new product in every cycle.",
    legend: [...LEGEND.slice(0, 5), { role: "select", label: "choice" }],
    draw: () => schematic(box(0, 0, 896, 462), drawDatapath),
  },
  {
    id: "estimate",
    title: "The estimate",
    caption:
      "The estimate Q is never too large, and at most 2 too small. So the rest lies below 3M, and " +
      "each correction takes one M off it.",
    legend: [],
    draw: () => schematic(box(0, 0, 896, 390), drawShortfall),
  },
  {
    id: "schedule",
    title: "Schedule",
    caption:
      "One product uses each stage for one cycle. Choose Overlap to see three follow each other " +
      "through the pipeline.",
    legend: [],
    draw: (_, start) => occupancyDiagram(LANES, start),
  },
];
