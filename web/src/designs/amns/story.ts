// The two designs in words: the algorithm, and what each cycle does.
import { range } from "../../math/arrays.ts";
import { shorten } from "../../math/format-number.ts";
import type { Frame } from "../../scene/frame.ts";
import type { AlgorithmLine, ShowNumber } from "../design.ts";
import { type Bank, coefficientName, type Hardware, R, S, scalarName, stepIn } from "./hardware.ts";
import { powerOfX } from "./polynomial.ts";

const MOST_DIGITS = 13;

export const LOAD_CAPTION = "Waits for start, then loads A and B";

/** Names a list of captions S0, S1, …, as the controllers' enums do. */
export function numberedStates(captions: string[]): Record<string, string> {
  return Object.fromEntries(captions.map((caption, index) => [`S${index}`, caption]));
}

function bankLine(bank: Bank): AlgorithmLine {
  const { u, v, result } = bank;
  const isActive = (frame: Frame): boolean => frame.isHigh(bank.signal("enable_i"));
  if (bank.kind === "mac") {
    const row = `${u.letter}_{i}·X^{i}·${v.name} mod ${bank.id === "q" ? "(E, φ)" : "E"}`;
    return { text: `for each i:  ${result.name} += ${row}`, isActive };
  }
  const direct = `Σ_{i≤k} ${u.letter}_{i}${v.letter}_{k−i}`;
  const wrapped = `Σ_{i>k} ${u.letter}_{i}${v.letter}_{n+k−i}`;
  return { text: `for each k:  ${result.letter}_{k} = ${direct} + λ·${wrapped}`, isActive };
}

export function algorithmLines({ banks }: Hardware): AlgorithmLine[] {
  return [
    {
      text: "host:  A(γ) ≡ x, B(γ) ≡ y,  E = X^{n} − λ",
      isActive: ({ phase }) => phase === "load",
    },
    {
      text: "read A, B, M′, M;  C′ = Q = R = 0",
      isActive: (frame) => frame.isHigh("operands.arrived_q"),
    },
    ...banks.map(bankLine),
    { text: "s_{k} = (c′_{k} + r_{k}) / φ", isActive: (frame) => frame.isHigh("store") },
    { text: "host:  result = S(γ) mod p", isActive: ({ phase }) => phase === "unload" },
  ];
}

/** What a bank does in this cycle. Without `show` it leaves out the details, to share the line. */
function bankClause(frame: Frame, bank: Bank, show: ShowNumber | undefined): string {
  const { u, v, result, n } = bank;
  const step = stepIn(frame, bank);
  const adds = frame.isHigh(bank.signal("add"));
  const value = (signal: string): string =>
    show ? ` = ${shorten(show(frame.read(signal)), MOST_DIGITS)}` : "";

  if (bank.kind === "dot") {
    const coefficient = coefficientName(result, step);
    const wrapped = n - 1 - step;
    if (!adds) return `${n} multipliers form the terms of ${coefficient}`;
    const how = wrapped > 0 ? `${wrapped} of them times λ` : "none of them wrapped";
    return `${n} terms, ${how}, add up to ${coefficient}${value(bank.signal("sum"))}`;
  }
  const factor = coefficientName(u, step);
  if (!adds) {
    const turned = step === 0 ? v.name : `${powerOfX(step)}·${v.name} mod E`;
    return `${scalarName(frame, bank)}${value(bank.signal("u"))} multiplies all of ${turned}`;
  }
  if (step === n - 1) return `the products of ${factor} complete ${result.name}`;
  const added = `the products of ${factor} are added to ${result.name}`;
  const wrapping = coefficientName(v, n - 1 - step);
  return show ? `${added}; ${v.name} turns one place, and ${wrapping} wraps round times λ` : added;
}

function storeClause(frame: Frame, { n, r }: Hardware, show: ShowNumber): string[] {
  const stored = range(n).filter((k) => frame.isHigh(`store[${k}]`));
  const [k] = stored;
  if (k === undefined) return [];
  if (stored.length > 1) {
    return [`${n} adders form C′ + R; dropping the low ${r} bits divides by φ, and S is stored`];
  }
  const value = shorten(show(frame.read(`add_shift.unit[${k}].s`)), MOST_DIGITS);
  const sum = `c′_{${k}} + ${coefficientName(R, k)}`;
  return [`${coefficientName(S, k)} = (${sum})/φ = ${value} is stored`];
}

export function narrateCycle(hardware: Hardware, frame: Frame, show: ShowNumber): string {
  const working = hardware.banks.filter((bank) => frame.isHigh(bank.signal("enable_i")));
  const clauses = [
    ...working.map((bank, index) => bankClause(frame, bank, index === 0 ? show : undefined)),
    ...storeClause(frame, hardware, show),
  ];
  if (clauses.length > 0) return `In ${frame.state}, ${clauses.join(", while ")}.`;
  if (frame.isHigh("operands.load_a"))
    return "In S0, the coefficients of A go from the memory to their registers.";
  if (frame.isHigh("load_b"))
    return "In S0, B follows, and C′ is cleared. M′ and M will arrive during S1.";
  return `The controller waits in ${frame.state}, and no bank is at work.`;
}
