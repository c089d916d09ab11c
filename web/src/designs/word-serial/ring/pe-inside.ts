// What the insides of the ring's PEs share, beyond the parts of `pe-marks.ts`.
import type { Frame, Live } from "../../../scene/frame.ts";
import { centered, left, right, route } from "../../../scene/geometry.ts";
import {
  bus,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../../scene/marks.ts";
import { isWorking, latestTask, outputTone, presentTask } from "../pe.ts";
import {
  ADDER_RIGHT,
  addendMarks,
  adderMarks,
  OUTPUT_LEFT,
  outputBox,
  parityMarks,
  REGISTER_X,
  ROWS,
} from "../pe-marks.ts";
import type { CellStyle } from "./pe-cell.ts";
import type { RingPe } from "./ring.ts";

export const INSIDE_HEIGHT = 462;
export const LATE_REGISTER_X = 712;

/** The name of the word at the output, like `S^{(2)}`. */
export function latestWordLabel(pe: RingPe, letter: string, ahead = 0): Live<string> {
  return (frame) =>
    `${letter}^{(${frame.isHigh(pe.fresh) ? latestTask(frame, pe).word + ahead : "j"})}`;
}

/** The inputs, the gates and the adder. q is picked from bit `liveBit` of the first word. */
export function additionMarks(pe: RingPe, sumLabel: string, liveBit = 0): Mark[] {
  const wordIndex = (frame: Frame): number | string =>
    isWorking(frame, pe) ? presentTask(frame, pe).word : "j";
  return [
    ...adderMarks(pe, 1, wordIndex),
    ...parityMarks(pe, pe.own("tag_i.first"), liveBit),
    text([16, ROWS.third + 34], "x and q are set with word 0, then held", {
      anchor: "start",
      size: "small",
    }),
    ...addendMarks(pe, ROWS.s, sumLabel, "s_i", "sum"),
  ];
}

/** The registers of a PE that does not guess: the word, and the carry, which comes back. */
export function sumRegisterMarks(pe: RingPe): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const carry = centered([REGISTER_X, ROWS.carry], 76, 26);
  const word = centered([REGISTER_X, ROWS.word], 84, 26);
  return [
    wire([[ADDER_RIGHT, ROWS.carry], left(carry)], { role: "carry", tone: working }),
    readout(centered([440, ROWS.carry], 32, 22), pe.own("sum_d.carry"), {
      role: "carry",
      tone: working,
    }),
    register(carry, pe.signal("carry_o"), { role: "carry", tone: litWhen(pe.fresh) }),
    wire(route(right(carry), { x: 640 }, { y: 110 }, { x: ADDER_RIGHT }), {
      role: "carry",
      tone: working,
    }),
    text([464, 97], "the carry joins the next word", { role: "carry" }),
    bus([[ADDER_RIGHT, ROWS.word], left(word)], { role: "sum", tone: working }),
    readout(centered([426, ROWS.word], 84, 22), pe.own("sum_d.word"), {
      role: "sum",
      tone: working,
    }),
    register(word, pe.signal("word_o"), { role: "sum", tone: outputTone(pe, pe.sums) }),
  ];
}

/** Y and M on their way to the next PE, under the rest. */
export function passingMarks(pe: RingPe, path: CellStyle["operandPath"]): Mark[] {
  return (["y", "m"] as const).flatMap((role, lane) => {
    const y = 414 + 32 * lane;
    const incoming = { role, tone: litWhen(pe.signal("active_i")) };
    const outgoing = { role, tone: litWhen(pe.own("tag_o.valid")) };
    const first = centered([REGISTER_X, y], 84, 24);
    const extra = {
      register: [],
      "two registers": [
        register(centered([LATE_REGISTER_X, y], 84, 24), pe.own(`${role}_late_q`), outgoing),
      ],
      "doubling register": [
        symbol("operator", centered([337, y], 36, 24), { label: "×2", ...incoming }),
      ],
    }[path];
    return [
      text([56, y], role.toUpperCase(), { anchor: "end", role }),
      readout(centered([106, y], 92, 22), pe.own(`${role}_i`), incoming),
      bus([[152, y], left(first)], incoming),
      bus([right(first), [OUTPUT_LEFT, y]], outgoing),
      register(first, pe.own(`${role}_q`), { role, tone: litWhen(pe.fresh) }),
      ...extra,
      readout(outputBox(y), pe.own(`${role}_o`), outgoing),
    ];
  });
}
