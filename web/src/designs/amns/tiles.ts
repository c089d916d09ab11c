// A multiply-accumulate unit holds its product in tiles, one for each DSP block.
import { range } from "../../math/arrays.ts";

// As in `amns_pkg.sv`.
const U_LIMB_BITS = 24;
const V_LIMB_BITS = 17;
const MOST_TILE_BITS = 64;

function limbWeights(bits: number, limbBits: number): number[] {
  return range(Math.ceil((bits - 1) / limbBits)).map((limb) => limb * limbBits);
}

/** The weight of each tile, as a shift, in the order of `amns_tiles.sv`. */
export function tileWeights(uBits: number, vBits: number): bigint[] {
  return limbWeights(uBits, U_LIMB_BITS).flatMap((ofU) =>
    limbWeights(vBits, V_LIMB_BITS).map((ofV) => BigInt(ofU + ofV)),
  );
}

/** The product, modulo 2^bits. */
export function sumOfTiles(tiles: bigint, weights: bigint[], bits: number): bigint {
  const tileBits = Math.min(bits, MOST_TILE_BITS);
  return weights.reduce((sum, weight, index) => {
    const tile = BigInt.asIntN(tileBits, tiles >> BigInt(index * tileBits));
    return sum + (tile << weight);
  }, 0n);
}
