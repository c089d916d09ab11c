import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { checkHardware, estimate, findYosys } from "../../scripts/synth/yosys.ts";
import { RTL_DIR, SCRATCH_DIR } from "../../wasm/build/paths.ts";

const tools = await findYosys();

function circuit(top, body, apart = {}) {
  const file = join(SCRATCH_DIR, "synth", `${top}.sv`);
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(
    file,
    `module ${top} (input logic clk, e, d, output logic q);\n${body}\nendmodule\n`,
  );
  return { top, sources: [relative(RTL_DIR, file)], apart, info: { rtl: {} } };
}

test("a register passes the check", async () => {
  const register = circuit("register", "always_ff @(posedge clk) if (e) q <= d;");
  await expect(checkHardware(tools, register)).resolves.toBeUndefined();
});

test.for([
  ["missing_else", "always_comb if (e) q = d;", "logic loop"],
  ["old_style", "always @* if (e) q = d;", "selection is not empty"],
  ["declared_latch", "always_latch if (e) q = d;", "selection is not empty"],
  [
    "two_drivers",
    "wire w; assign w = e & d; assign w = e ^ d; assign q = w;",
    "conflicting drivers",
  ],
])("%s fails it", async ([top, body, complaint]) => {
  await expect(checkHardware(tools, circuit(top, body))).rejects.toThrow(complaint);
});

test("an estimate finds a block RAM and a DSP block", async () => {
  const body = `
    logic [17:0] words[1024], in_q, out_q;
    logic [33:0] product_q;
    logic [9:0] address_q;
    always_ff @(posedge clk) begin
      in_q <= {in_q[16:0], d};
      address_q <= address_q + 1;
      if (e) words[address_q] <= in_q;
      out_q <= words[address_q];
      product_q <= out_q[16:0] * in_q[16:0];
    end
    assign q = ^product_q;`;
  const resources = await estimate(tools, circuit("ram_and_dsp", body), "ram-and-dsp");
  expect(resources).toMatchObject({ blockRams: 0.5, dsps: 1 });
  expect(resources.depth).toBeGreaterThan(1);
});

const WITH_PART = `
  module slow (input logic clk, d, output logic q);
    logic [63:0] count_q;
    always_ff @(posedge clk) count_q <= count_q + 64'(d);
    assign q = count_q[63];
  endmodule
  logic top_bit;
  slow counter (.clk, .d, .q(top_bit));
  always_ff @(posedge clk) q <= top_bit ^ e;`;

test("a part's area and its slow path stay out of the core's", async () => {
  const parted = circuit("parted", WITH_PART, { counter: ["counter"] });
  const resources = await estimate(tools, parted, "parted");
  expect(resources).toMatchObject({ luts: 1, flipFlops: 1, depth: 1 });
  expect(resources.apart.counter.flipFlops).toBe(64);
  // The part's register launches the core's one path: 0.303 ns, and then a LUT.
  expect(resources.period).toBeGreaterThan(0.4);
  expect(resources.period).toBeLessThan(resources.wholePeriod / 2);
});

test("a part that names no instance is refused", async () => {
  const misnamed = circuit("misnamed", WITH_PART, { counter: ["timer"] });
  await expect(estimate(tools, misnamed, "misnamed")).rejects.toThrow("names timer");
});
