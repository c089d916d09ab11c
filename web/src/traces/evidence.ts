// How well some products of a trace bear out that they are a multiplier's, and of which function.
import { greatest, sum } from "d3-array";
import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { mod } from "../math/modular.ts";
import { seededRandom } from "../math/random.ts";
import {
  type Computes,
  commonModuli,
  factorOf,
  isExplained,
  type Sample,
} from "../tester/recognise.ts";

export interface Evidence extends Computes {
  /** Of the products that could tell. 0 if all are wrong, but in a known way. */
  share: number;
}

/** What the user has said of the function, and the widths. */
export type Claim = Partial<Computes> & { bits: number; resultBits: number };

const LEAST_SHARE = 1 / 4;
/** The odds against chance, in bits, for the usual R and for any other. */
const CONVINCING = { usual: 4, other: 16 };
const SPARE_RBITS = 65;
const LEAST_FOR_A_MODULUS = 4;
const GCD_ROUNDS = 12;

/** With 0 or 1 as an operand, nearly any signal would do as the result. */
export function canTell({ x, y }: Pick<Sample, "x" | "y">): boolean {
  return x > 1n && y > 1n;
}

export class Weigher {
  /** By x·y and m: for each value x·y/2^k mod m, those k. Many readings share their operands. */
  private readonly tables = new Map<string, Map<bigint, number[]>>();

  private doubt = 0;

  /** Of the samples that can tell. The more readings have been tried, the more may fit by chance. */
  weigh(samples: readonly Sample[], claim: Claim, readings: number): Evidence | undefined {
    const [first] = samples;
    if (!first) return undefined;
    this.doubt = 2 * Math.log2(readings);
    if (first.m !== undefined) return this.modular(samples, claim);
    const isPlain = ({ x, y, actual }: Sample): boolean =>
      BigInt.asUintN(claim.resultBits, x * y - actual) === 0n;
    const right = samples.filter(isPlain);
    const share = right.length / samples.length;
    const isConvincing =
      share >= LEAST_SHARE &&
      sum(right, ({ actual }) => bitLength(actual)) > CONVINCING.usual + this.doubt;
    const plain =
      isConvincing && (claim.op ?? "mul") === "mul"
        ? { op: "mul" as const, bits: claim.bits, share }
        : undefined;
    return share === 1 || claim.op === "mul"
      ? plain
      : (this.withBuiltInModulus(samples, claim) ?? plain);
  }

  /** For samples of which too few are right. It takes far longer than `weigh`. */
  explain(samples: readonly Sample[], claim: Claim): Evidence | undefined {
    const { bits, resultBits, op, rbits } = claim;
    const isModular = samples[0]?.m !== undefined;
    const usual: Computes[] = isModular
      ? [
          { op: "modmul", bits },
          { op: "montmul", bits, rbits: rbits ?? bits },
        ]
      : [{ op: "mul", bits }];
    const fits = (computes: Computes): boolean =>
      (op ?? computes.op) === computes.op &&
      (!computes.rbits || samples.every(({ m = 0n }) => m % 2n === 1n)) &&
      isExplained(samples, factorOf(computes), { bits, yBits: bits, resultBits });
    const found = usual.find(fits);
    return found && { ...found, share: 0 };
  }

  private exponentsOf({ x, y, m = 1n, actual }: Sample, most: number): number[] {
    const key = `${most} ${m.toString(32)} ${(x * y).toString(32)}`;
    const table = this.tables.get(key) ?? new Map<bigint, number[]>();
    if (table.size === 0) {
      let value = (x * y) % m;
      for (const k of range(m % 2n === 1n ? most : 1)) {
        table.set(value, [...(table.get(value) ?? []), k]);
        value = (value & 1n ? value + m : value) >> 1n;
      }
      this.tables.set(key, table);
    }
    return table.get(mod(actual, m)) ?? [];
  }

  private modular(samples: readonly Sample[], { bits, rbits }: Claim): Evidence | undefined {
    const voters = new Map<number, Sample[]>();
    for (const sample of samples) {
      for (const k of this.exponentsOf(sample, 2 * bits + SPARE_RBITS))
        voters.set(k, [...(voters.get(k) ?? []), sample]);
    }
    const modulusBits = Math.max(...samples.map(({ m = 0n }) => bitLength(m)));
    const usual = [rbits ?? 0, bits, 0, modulusBits];
    const isConvincing = (k: number): boolean =>
      sum(voters.get(k) ?? [], ({ m = 0n }) => bitLength(m)) >=
      CONVINCING[usual.includes(k) ? "usual" : "other"] + this.doubt;
    const ks = [...voters.keys()].sort((a, b) => a - b);
    const liked = [...usual, ...ks.filter((k) => k >= modulusBits), ...ks.toReversed()].filter(
      isConvincing,
    );
    const k = greatest(liked, (one) => voters.get(one)?.length ?? 0);
    const share = k === undefined ? 0 : (voters.get(k)?.length ?? 0) / samples.length;
    if (share < LEAST_SHARE) return undefined;
    return k ? { op: "montmul", bits, rbits: k, share } : { op: "modmul", bits, share };
  }

  private withBuiltInModulus(samples: readonly Sample[], claim: Claim): Evidence | undefined {
    if (new Set(samples.map(({ actual }) => actual)).size < LEAST_FOR_A_MODULUS) return undefined;
    const widest = Math.max(...samples.map(({ actual }) => bitLength(actual)));
    if (widest > claim.bits + 1) return undefined;
    const couldBe = (m: bigint): boolean =>
      m > 8n && (m & (m - 1n)) !== 0n && bitLength(m) >= widest - 1 && bitLength(m) <= claim.bits;
    const found = commonModuli(samples, seededRandom(1n), GCD_ROUNDS)
      .filter(couldBe)
      .flatMap((m) => {
        const reduced = samples
          .filter(({ x, y }) => x * y >= m)
          .map((sample) => ({ ...sample, m }));
        const evidence =
          reduced.length < LEAST_FOR_A_MODULUS
            ? undefined
            : this.modular(reduced, { ...claim, bits: bitLength(m) });
        return evidence && evidence.share > 1 / 2 ? { ...evidence, m } : [];
      });
    return greatest(found, ({ share, m }) => share + bitLength(m) / 1e6);
  }
}
