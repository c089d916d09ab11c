// One use of the unit: every input reaches every PE, each through a rotation of its own.
import { range } from "../../../math/arrays.ts";
import { type Diagram, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, centered, route, top } from "../../../scene/geometry.ts";
import { type Mark, readout, register, symbol, text, wire } from "../../../scene/marks.ts";
import { across, along, describeUse, litIn, note } from "./common-marks.ts";
import { peSignal, rotationOf, TICKETS } from "./hardware.ts";
import { replayer } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const PE_LATENCY = TICKETS.indexOf("combine_q") - TICKETS.indexOf("rotate_q");
const GRID = box(116, 44, 780, 344);

export function unitDiagram(sizes: Sizes, start: Frame): Diagram {
  const { half, ringBits, residueBits } = sizes;
  const frameAt = replayer(start);
  const entering = (frame: Frame): Frame => frameAt(Math.max(0, frame.cycle - PE_LATENCY));
  const flow = { role: "sum", tone: litIn("combine_q") } as const;
  const xOf = (pe: number): number => GRID.x + ((pe + 0.5) * GRID.width) / half;
  const yOf = (input: number): number => GRID.y + ((input + 0.5) * GRID.height) / half;
  const outputWidth = Math.min(90, GRID.width / half - 1);
  const hasRoom = isHandSized(sizes);
  /** With room, an input runs above its rotations and drops into each. */
  const inputY = (input: number): number => yOf(input) - (hasRoom ? 50 : 0);

  const rotation = (pe: number, input: number, area: Box): Mark =>
    symbol("block", area, {
      role: "twiddle",
      label: (frame) => {
        const isOdd = frame.number("combine_q.beat") >= 2;
        const bits = rotationOf(sizes, pe, input, { isOdd, isInverse: frame.isHigh("inverse") });
        return hasRoom ? `↶ ${bits}: × 2^{${bits}}` : String(bits);
      },
      tone: (frame) => (frame.isHigh("combine_q.valid") ? "normal" : "idle"),
    });
  const crossing = (pe: number, input: number): Mark[] => {
    const [x, y] = [xOf(pe), yOf(input)];
    if (!hasRoom) return [rotation(pe, input, centered([x, y], 34, 16))];
    const area = centered([x - 110, y], 116, 34);
    const plus = symbol("operator", centered([x, y], 30), { label: "+", tone: flow.tone });
    return [
      wire(route([108, inputY(input)], { x: x - 110 }, top(area)), flow),
      rotation(pe, input, area),
      across(x - 52, input > 0 ? x - 15 : x, y, { ...flow, arrow: input > 0 }),
      ...(input > 0 ? [plus] : []),
    ];
  };
  const inputs = range(half).flatMap((input) => [
    note([24, inputY(input)], `x_{${input}}`, "end"),
    ...(hasRoom ? [] : [across(108, xOf(half - 1), yOf(input), { tone: "idle", arrow: false })]),
    readout(
      box(28, inputY(input) - 10, 80, 20),
      (frame) => entering(frame).read(`butterfly.half[${input}]`),
      { ...flow, bits: residueBits },
    ),
  ]);
  const pes = range(half).flatMap((pe) => [
    along(xOf(pe), yOf(0), 402, flow),
    ...range(half).flatMap((input) => crossing(pe, input)),
    symbol("block", centered([xOf(pe), 413], outputWidth - 4, 22), {
      label: `PE ${pe}`,
      tone: flow.tone,
      title: `Open PE ${pe}`,
      opens: { figure: "pe", part: String(pe) },
    }),
    along(xOf(pe), 424, 438, flow),
    register(centered([xOf(pe), 450], outputWidth, 24), peSignal(pe, "reducer.residue_q"), flow),
  ]);
  const title = (frame: Frame): string =>
    `The ${half}-point block: ${describeUse("combine_q")(frame)}`;
  return wholeDiagram(box(0, 0, 900, 466), [
    text([4, 12], title, { anchor: "start", size: "heading" }),
    note([4, 31], `inputs, ${PE_LATENCY} cycles ago`, "start"),
    note([896, 12], `Each box turns its row's input left within ${ringBits} bits.`, "end"),
    note([896, 31], "A PE adds up its column, and reduces once.", "end"),
    note([108, 413], "sum mod p", "end"),
    note([108, 450], "outputs, now", "end"),
    ...inputs,
    ...pes,
  ]);
}
