import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { checkHardware, estimate, findYosys } from "../../scripts/synth/yosys.ts";
import { RTL_DIR, SCRATCH_DIR } from "../../wasm/build/paths.ts";

const tools = await findYosys();

function circuit(top, body) {
  const file = join(SCRATCH_DIR, "synth", `${top}.sv`);
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(
    file,
    `module ${top} (input logic clk, e, d, output logic q);\n${body}\nendmodule\n`,
  );
  return { top, sources: [relative(RTL_DIR, file)], info: { rtl: {} } };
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
