// The test of the tester: its default run must catch every mutant that is not equivalent.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBigInt } from "../../web/src/engine/bits.ts";
import { examine } from "../../web/src/tester/examine.ts";
import { compiledModule, compileOwn } from "../support/compiler.ts";
import { mutantsOf } from "../support/mutants.ts";

/** A power of two, as 32 is, so that a counter is just as full. */
const BITS = 4;
const MUTANTS = 40;

const DESIGNS = {
  montgomery: { r: 2n ** BigInt(BITS), isDone: (read) => read("done_o") },
  interleaved: { r: 1n, isDone: (read) => !read("busy_o") },
};

/** Every product of the same text at a small width, by a bench that shares nothing with the tester. */
async function isAlwaysRight(name, text) {
  const small = text.replace(`module ${name}`, "module t").replace("N = 32", `N = ${BITS}`);
  const { circuit, machine } = await compiledModule(small.replaceAll("clk_i", "clk"));
  const read = (signal) => readBigInt(machine.state, circuit.signals.get(signal));
  const { r, isDone } = DESIGNS[name];
  const wait = (cycles, inputs) => Array.from({ length: cycles }, () => machine.clock(inputs));
  wait(2, { rst_i: 1 });
  wait(2, { rst_i: 0 });
  for (let m = 3n; m < 2 ** BITS; m += 2n) {
    for (let pair = 0n; pair < m * m; pair++) {
      const [x, y] = [pair / m, pair % m];
      wait(1, { x_i: x, y_i: y, m_i: m, start_i: 1 });
      wait(1, { start_i: 0 });
      for (let cycle = 0; cycle < 50 && !isDone(read); cycle++) wait(1, {});
      if (!isDone(read) || read("result_o") >= m || (read("result_o") * r - x * y) % m !== 0n)
        return false;
      wait(1, {});
    }
  }
  return true;
}

test.for(Object.keys(DESIGNS))("mutants of %s", async (name) => {
  const text = readFileSync(`content/templates/${name}.sv`, "utf8");
  expect(await isAlwaysRight(name, text)).toBe(true);
  const [caught, missed] = [[], []];
  for (const mutant of mutantsOf(text, MUTANTS, 18n)) {
    const { verdict } = await examine({ "mutant.sv": mutant.text }, {}, compileOwn);
    if (verdict?.failed > 0) caught.push(mutant.what);
    if (verdict?.failed === 0 && !(await isAlwaysRight(name, mutant.text)))
      missed.push(mutant.what);
  }
  expect(missed).toEqual([]);
  expect(caught.length).toBeGreaterThan(0.7 * MUTANTS);
});
