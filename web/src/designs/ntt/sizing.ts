import { need } from "../../input/errors.ts";
import { solinasRoot } from "../../math/prime-field.ts";
import type { Size, SizeParameter, SizingFactory } from "../sizing.ts";
import { modulesOf } from "./ssma-full/layout.ts";

const POINTS: SizeParameter = {
  name: "POINTS",
  label: "Points",
  rule: "The transform is 4 × 4 or 16 × 16. 256 points need K = 32.",
  allowed: [16, 256],
};

export const sizingOf: SizingFactory = ({ design, rtl, params }) => {
  const hasPoints = "POINTS" in rtl;
  const pointsOf = (size: Size): number => (hasPoints ? size("POINTS") : 16);
  const rootOf = (size: Size): bigint => {
    need(
      size("K") === 32 || pointsOf(size) === 16,
      "Modulo 241 there is no root of order 256. Set K to 32.",
    );
    return solinasRoot(size("K"), pointsOf(size));
  };
  return {
    parameters: [
      {
        name: "K",
        label: "Prime",
        rule: "p = 2^{2K} − 2^{K} + 1: 241, or the paper's 64-bit prime.",
        allowed: [4, 32],
      },
      ...(hasPoints ? [POINTS] : []),
      {
        name: "DIGIT",
        label: "Digit bits",
        rule: "An operand has half as many digits as points. A sum of their products must stay below p.",
        allowed: { least: 1, most: 30 },
      },
      {
        name: "ROOT",
        label: "Root of unity ω",
        rule: "Its order is the number of points. The one worked out fits the module's fixed shift.",
        derive: rootOf,
      },
    ],
    describe(size) {
      const [k, digit, points] = [size("K"), size("DIGIT"), pointsOf(size)];
      const most = Math.floor((2 * k - Math.log2(points)) / 2);
      need(
        digit <= most,
        `DIGIT is ${digit}, but sums of digit products stay below p only up to ${most}.`,
      );
      const modules = design === "ssma-full" && { modules: modulesOf(points) };
      return { bits: (digit * points) / 2, params: { ...params, points, digit, ...modules } };
    },
  };
};
