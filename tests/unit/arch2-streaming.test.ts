import fc from "fast-check";
import { expect, test } from "vitest";
import { exponentiate } from "../../web/src/designs/exponentiation.ts";
import { cycleCounts, runProduct } from "../../web/src/designs/product.ts";
import { HostProtocol, hostAddress } from "../../web/src/engine/host.ts";
import { Simulation } from "../../web/src/engine/simulation.ts";
import { load, randomCases } from "../support/models.ts";
import { exactZ } from "../support/word-serial.ts";

const TOY = { n: 7, e: 3 };

test("it takes operands below 2m, and no larger", async () => {
  const multiplier = await load("arch2-streaming-toy");
  expect(runProduct(multiplier, { x: 57n, y: 57n, m: 29n }).result).toBe(
    (57n * 57n + 91n * 29n) / 128n,
  );
  expect(() => runProduct(multiplier, { x: 58n, y: 1n, m: 29n })).toThrow(
    "x must be less than 2m, but 58 ≥ 58.",
  );
});

test("a power that is 0 comes out as 0, though the chip holds m", async () => {
  const outcome = exponentiate(await load("arch2-streaming-toy"), { x: 3n, e: 2n, m: 9n });
  expect(outcome).toMatchObject({ result: 0n, match: true });
});

test.for(["arch2-streaming-toy", "arch2-streaming-1024"])(
  "%s: each overlapped product adds n cycles",
  async (id) => {
    const multiplier = await load(id);
    for (const operands of randomCases(multiplier, id.endsWith("toy") ? 50 : 1)) {
      const alone = runProduct(multiplier, operands);
      const three = runProduct(multiplier, { ...operands, mode: "overlap" });
      const [one, all] = [alone, three].map((run) => cycleCounts(multiplier.design, run).compute);
      expect([three.verdict, three.result]).toEqual(["passed", alone.result]);
      expect(all - one).toBe(2 * multiplier.model.info.rtl.N);
    }
  },
);

test("a host can load and read a stream of unrelated products, one every n cycles", async () => {
  const { model, design } = await load("arch2-streaming-toy");
  const m = 29n;
  const operand = fc.bigInt(0n, 2n * m - 1n);
  const stream = fc.array(fc.record({ x: operand, y: operand }), { minLength: 2, maxLength: 6 });
  const property = fc.property(stream, (products) => {
    const host = new HostProtocol(design.plan({ ...products[0], m }));
    const quiet = { host_we_i: 0, host_addr_i: 0, host_wdata_i: 0, start_i: 0 };
    const placeOf = (cycle) => {
      const since = cycle - host.startAt;
      return [Math.floor(since / TOY.n), since % TOY.n];
    };
    // After a start: wait for the result before, read it, and then write the next operands.
    const inputs = (cycle) => {
      if (cycle < host.startAt) return host.inputs(cycle);
      const [index, offset] = placeOf(cycle);
      const next = products[index + 1];
      const region = offset - (TOY.e + 2);
      if (offset === 0) return { ...quiet, start_i: Number(index < products.length) };
      if (!next || region < 0) return quiet;
      const data = Number(region === 0 ? next.x : next.y);
      return { ...quiet, host_we_i: 1, host_addr_i: hostAddress(region, 0), host_wdata_i: data };
    };
    const simulation = new Simulation(model, { ...host, inputs });
    const output = model.signals.get("host_rdata_o");
    const results = [];
    while (results.length < products.length) {
      simulation.step();
      const [index, offset] = placeOf(simulation.cycle);
      if (index < 1 || offset !== TOY.e + 2) continue;
      results.push(BigInt(model.machine.state.getUint32(output.offset, true)));
    }
    expect(results).toEqual(products.map((product) => exactZ({ ...product, m }, TOY.n)));
  });
  fc.assert(property, { seed: 20, numRuns: 50 });
});
