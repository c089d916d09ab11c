import { need } from "../../input/errors.ts";
import { bitLength } from "../../math/bits.ts";
import { modPow } from "../../math/modular.ts";
import { isProbablePrime } from "../../math/prime-field.ts";
import type { Size, SizingFactory } from "../sizing.ts";

const MOST_Q = 2 ** 31 - 1;

/** As many as q has roots for: a layer needs a root of twice the order of the one before. */
function layersOf(size: Size): number {
  const most = Math.log2(size("N"));
  return (size("Q") - 1) % 2 ** (most + 1) === 0 ? most : most - 1;
}

function isRoot(root: bigint, size: Size): boolean {
  const q = BigInt(size("Q"));
  return modPow(root, 2n ** BigInt(size("LAYERS")), q) === q - 1n;
}

/** The least root of the right order, as in both standards; 0 if there is none. */
function leastRoot(size: Size): bigint {
  const [q, order] = [BigInt(size("Q")), 2n ** BigInt(size("LAYERS") + 1)];
  if (!isProbablePrime(q) || (q - 1n) % order !== 0n) return 0n;
  let base = 2n;
  while (!isRoot(modPow(base, (q - 1n) / order, q), size)) base += 1n;
  const one = modPow(base, (q - 1n) / order, q);
  let least = one;
  for (let k = 3n; k < order; k += 2n) {
    const other = modPow(one, k, q);
    if (other < least) least = other;
  }
  return least;
}

export const sizingOf: SizingFactory = () => ({
  parameters: [
    {
      name: "N",
      label: "Coefficients",
      rule: "At least 4B.",
      allowed: [4, 8, 16, 32, 64, 128, 256],
    },
    {
      name: "Q",
      label: "The modulus q",
      rule: "A prime below 2^31, with q − 1 a multiple of N.",
      allowed: { least: 5, most: MOST_Q },
    },
    { name: "B", label: "Butterflies", rule: "The memories have 2B banks.", allowed: [1, 2, 4, 8] },
    {
      name: "LAYERS",
      label: "Layers",
      rule: "log₂ N if 2N divides q − 1, or one fewer.",
      allowed: { least: 1, most: 8 },
      derive: layersOf,
    },
    {
      name: "ROOT",
      label: "The root",
      rule: "Its 2^LAYERS-th power is −1 modulo q.",
      allowed: { least: 0, most: MOST_Q },
      derive: leastRoot,
    },
  ],
  describe(size) {
    const [n, q, butterflies, layers] = [size("N"), size("Q"), size("B"), size("LAYERS")];
    const [most, order] = [Math.log2(n), 2 ** (layers + 1)];
    need(
      n >= 4 * butterflies,
      `N is ${n}, but ${butterflies} butterflies need at least ${4 * butterflies}.`,
    );
    need(isProbablePrime(BigInt(q)), `Q must be prime, and ${q} is not.`);
    need(
      layers === most || layers === most - 1,
      `With N = ${n}, LAYERS must be ${most} or ${most - 1}.`,
    );
    need(
      (q - 1) % order === 0,
      `${layers} layers need a root of order ${order}, but that does not divide Q − 1 = ${q - 1}.`,
    );
    need(
      isRoot(BigInt(size("ROOT")), size),
      `ROOT must have the order ${order} modulo ${q}, and ${size("ROOT")} has not.`,
    );
    return { bits: bitLength(BigInt(q)), params: { coefficients: n, q, butterflies } };
  },
});
