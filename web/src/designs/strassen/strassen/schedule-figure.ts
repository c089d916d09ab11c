// Which unit works when, and how the steps add up to the cycle count.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Activity, type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import { PRODUCT_NAMES } from "./checkpoints.ts";
import { passIn, productIn } from "./hardware.ts";
import type { Sizes } from "./sizes.ts";

const FACTORS: Record<string, Activity> = {
  BY_TWIDDLE: { label: "ω^{k}", role: "twiddle" },
  BY_X: { label: "X", role: "x" },
  BY_ITSELF: { label: "Y", role: "y" },
  BY_M_PRIME: { label: "M′", role: "m" },
  BY_M: { label: "M", role: "m" },
  BY_SCALE: { label: "1/N", role: "plain" },
  BY_ONE: { label: "1", role: "plain" },
};

/** The transform or the pass that the controller is in. */
function stepIn(frame: Frame): Activity | undefined {
  const transform = passIn(frame)?.transform;
  if (transform) return { label: transform.title, role: transform.role };
  if (frame.state === "CARRY") return { label: "carry", role: "carry" };
  if (frame.state === "ADD") return { label: "T + W", role: "sum" };
  return frame.state === "SUBTRACT" ? { label: "c − M", role: "m" } : undefined;
}

function lanesOf({ half, lanes }: Sizes): Lane[] {
  const whileHigh = (signal: string, activity: Lane["activity"]) => (frame: Frame) =>
    frame.isHigh(signal) ? activity(frame) : undefined;
  const linesIn = (frame: Frame): Activity | undefined => {
    const pass = passIn(frame);
    return pass && { label: pass.byColumn ? "col" : "row", role: pass.transform.role };
  };
  return [
    { label: "Step", activity: stepIn, isTallied: true },
    { label: `Radix-${half} unit`, activity: whileHigh("rotate_q.valid", linesIn) },
    {
      label: lanes > 1 ? `${lanes} multipliers` : "Multiplier",
      activity: whileHigh("multiply_q.valid", (frame) => FACTORS[frame.name("factor")]),
    },
    {
      label: "Carry resolver",
      activity: whileHigh("resolves_q", (frame) => ({
        label: at(PRODUCT_NAMES, productIn(frame)),
        role: "carry",
      })),
    },
    { label: "Wide adder", activity: whileHigh("finisher.valid_q", stepIn) },
  ];
}

export function scheduleFigure(sizes: Sizes): Figure {
  return {
    id: "schedule",
    title: "Schedule",
    caption:
      "The twiddles and the pointwise products hide behind the unit. Each gap is a pipeline that " +
      "drains, since a row needs every column. Below: the cycles of each step.",
    legend: [
      { role: "x", label: "X" },
      { role: "y", label: "Y" },
      { role: "sum", label: "T, W" },
      { role: "quotient", label: "u" },
      { role: "m", label: "M, ω" },
      { role: "carry", label: "carry" },
    ],
    draw: (_, start) => occupancyDiagram(lanesOf(sizes), start),
  };
}
