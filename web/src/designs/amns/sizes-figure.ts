// Why the reduction works: how long the coefficients are after each step, and the bits of one sum.
import { range } from "../../math/arrays.ts";
import { bitLength } from "../../math/bits.ts";
import { type Figure, wholeDiagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box, route } from "../../scene/geometry.ts";
import { type Mark, readout, symbol, type Tone, text, wire } from "../../scene/marks.ts";
import {
  A,
  B,
  type Bank,
  C,
  coefficientName,
  type Hardware,
  isFinished,
  memoryWord,
  type Named,
  Q,
  R,
  reachedCoefficient,
  S,
} from "./hardware.ts";
import { magnitude } from "./polynomial.ts";

const PLOT = box(104, 34, 790, 196);
const BITS = box(104, 316, 620, 30);
const ROW_PITCH = 38;
/** Up to this many bits, each has a cell of its own. */
const MOST_CELLS = 24;

/** A polynomial, and where the RTL holds its coefficients. */
interface Stage {
  named: Named;
  signal(k: number): string;
}

function stagesOf({ banks }: Hardware): Stage[] {
  const stored = (named: Named): Stage => ({ named, signal: (k) => memoryWord(named, k) });
  const summed = (bank: Bank): Stage => ({
    named: bank.result,
    signal: (k) => bank.unit(k, "result_q"),
  });
  return [stored(A), stored(B), ...banks.map(summed), stored(S)];
}

function lengthOf(frame: Frame, signal: string): number {
  return bitLength(magnitude(frame.read(signal)));
}

function stageMarks(
  { named, signal }: Stage,
  x: number,
  width: number,
  hardware: Hardware,
): Mark[] {
  const { n, w, r } = hardware;
  const { role, name } = named;
  const pitch = (width - 24) / n;
  const gauges = range(n).map((k) =>
    symbol("gauge", box(x + 12 + k * pitch + 1, PLOT.y, pitch - 2, PLOT.height), {
      facing: "up",
      role,
      level: (frame) => lengthOf(frame, signal(k)) / (w + r),
      title: coefficientName(named, k),
    }),
  );
  const longest = (frame: Frame): string => {
    const bits = Math.max(...range(n).map((k) => lengthOf(frame, signal(k))));
    return `${name}: ${bits} ${bits === 1 ? "bit" : "bits"}`;
  };
  return [
    ...gauges,
    text([x + width / 2, PLOT.y + PLOT.height + 15], longest, { role, size: "heading" }),
  ];
}

/** The limits differ from set to set, so they are placed for the run. */
function limitMarks(start: Frame, { w, r }: Hardware): Mark[] {
  const rhoBits = bitLength(start.given("rho") - 1n);
  const rhoText = start.given("rho") === 1n << BigInt(rhoBits) ? "=" : "≤";
  const limits = [
    { label: `ρ ${rhoText} 2^{${rhoBits}}`, bits: rhoBits, nudge: 5 },
    { label: `φ = 2^{${r}}`, bits: r, nudge: -5 },
    { label: `ρφ ${rhoText} 2^{${rhoBits + r}}`, bits: rhoBits + r, nudge: 0 },
  ];
  return limits.flatMap(({ label, bits, nudge }) => {
    const y = PLOT.y + PLOT.height * (1 - bits / (w + r));
    return [
      text([PLOT.x - 12, y + nudge], label, { anchor: "end" }),
      // A symbol, so that it lies over the gauges.
      symbol("cursor", box(PLOT.x - 6, y - 0.6, PLOT.width + 6, 1.2)),
    ];
  });
}

function plotMarks(start: Frame, hardware: Hardware): Mark[] {
  const stages = stagesOf(hardware);
  const width = PLOT.width / stages.length;
  return [
    text([6, 14], "The length of every coefficient, without its sign", {
      anchor: "start",
      size: "heading",
    }),
    ...stages.flatMap((stage, index) => stageMarks(stage, PLOT.x + index * width, width, hardware)),
    ...limitMarks(start, hardware),
  ];
}

/** Where the low r bits begin. */
function splitX({ w, r }: Hardware): number {
  return BITS.x + (BITS.width * w) / (w + r);
}

