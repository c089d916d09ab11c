// The RTL on polynomials that the conversion from a residue would never give.
import { describe, expect, test } from "vitest";
import { generateSet } from "../../web/src/designs/amns/generator.ts";
import { hardwareOf, memoryWord, S } from "../../web/src/designs/amns/hardware.ts";
import { staysBelowRho } from "../../web/src/designs/amns/parameter-set.ts";
import { planProduct } from "../../web/src/designs/amns/plan.ts";
import { magnitude, valueAt } from "../../web/src/designs/amns/polynomial.ts";
import { mostRho, shapeOf } from "../../web/src/designs/amns/shape.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runJob, runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { montgomeryProduct } from "../../web/src/math/modular.ts";
import { load, MODELS } from "../support/models.ts";

/** Small primes with λ = −1, λ < −1 and λ > 1 for n = 4 and n = 8. */
const SMALL_PRIMES = [17n, 251n, 239n, 157n];

async function onPolynomials(info) {
  const { model, design } = await load(info.id);
  const hardware = hardwareOf(shapeOf(info), info.design === "amns-seq" ? "mac" : "dot");
  const sets = [
    ...design.parameterSets.moduli.map((m) => design.parameterSets.setFor({ m })),
    ...SMALL_PRIMES.map((p) => generateSet(p, hardware).set),
  ];

  /** Runs one product, checks it, and returns S as the memory holds it. */
  function multiply(a, b, set) {
    const [x, y] = [a, b].map((polynomial) => valueAt(polynomial, set.gamma, set.p));
    const expected = montgomeryProduct(x, y, set.phi, set.p);
    const run = runJob(model, { ...planProduct(a, b, set, hardware), expected });
    expect(run.divergence).toBeUndefined();
    const last = run.frame(run.lastCycle);
    const s = range(set.n).map((k) => last.read(memoryWord(S, k)));
    expect(s.filter((value) => magnitude(value) >= set.rho)).toEqual([]);
    return s;
  }
  return { hardware, sets, multiply };
}

/** The largest ρ that the set and the model allow, so that the widths are what is tested. */
function widened(set, shape) {
  let { rho } = set;
  while (2n * rho <= mostRho(shape) && staysBelowRho({ ...set, rho: 2n * rho })) rho *= 2n;
  return { ...set, rho };
}

/** All at one end; and with the signs that make every term of c′_0 pull the same way. */
function extremes({ n, rho, lambda }) {
  const most = range(n).map(() => rho - 1n);
  const aligned = most.map((value, k) => (k > 0 && lambda < 0n ? -value : value));
  const alternating = most.map((value, k) => (k % 2 ? -value : value));
  return [most, most.map((value) => -value), aligned, alternating];
}

describe.each(MODELS.filter(({ family }) => family === "amns"))("$id", (info) => {
  test("coefficients at ±(ρ − 1), for λ = −1, λ < −1 and λ > 1", async () => {
    const { hardware, sets, multiply } = await onPolynomials(info);
    const kinds = [(lambda) => lambda === -1n, (lambda) => lambda < -1n, (lambda) => lambda > 1n];
    for (const isOfKind of kinds) {
      const set = widened(
        sets.find(({ lambda }) => isOfKind(lambda)),
        hardware,
      );
      for (const a of extremes(set)) for (const b of extremes(set)) multiply(a, b, set);
    }
  });

  test("a long chain of products stays below ρ without any conversion", async () => {
    const { sets, multiply } = await onPolynomials(info);
    const [set] = sets;
    const factors = extremes(set);
    let [chain] = factors;
    for (const step of range(info.bits > 256 ? 60 : 200)) {
      chain = multiply(chain, step % 3 ? chain : factors[step % 4], set);
    }
    expect(valueAt(chain, set.gamma, set.p)).not.toBe(0n);
  });

  test("the banks work in the paper's states, of two clocks each but the last", async () => {
    const multiplier = await load(info.id);
    const run = runProduct(multiplier, defaultOperands(info, multiplier.design));
    const frames = [...run.frames()].filter(({ phase }) => phase === "compute");
    const statesOf = (signal) => [
      ...new Set(frames.filter((frame) => frame.isHigh(signal)).map(({ state }) => state)),
    ];
    const { n } = info.params;
    const from = (first, count = n) => range(count).map((index) => `S${first + index}`);
    const [cycles, ...schedule] =
      info.design === "amns-seq"
        ? [6 * n + 3, from(1), from(n + 1), from(2 * n + 1), from(3 * n + 1, 1)]
        : [4 * n + 5, from(1), from(2), from(n + 2), from(n + 3)];
    expect(["c_bank.add", "q_bank.add", "r_bank.add", "store"].map(statesOf)).toEqual(schedule);
    expect(frames).toHaveLength(cycles);
  });
});

test.for([
  ["amns-seq-toy", "c_bank.unit[2].result_q", "c′_{2}"],
  ["amns-semi-toy", "q_bank.unit[1].result_q", "q_{1}"],
])("%s: a flip in %s is first seen in %s", async ([id, signal, label]) => {
  const multiplier = await load(id);
  const operands = { x: 165n, y: 50n, m: 239n };
  const cycle = runProduct(multiplier, operands).timeline.startOf("compute") + 5;
  const run = runProduct(multiplier, operands, { faults: [{ signal, bit: 0, cycle }] });
  expect(run.divergence).toMatchObject({ kind: "value", label });
});
