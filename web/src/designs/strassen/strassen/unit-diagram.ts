// One use of the unit: every input reaches every PE, each through a rotation of its own.
import { range } from "../../../math/arrays.ts";
import { type Diagram, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, centered } from "../../../scene/geometry.ts";
import { type Mark, readout, register, symbol, text } from "../../../scene/marks.ts";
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
  const [cellWidth, cellHeight] = isHandSized(sizes) ? [84, 32] : [34, 16];
  const outputWidth = Math.min(90, GRID.width / half - 1);

  const rotation = (pe: number, input: number): Mark =>
    symbol("block", centered([xOf(pe), yOf(input)], cellWidth, cellHeight), {
      role: "twiddle",
      label: (frame) => {
        const isOdd = frame.number("combine_q.beat") >= 2;
        const bits = rotationOf(sizes, pe, input, { isOdd, isInverse: frame.isHigh("inverse") });
        return isHandSized(sizes) ? `× 2^{${bits}}` : String(bits);
      },
      tone: (frame) => (frame.isHigh("combine_q.valid") ? "normal" : "idle"),
    });
  const inputs = range(half).flatMap((input) => [
    note([24, yOf(input)], `x_{${input}}`, "end"),
    across(104, xOf(half - 1), yOf(input), { ...flow, tone: "idle", arrow: false }),
    readout(
      box(28, yOf(input) - 10, 80, 20),
      (frame) => entering(frame).read(`butterfly.half[${input}]`),
      { ...flow, bits: residueBits },
    ),
  ]);
  const pes = range(half).flatMap((pe) => [
    along(xOf(pe), yOf(0), 402, flow),
    ...range(half).map((input) => rotation(pe, input)),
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
    note([896, 12], `Each box turns its row's input left by so many of ${ringBits} bits.`, "end"),
    note([896, 31], "A PE adds up its column, and reduces once.", "end"),
    note([108, 413], "sum mod p", "end"),
    note([108, 450], "outputs, now", "end"),
    ...inputs,
    ...pes,
  ]);
}