/** A signal in two's complement: bit by bit if it is short, else as its top and its low field. */
function bitMarks(
  signal: string,
  y: number,
  style: Pick<Mark, "role" | "tone">,
  hardware: Hardware,
): Mark[] {
  const { w, r } = hardware;
  const widths = w + r <= MOST_CELLS ? range(w + r).map(() => 1) : [r, w];
  const unit = BITS.width / (w + r);
  return widths.map((bits, index) => {
    const lowest = widths.slice(0, index).reduce((sum, width) => sum + width, 0);
    const x = BITS.x + BITS.width - (lowest + bits) * unit + (lowest < r ? 5 : -5);
    const field = (frame: Frame): bigint =>
      BigInt.asUintN(bits, frame.read(signal) >> BigInt(lowest));
    const place = box(x + 1, y, bits * unit - 2, BITS.height);
    return readout(place, field, { ...style, look: "cell", radix: "bin", bits });
  });
}

function additionMarks(k: number, hardware: Hardware): Mark[] {
  const { w, r, banks } = hardware;
  const [cBank, , rBank] = banks;
  const toneAfter =
    (bank: Bank) =>
    (frame: Frame): Tone =>
      isFinished(frame, bank, k) ? "normal" : "idle";
  const sumTone = (frame: Frame): Tone =>
    frame.isHigh(`store[${k}]`) ? "active" : toneAfter(rBank)(frame);
  const rows = [
    {
      label: coefficientName(C, k),
      signal: cBank.unit(k, "result_q"),
      role: C.role,
      tone: toneAfter(cBank),
    },
    {
      label: `+ ${coefficientName(R, k)}`,
      signal: rBank.unit(k, "result_q"),
      role: R.role,
      tone: toneAfter(rBank),
    },
    { label: "=", signal: `add_shift.unit[${k}].sum`, role: S.role, tone: sumTone },
  ];
  const [split, end] = [splitX(hardware), BITS.x + BITS.width];
  const footY = BITS.y + 3 * ROW_PITCH + 18;
  const low = (frame: Frame): string => {
    if (!isFinished(frame, rBank, k)) return `the low ${r} bits: ${R.name} is not finished yet`;
    const cancels = frame.read(`add_shift.unit[${k}].low`) === 0n;
    return cancels
      ? `${Q.name} has made the low ${r} bits zero`
      : `the low ${r} bits did not cancel`;
  };
  const high = (frame: Frame): string => {
    const name = `the top ${w} bits are ${coefficientName(S, k)}`;
    return isFinished(frame, rBank, k) && w + r <= MOST_CELLS
      ? `${name} = ${frame.read(`add_shift.unit[${k}].s`)}`
      : name;
  };
  return [
    text([6, BITS.y - 22], "Dividing by φ, in two's complement", {
      anchor: "start",
      size: "heading",
    }),
    ...rows.flatMap(({ label, signal, ...style }, index) => {
      const y = BITS.y + index * ROW_PITCH + (index === 2 ? 6 : 0);
      return [
        text([BITS.x - 18, y + BITS.height / 2], label, { anchor: "end", role: style.role }),
        ...bitMarks(signal, y, style, hardware),
        readout(box(end + 24, y + 3, 146, BITS.height - 6), signal, style),
      ];
    }),
    wire(route([BITS.x - 6, BITS.y + 2 * ROW_PITCH - 1], { x: 894 }), { arrow: false }),
    wire(route([split, BITS.y - 8], { y: footY + 10 }), { arrow: false, dashed: true }),
    text([(BITS.x + split) / 2, footY], high, { tone: sumTone }),
    text([(split + end) / 2, footY], low, { tone: sumTone }),
  ];
}

export function sizesFigure(hardware: Hardware): Figure {
  const { n } = hardware;
  const latestStored = (frame: Frame): number => {
    const stored = range(n).filter((k) => reachedCoefficient(frame, "s", k));
    return stored.at(-1) ?? 0;
  };
  return {
    id: "sizes",
    title: "Sizes",
    caption:
      "Multiplying makes the coefficients twice as long. R = Q·M is zero at γ, so adding it keeps " +
      "the value, but it clears the low bits; dropping those brings S below ρ again.",
    legend: [],
    parts: {
      label: "Sum",
      choices: range(n).map((k) => ({ id: String(k), label: `coefficient ${k}` })),
      initial: (frame) => String(latestStored(frame)),
    },
    draw: (part, start) =>
      wholeDiagram(box(0, 0, 900, 464), [
        ...plotMarks(start, hardware),
        ...additionMarks(Number(part), hardware),
      ]),
  };
}
