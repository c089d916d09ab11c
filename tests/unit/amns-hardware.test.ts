// The RTL on polynomials that the conversion from a residue would never give.
import { describe, expect, test } from "vitest";
import { generateSet } from "../../web/src/designs/amns/generator.ts";
import { hardwareOf, memoryWord, S } from "../../web/src/designs/amns/hardware.ts";
import { staysBelowRho } from "../../web/src/designs/amns/parameter-set.ts";
import { planProduct } from "../../web/src/designs/amns/plan.ts";
import { magnitude, valueAt } from "../../web/src/designs/amns/polynomial.ts";
import { convertIn } from "../../web/src/designs/amns/reference.ts";
import { formatSet } from "../../web/src/designs/amns/set-text.ts";
import { mostRho, shapeOf } from "../../web/src/designs/amns/shape.ts";
import { exponentiate } from "../../web/src/designs/exponentiation.ts";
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

  test("each command takes its factors, and leaves alone what it does not replace", async () => {
    const { model } = await load(info.id);
    const { hardware, sets } = await onPolynomials(info);
    const [set] = sets;
    const [a, , , b] = extremes(set);
    const { writes, reads, decode, cycleLimit } = planProduct(a, b, set, hardware);
    const held = { 1: 1n, x: valueAt(a, set.gamma, set.p), y: valueAt(b, set.gamma, set.p) };
    let after = null;
    for (const step of range(32)) {
      const factors = ["xy", "xx", "yy", "1y"][(step + (step >> 2) + (step >> 4)) % 4];
      const command = { factors, intoX: step % 4 >= 2, intoY: step % 2 === 1 };
      const expected = montgomeryProduct(held[factors[0]], held[factors[1]], set.phi, set.p);
      const job = { writes: after ? [] : writes, reads, decode, cycleLimit, command, expected };
      const run = runJob(
        model,
        { ...job, checkpoints: [], finishStates: [] },
        after ? { after } : {},
      );
      expect(run.result, `step ${step}`).toBe(expected);
      if (command.intoX) held.x = expected;
      if (command.intoY) held.y = expected;
      after = run.frame(run.lastCycle);
    }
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

describe.each(["amns-seq-128", "amns-semi-128"])("%s with a tight set", (id) => {
  test.for([275n, 5003n])("stays below ρ and chains, for p = 2^128 − %s", async (less) => {
    const multiplier = await load(id);
    const { hardware, multiply } = await onPolynomials(multiplier.model.info);
    const m = 2n ** 128n - less;
    const { set } = generateSet(m, hardware);
    const factors = [...extremes(set), convertIn(m - 1n, set)];
    expect(factors.flat().filter((value) => magnitude(value) >= set.rho)).toEqual([]);
    for (const a of factors) for (const b of factors) multiply(a, b, set);
    const power = { x: m - 2n, e: m - 2n, m, set: formatSet(set) };
    expect(exponentiate(multiplier, power).match).toBe(true);
  });
});

test.for(["amns-seq-256", "amns-semi-256"])("%s opens with all eight units drawn", async (id) => {
  const multiplier = await load(id);
  const { design, model } = multiplier;
  const start = runProduct(multiplier, defaultOperands(model.info, design)).frame(0);
  const figure = design.figures.find((each) => each.id === "datapath");
  const diagram = figure.draw(figure.parts.initial, start);
  const sources = diagram.marks(diagram.bounds).map(({ source }) => source);
  const results = ["c", "q", "r"].flatMap((bank) =>
    range(8).map((k) => `${bank}_bank.unit[${k}].result_q`),
  );
  expect(sources).toEqual(expect.arrayContaining(results));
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
