import { modInverse } from "../../../math/modular.ts";
import type { Field } from "../field.ts";
import { forwardSchedule, inverseSchedule, transformColumns } from "../ntt16-radix2/reference.ts";
import type { Transforms } from "../radix4/reference.ts";

/** The generic module computes Algorithm 2 itself. The products are divided before the inverse. */
export function radix2Transforms(field: Field): Transforms {
  const { points, p } = field;
  const scale = modInverse(BigInt(points), p);
  const divide = (value: bigint): bigint => (value * scale) % p;
  return {
    forward: (input) => transformColumns(input, forwardSchedule(points), field),
    inverse: (input) => transformColumns(input.map(divide), inverseSchedule(points), field),
  };
}
