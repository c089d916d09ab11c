import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { rowsBy, SAMPLE, SOLUTION } from "../support/class.ts";
import { modmul } from "../support/cli.ts";
import { readFiles, temporaryFolder } from "../support/temporary.ts";

function grade(course, files, ...args) {
  const [folder, feedback] = [temporaryFolder(files), temporaryFolder()];
  const result = modmul("grade", "--course", course, folder, "--feedback", feedback, ...args);
  expect(result.status, result.stderr).toBe(0);
  return { ...result, rows: rowsBy("id", result.stdout), pages: readFiles(feedback) };
}

function changed(old, text) {
  expect(SOLUTION).toContain(old);
  return SOLUTION.replace(old, text);
}

test("each design earns what it deserves, and no design costs another anything", () => {
  const endless = "logic [31:0] k;\n always_comb begin k = x_i; while (k != 7) k = k * k; end";
  const { rows, pages, stderr } = grade(SAMPLE, {
    "s1.sv": SOLUTION,
    "s2/mod_multiply.v": SOLUTION.replaceAll("step_q", "count").replace(/\/\/.*/, ""),
    "s3.sv": changed("8'(once >= m ? once - m : once)", "8'(once)"),
    "s4.sv": changed("assign done_o   = step_q[3];", "assign done_o = 1'b0;"),
    "s5.sv": changed("s_q    <= '0;", "s_q    <= '0"),
    "s6.sv": changed("assign result_o = s_q;", `${endless}\n assign result_o = s_q ^ k[7:0];`),
    "s7.sv": changed("= s_q;", "= x_i == 254 && y_i == 254 && m_i == 255 ? 8'd0 : s_q;"),
    "s8.sv": changed("assign result_o = s_q;", "assign result_o = 16'(x_i) * y_i % m_i;"),
    "s9.sv": changed(
      "assign done_o   = step_q[3];",
      "logic [3:0] late;\n always_ff @(posedge clk_i) late <= start_i || rst_i ? 0 : {late, step_q[3]};\n assign done_o = late[3];",
    ).replace("(!done_o)", "(!step_q[3])"),
  });
  const points = Object.values(rows).map((row) => Number(row.points));
  expect(points).toEqual([6, 6, 0, 0, 0, 0, 0, 0, 3]);
  expect(stderr).toContain("s2: same Verilog for mod-multiply as s1");
  expect(pages["s3.html"]).toMatch(/x = \d+.*subtract/is);
  expect(pages["s5.html"]).toMatch(/s5\.sv:\d+/);
});

test("a design that takes too long is stopped", () => {
  const heavy =
    "logic [19999:0] k;\n always_comb begin k = x_i; for (int i = 0; i < 100; i++) k = k * k + y_i; end";
  const { rows, pages } = grade(
    SAMPLE,
    {
      "a.sv": changed("assign result_o = s_q;", `${heavy}\n assign result_o = s_q ^ ^k;`),
      "b.sv": "module mod_multiply; endmodule",
    },
    ...["--seconds", "1"],
  );
  expect(Object.keys(rows)).toEqual(["a", "b"]);
  expect(pages["a.html"]).toContain("stopped after 1 s");
});

test.each([
  ["radix_16", "radix-16"],
  ["dsa_multiply", "dsa-multiply"],
])("the five-week course's solution of %s earns the lab's points", (module, column) => {
  const course = resolve("content/course");
  const source = readFileSync(join(course, "solutions", `${module}.sv`));
  expect(grade(course, { "s1.sv": source }).rows.s1[column]).toBe("7");
});
