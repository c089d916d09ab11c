import { range } from "../../../math/arrays.ts";
import type { DesignFactory } from "../../design.ts";
import { amnsDesign } from "../common.ts";
import { LOAD_CAPTION } from "../story.ts";

function captions(n: number): string[] {
  return [
    LOAD_CAPTION,
    "Forms c′0",
    ...range(n - 1).map((k) => `Forms c′${k + 1}; adds the terms of c′${k} to Q`),
    `Adds the terms of c′${n - 1} to Q`,
    "Forms r0",
    ...range(n - 1).map((k) => `Forms r${k + 1}; stores s${k}`),
    `Stores s${n - 1}`,
  ];
}

const QUOTED_CYCLES = {
  4: "The paper's text says 21 (Section 4.2), and its Table 4 says 19.",
  8: "The rule in the paper's text gives 37 (Section 4.2), and its Table 4 says 33.",
};

export const createDesign: DesignFactory = (info) =>
  amnsDesign(info, { kind: "dot", captions, quotedCycles: QUOTED_CYCLES });
