// Each prediction worked out from nothing but what the student is shown, without the simulator.
import { mod, modInverse, modPow } from "../../web/src/math/modular.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0n);
const roundUp = (value, step) => ((value + step - 1n) / step) * step;
const bitsOf = (value) => [...value.toString(2)];

/** The squarings and multiplications of an exponent. */
function products(e) {
  return sum(
    bitsOf(e)
      .slice(1)
      .map((bit) => (bit === "1" ? 2n : 1n)),
  );
}

/** Coefficient n of a·b, where a term that wraps round is multiplied by `wrap`. */
function convolve(a, b, n, wrap) {
  const { length } = a;
  return sum(
    a.map((digit, i) => digit * b[(Number(n) - i + length) % length] * (i > n ? wrap : 1n)),
  );
}

const STEPS_BEFORE = {
  "transform of t": [3n, 1],
  "gives U": [4n, 1],
  "gives u": [5n, 1],
  "transform of u": [5n, 2],
  "gives W": [6n, 2],
  "T + W": [7n, 3],
};

/** `given` has the numbers of all the givens in order; `said` finds numbers in the text. */
const WORKING = {
  "wrap-around": ([degree, ...rest]) =>
    mod(convolve(rest.slice(0, 8), rest.slice(8), degree, -1n), 17n),
  "lattice-butterfly": ([a, b, w]) => mod(a - w * b, 17n),
  "spectrum-entry": ([point, ...x]) => sum(x.map((value, i) => value * point ** BigInt(i))) % 17n,
  "lattice-bank": ([position]) =>
    (position % 4n) + 4n * BigInt(bitsOf(position / 4n).filter((bit) => bit === "1").length % 2),
  "pair-product": ([x0, x1, y0, y1, gamma]) => (x0 * y0 + x1 * y1 * gamma) % 17n,
  "blakley-step": ([s, y, m]) => (2n * s + y) % m,
  "barrett-estimate": ([t, , mu]) => ((t / 128n) * mu) / 512n,
  "cios-quotient": ([t, m]) => mod(-t * modInverse(m, 16n), 16n),
  "cios-word-products": ([n, w]) => 2n * (n / w) ** 2n + n / w,
  "reduce-first": ([a, b, m]) => (a * b) % m,
  "double-and-add": ([x, , y]) => (x / 2n) * y,
  "small-power": ([x, e, m]) => modPow(x, e, m),
  "count-products": ([e]) => products(e),
  "montgomery-product": ([x, y, m, r]) => mod(x * y * modInverse(r, m), m),
  "next-partial-sum"([x, y, m, s], said) {
    const [i] = said(/after iteration (\d)/);
    const t = s + ((x >> i) % 2n) * y;
    return (t + (t % 2n) * m) / 2n;
  },
  "when-is-the-task"(_, said) {
    const [j, i] = said(/When is word (\d+) of iteration (\d+)/);
    const starts = [0, 2];
    while (starts.length <= i) starts.push(Math.max(starts.at(-1) + 2, starts.at(-2) + 8));
    return starts[i] + Number(j);
  },
  "select-a-branch": (terms) => (sum(terms) + 8n) % 16n,
  "controller-state"(_, said) {
    const [time] = said(/at time (\d+)\?/);
    const ends = { RUN: 16, DRAIN: 20, COLLECT: 21, SUBTRACT: 26, DONE: 27 };
    return Object.keys(ends).find((state) => time < ends[state]);
  },
  "cycles-at-full-size": ([n, w]) => n + roundUp(n + 1n, w) / w - 1n,
  "radix-4-iteration"([s, x, y, m]) {
    const sums = [0n, 1n, 2n, 3n].map((q) => s + x * y + q * m);
    return sums.find((total) => total % 4n === 0n) / 4n;
  },
  "carry-vector": ([a, b, c]) => (a + b + c - (a ^ b ^ c)) / 2n,
  "convolution-coefficient"(given, said) {
    const padded = (digits) => [...digits, 0n, 0n, 0n, 0n];
    return convolve(padded(given.slice(0, 4)), padded(given.slice(4)), said(/z_\{(\d)/)[0], 0n);
  },
  "one-butterfly": ([a, b, w]) => mod(a - w * b, 241n),
  "four-point-output": (inputs) => sum(inputs.map((value, j) => value * 64n ** BigInt(j))) % 241n,
  "which-bank"(_, said) {
    const [known, weight, bank] = said(/position (\d+) and.*weight (\d+).*bank (\d)/);
    const first = known - ((known / weight) % 4n) * weight;
    const positions = [0n, 1n, 2n, 3n].map((digit) => first + digit * weight);
    return positions.find((place) => sum([...place.toString(4)].map(BigInt)) % 4n === bank);
  },
  "digit-reversed-order"(memory, said) {
    const [k] = said(/X_\{(\d+)/);
    return memory[4n * (k % 4n) + k / 4n];
  },
  "second-product": ([t, , mPrime]) => (t * mPrime) % 65_536n,
  "after-the-convolutions": ([t, w, m]) => ((t + w) >> 16n) % m,
  "count-the-transforms"([transform, ...carries], _, text) {
    const step = Object.keys(STEPS_BEFORE).find((name) => text.includes(`${name} begins`));
    const [transforms, passes] = STEPS_BEFORE[step];
    return transforms * transform + sum(carries.slice(0, passes));
  },
  "cyclic-coefficient": (given, said) =>
    convolve(given.slice(0, 8), given.slice(8), said(/coefficient (\d)/)[0], 1n),
  "negacyclic-coefficient": (given, said) =>
    convolve(given.slice(0, 8), given.slice(8, 16), said(/coefficient (\d)/)[0], -1n) + given[16],
  "smallest-ring"([l, p], _, text) {
    const digit = 2n ** (l / p) - 1n;
    const bound = text.includes("Five") ? p * p * digit ** 3n : 2n * p * digit ** 2n;
    return roundUp(BigInt(bitsOf(bound).length), p);
  },
  "twiddle-by-shifting"(_, said) {
    const [value, shift] = said(/multiply (\d+) by 2\^\{(\d+)/);
    return (value << shift) % 257n;
  },
  "restore-the-sign"([residue, ring, , digit], said) {
    const [n] = said(/Coefficient (\d+)/);
    return residue > 2n * (n + 1n) * digit * digit ? residue - ring : residue;
  },
  "value-of-a-polynomial"(given) {
    const [gamma, p] = given.slice(4);
    return mod(sum(given.slice(0, 4).map((value, k) => value * gamma ** BigInt(k))), p);
  },
  "wrap-with-lambda": (given, said) =>
    convolve(given.slice(0, 4), given.slice(4, 8), said(/c′_\{(\d)/)[0], given[8]),
  "one-exponent-bit": ([a, b, m, rInverse]) => (a * a * b * rInverse * rInverse) % m,
  "cycles-of-a-power": ([e, , each]) => (products(e) + 2n) * each,
  "read-the-key"(operands) {
    let e = 1n;
    for (let i = 0; i < operands.length; i += 2) {
      e = operands[i] === operands[i + 1] ? 2n * e : e + 1n;
    }
    return e;
  },
};

export function workOut(id, { text, givens }) {
  const words = givens.flatMap(([, value]) => String(value).match(/−?\d\w*/g));
  const numbers = words.map((word) => BigInt(word.replace("−", "-")));
  const said = (pattern) => pattern.exec(text).slice(1).map(BigInt);
  return String(WORKING[id](numbers, said, text));
}
