// How long the RTL takes, in closed form. The parameter explorer predicts with it.
import { isInverse, type TransformKind } from "./ring.ts";
import { hasRoot2, karatsubaWidths, type Sizes, segmentCount, stageCount } from "./sizes.ts";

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

/** Step 9 is hidden behind step 8, which leaves three pointwise products. */
export function totalCycles(sizes: Sizes): number {
  const cyclicPair = transformCycles("CT", sizes) + transformCycles("CT_INVERSE", sizes);
  const negacyclic = 2 * transformCycles("NCT", sizes) + transformCycles("NCT_INVERSE", sizes);
  const steps2To4 = sizes.algorithm === 2 ? cyclicPair + passCycles(sizes) : 0;
  return cyclicPair + negacyclic + 3 * productCycles(sizes) + 8 * passCycles(sizes) + steps2To4;
}
