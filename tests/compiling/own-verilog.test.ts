// `modmul test`, and `modmul grade` with written answers. They need a Node.js that runs the compiler.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { LADDER } from "../../web/src/exercises/ladder/rung.ts";
import { modmul } from "../support/cli.ts";
import { answerFile } from "../support/exercises.ts";
import { SEVERAL_FILES, STREAM } from "../support/styles.ts";
import { temporaryFile, temporaryFolder } from "../support/temporary.ts";

const MONTGOMERY = readFileSync("content/templates/montgomery.sv", "utf8");

function tested(content, ...flags) {
  return modmul("test", temporaryFile("my design.sv", content), "--count", "500", ...flags);
}

test("a right design exits with 0, and its JSON has the promised fields", () => {
  const { status, stderr, json } = tested(MONTGOMERY, "-G", "N=64", "--json", "--area");
  expect([status, stderr]).toEqual([0, ""]);
  expect(json()).toMatchObject({
    top: "montgomery",
    ports: { clock: "clk_i", reset: "rst_i", start: "start_i", done: "done_o", m: "m_i" },
    computes: { op: "montmul", bits: 64, rbits: 64, m: null },
    failed: 0,
    cycles: { min: 66, max: 66 },
    constantTime: true,
    failure: null,
    diagnosis: null,
  });
  expect(json().area.flipFlops).toBeGreaterThan(3 * 64);
});

test("a wrong one exits with 1, and its simplest failure", () => {
  const { status, json } = tested(MONTGOMERY.replace("sum_q >= ", "sum_q > "), "--json");
  expect(status).toBe(1);
  expect(json()).toMatchObject({
    failure: { x: "0x3", y: "0x3", m: "0x9", expected: "0x0", actual: "0x9" },
    diagnosis: { kind: "equal-not-reduced" },
  });
});

test.for([
  ["a byte-order mark and CRLF", `\ufeff${STREAM.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${STREAM}`, "utf16le")],
  [
    "a comment in GBK",
    Buffer.concat([Buffer.from([47, 47, 0xc4, 0xa3, 0xb3, 0xcb]), Buffer.from(STREAM)]),
  ],
])("a file with %s", ([, content]) => {
  expect(tested(content, "--json").json()).toMatchObject({ computes: { m: "0x3001" }, failed: 0 });
});

test("a folder is searched, and a header beside a file is found", () => {
  expect(modmul("test", temporaryFolder(SEVERAL_FILES), "--count", "9").status).toBe(0);
  const folder = temporaryFolder({
    "mul.v": `\`include "q.vh"\n${STREAM.replace("12289", "`Q")}`,
    "q.vh": "`define Q 7681",
  });
  expect(modmul("test", join(folder, "mul.v"), "--count", "9").stdout).toContain("mod 7681");
});

test.for([
  [STREAM.replace("x * y;", "x * y"), [], /my design\.sv:6:\d+: Expected ';'/],
  [STREAM, ["--port", "z=x"], /no role “?"?z/],
  [STREAM, ["--tie", "en"], /takes NAME=VALUE/],
  [STREAM, ["--bits", "99"], /the ports take only 14/],
])("bad input %# exits with 2", ([content, flags, words]) => {
  expect(tested(content, ...flags)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(words),
  });
});

test("grade compiles what claims to be right, and believes no claim", () => {
  const [add, subtract, , serial] = LADDER.exercises;
  const written = (source, miss) => ({ type: "source", source, miss });
  const file = answerFile("0123456789abcdef", "A", {
    [add.id]: [written(add.starter, "Wrong."), written(add.solution)],
    [subtract.id]: [written(subtract.starter)],
    [serial.id]: [written(serial.solution)],
  });
  const { status, stdout } = modmul("grade", temporaryFile("a.json", JSON.stringify(file)));
  expect(status).toBe(0);
  expect(parse(stdout, { columns: true })).toMatchObject([
    { points: "2", wrong_answers: "2", [add.id]: "1", [subtract.id]: "0", [serial.id]: "1" },
  ]);
});
