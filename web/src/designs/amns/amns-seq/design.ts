import { range } from "../../../math/arrays.ts";
import type { DesignFactory } from "../../design.ts";
import { amnsDesign } from "../common.ts";
import { LOAD_CAPTION } from "../story.ts";

function captions(n: number): string[] {
  return [
    LOAD_CAPTION,
    ...range(n).map((i) => `Adds the terms of a${i} to C′`),
    ...range(n).map((i) => `Adds the terms of c′${i} to Q`),
    ...range(n).map((i) => `Adds the terms of q${i} to R`),
    "Stores S = (C′ + R)/φ",
  ];
}

const QUOTED_CYCLES = {
  4: "The paper's text says 28 (Section 4.1), and its Table 6 says 23.",
  8: "The rule in the paper's text gives 51 (Section 4.1), and its Table 6 says 47.",
};

export const createDesign: DesignFactory = (info) =>
  amnsDesign(info, { kind: "mac", captions, quotedCycles: QUOTED_CYCLES });
