// How long the RTL takes, in closed form. The parameter explorer predicts with it.
import { isInverse, type TransformKind } from "./ring.ts";
import {
  foldedSegments,
  foldsLow,
  hasRoot2,
  karatsubaWidths,
  type Sizes,
  segmentCount,
  stageCount,
} from "./sizes.ts";

const LAST_STAGE_DEPTH = { CT: 11, NCT: 11, CT_INVERSE: 14, NCT_INVERSE: 16 };

/** The paper's equations (28) and (29). */
export function transformCycles(kind: TransformKind, sizes: Sizes): number {
  const beats = sizes.points / (2 * sizes.butterflies);
  const period = Math.max(beats, 11 + beats / 2);
  const detour = hasRoot2(sizes) && (kind === "NCT" || kind === "NCT_INVERSE") ? 2 : 0;
  const lastStage = LAST_STAGE_DEPTH[kind] + detour + (isInverse(kind) ? sizes.points / 2 : beats);
  return (stageCount(sizes) - 1) * period + lastStage;
}

/** Equation (26) with a core three cycles deep, P residues, and three cycles for the RAMs. */
function productCycles(sizes: Sizes): number {
  const levels = karatsubaWidths(sizes).length - 1;
  return 4 + 4 * levels + 3 + sizes.points + 3;
}

function passCycles(sizes: Sizes): number {
  return segmentCount(sizes) + 5;
}

/** Equation (27). */
const CORRECTION_CYCLES = 1;

/** Steps 1 to 4, which a product that reuses T(z0) leaves out. */
export function reusableCycles(sizes: Sizes): number {
  if (sizes.algorithm === 3) return productCycles(sizes);
  const fold = foldsLow(sizes) ? foldedSegments(sizes).length + 3 : passCycles(sizes);
  const transforms = transformCycles("CT_INVERSE", sizes) + transformCycles("CT", sizes);
  return productCycles(sizes) + transforms + fold;
}

/** Step 9 is hidden behind step 8, which leaves two pointwise products from step 5 on. */
export function totalCycles(sizes: Sizes): number {
  const cyclic = transformCycles("CT", sizes) + transformCycles("CT_INVERSE", sizes);
  const negacyclic = 2 * transformCycles("NCT", sizes) + transformCycles("NCT_INVERSE", sizes);
  const timeDomain = 7 * passCycles(sizes) + CORRECTION_CYCLES;
  return reusableCycles(sizes) + cyclic + negacyclic + 2 * productCycles(sizes) + timeDomain;
}
