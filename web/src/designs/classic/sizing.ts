import { need } from "../../input/errors.ts";
import type { SizeParameter, SizingFactory } from "../sizing.ts";

/** These keep compiling to seconds, and a run of CIOS to some hundred thousand cycles. */
const MOST_BITS: Record<string, number> = {
  serial: 8192,
  blakley: 8192,
  barrett: 1024,
  cios: 8192,
};
const MOST_WORDS = 256;

export const sizingOf: SizingFactory = ({ design }) => {
  const most = MOST_BITS[design] ?? 0;
  const bits: SizeParameter = {
    name: "N",
    label: "Operand bits",
    rule: `From 2 to ${most}.`,
    allowed: { least: 2, most },
  };
  if (design !== "cios") {
    return { parameters: [bits], describe: (size) => ({ bits: size("N"), params: {} }) };
  }
  const word: SizeParameter = {
    name: "W",
    label: "Word bits",
    rule: `From 2 to 32. N must be from 2 to ${MOST_WORDS} whole words.`,
    allowed: { least: 2, most: 32 },
  };
  return {
    parameters: [bits, word],
    describe(size) {
      const [n, w] = [size("N"), size("W")];
      need(n % w === 0, `N is ${n}, but must be a multiple of W, which is ${w}.`);
      need(
        n / w >= 2 && n / w <= MOST_WORDS,
        `N / W is ${n / w}, but there must be from 2 to ${MOST_WORDS} words.`,
      );
      return { bits: n, params: { w } };
    },
  };
};
