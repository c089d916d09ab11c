// The values that a multiplier's accumulator goes through, in each of the usual algorithms.
import { range } from "./arrays.ts";
import { splitWords } from "./bits.ts";
import { exponentOf } from "./diagnosis/algorithms.ts";
import type { Factors } from "./hard-cases.ts";
import { mod, modInverse } from "./modular.ts";

export interface Algorithm {
  /** Completes "follows …". */
  name: string;
  /** One value for each iteration. */
  sums(factors: Factors): bigint[];
}

const DIGIT_BITS = [1, 2, 3, 4, 8, 16, 32, 64];

function digitsOf(value: bigint, size: number, bits: number): bigint[] {
  const count = Math.ceil(bits / size);
  return splitWords(BigInt.asUintN(size * count, value), size, count);
}

function scan(
  digits: readonly bigint[],
  step: (sum: bigint, digit: bigint, index: number) => bigint,
): bigint[] {
  let sum = 0n;
  return digits.map((digit, index) => {
    sum = step(sum, digit, index);
    return sum;
  });
}

function radixName(size: number): string {
  return size <= 4 ? `radix ${2 ** size}` : `words of ${size} bits`;
}

function montgomery(size: number, bits: number): Algorithm[] {
  const [radix, shift] = [1n << BigInt(size), BigInt(size)];
  const sums = ({ x, y, m = 1n }: Factors): bigint[] => {
    const inverse = modInverse(m, radix);
    return scan(digitsOf(x, size, bits), (sum, digit) => {
      const partial = sum + digit * y;
      return (partial + mod(-partial * inverse, radix) * m) >> shift;
    });
  };
  const name = `Montgomery's algorithm in ${radixName(size)}`;
  return [
    {
      name: `${name}, before each shift`,
      sums: (factors) => sums(factors).map((sum) => sum << shift),
    },
    { name, sums },
  ];
}

function shiftAndAdd(size: number, bits: number): Algorithm[] {
  const shift = BigInt(size);
  const reduced = (value: bigint, { m }: Factors): bigint => (m ? value % m : value);
  const upwards = (factors: Factors): bigint[] =>
    scan(digitsOf(factors.x, size, bits), (sum, digit, index) =>
      reduced(sum + ((digit * factors.y) << (shift * BigInt(index))), factors),
    );
  const downwards = (factors: Factors): bigint[] =>
    scan(digitsOf(factors.x, size, bits).reverse(), (sum, digit) =>
      reduced((sum << shift) + digit * factors.y, factors),
    );
  const name = `shift and add in ${radixName(size)}`;
  return [
    { name: `${name}, from the top`, sums: downwards },
    { name: `${name}, from the bottom`, sums: upwards },
    {
      name: `${name}, with the sum shifted right`,
      sums: (factors) => upwards(factors).map((sum, index) => sum >> (shift * BigInt(index + 1))),
    },
  ];
}

/** For operands of so many bits, and a result that is divided by r. Either operand may be scanned. */
export function algorithmsFor(bits: number, r: bigint): Algorithm[] {
  const rbits = exponentOf(r) ?? 0;
  const sizes = DIGIT_BITS.filter((size) => size < bits && rbits % size === 0);
  const forms = sizes.flatMap((size) =>
    rbits > 0 ? montgomery(size, rbits) : shiftAndAdd(size, bits),
  );
  return forms.flatMap(({ name, sums }) =>
    range(2).map((isSwapped) => ({
      name,
      sums: (factors: Factors) =>
        sums(isSwapped ? { ...factors, x: factors.y, y: factors.x } : factors),
    })),
  );
}
