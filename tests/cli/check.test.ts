import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { modmul, temporaryFile } from "../support/cli.ts";
import { rsaKey } from "../support/keys.ts";

function check(content, ...flags) {
  return modmul("check", "arch2-toy", temporaryFile("cases", content), "--json", ...flags);
}

function jsonLines(...cases) {
  return cases.map((fields) => JSON.stringify(fields)).join("\n");
}

const PRODUCT = { op: "modmul", x: "15", y: "1b", m: "1d", expect: "10" };

test("expect is compared after conversion, and what does not fit is skipped with its reason", () => {
  const { status, json } = check(
    jsonLines(
      PRODUCT,
      { op: "montmul", x: "15", y: "1b", m: "1d", rbits: 6, expect: "16" },
      { x: "15", y: "1b", m: "1d" },
      { ...PRODUCT, x: "1e" },
      { ...PRODUCT, m: "fff1" },
      { op: "mul", x: "2", y: "3", expect: "6" },
    ),
  );
  expect(status).toBe(0);
  const { cases, ...counts } = json();
  expect(counts).toEqual({ passed: 3, failed: 0, skipped: 3 });
  expect(cases[0]).toEqual({ line: 1, status: "passed", result: "0xf", r: "0x20", reason: null });
  expect(cases.slice(3).map(({ reason }) => reason)).toEqual([
    expect.stringContaining("less than m"),
    expect.stringContaining("too wide"),
    expect.stringContaining("no modulus"),
  ]);
});

test("a wrong expectation fails with both values", () => {
  const { status, json } = check(`\n${jsonLines({ ...PRODUCT, expect: "11" })}`);
  expect(status).toBe(1);
  expect(json().cases).toMatchObject([
    {
      line: 2,
      status: "failed",
      reason: expect.stringMatching(/give 16, but the file expects 17/),
    },
  ]);
});

test("a failed case is diagnosed", () => {
  const { cases } = check(
    jsonLines({ ...PRODUCT, expect: "2d" }, { ...PRODUCT, expect: "f" }),
  ).json();
  expect(cases.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("Off by m"),
    expect.stringContaining("Off by the factor r"),
  ]);
});

test.for([
  ["decimal", "x,y,m,expect\n21,27,29,16\n"],
  ["bare hex", "x,y,m,expect\n15,1b,1d,10\n"],
  ["prefixed", "x,y,m,expect\n0x15,0b11011,29,0x10\n"],
  ["a spreadsheet's", '\ufeffExpect;M;Y;X\r\n;;;\r\n"16";29;27;21\r\n'],
  ["UTF-16", Buffer.from("\ufeffx\ty\tm\texpect\r\n21\t27\t29\t16", "utf16le")],
])("%s CSV gives the same result", ([, content]) => {
  expect(check(content).json().cases).toMatchObject([{ status: "passed", result: "0xf" }]);
});

test("the base of bare numbers is stated, and can be chosen", () => {
  const content = "x,y,m,expect\n10,10,13,9\n";
  expect(check(content).stderr).toContain("base 10");
  expect(check(content, "--base", "16").json().cases[0].result).toBe("0x8");
});

test.for([
  ["", "no cases"],
  [jsonLines({ ...PRODUCT, m: "1c" }), "no case fits"],
  [`${jsonLines(PRODUCT)}\n{"x":`, "line 2: not valid JSON"],
  [jsonLines({ op: "modmul", x: "1", m: "3" }), "line 1: a modmul case needs y"],
  [jsonLines({ ...PRODUCT, op: "add" }), 'op is "add"'],
  [jsonLines({ ...PRODUCT, y: "xyz" }), "line 1: y:"],
  ['{"x":123456789012345678901,"y":"1","m":"3"}', "in quotes"],
  ["x,y,m\n1,2,3\n1.23E+20,2,3", "line 3: x is 1.23E+20"],
  ["x,y,m\n1,2", "not valid CSV"],
  ["1,2,3\n", "must name the columns"],
])("%j is bad input", ([content, cause]) => {
  const { status, stderr } = check(content);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

test("a modexp case runs as a chain of products", () => {
  const power = { op: "modexp", x: "5", e: "3", m: "1d", expect: "9" };
  const { status, json } = check(
    jsonLines(
      power,
      { ...power, e: "0", expect: "1" },
      { ...power, expect: "a" },
      { ...power, m: "1c" },
    ),
  );
  expect(status).toBe(1);
  expect(json().cases).toMatchObject([
    { status: "passed", result: "0x9", r: "0x1" },
    { status: "passed", result: "0x1" },
    { status: "failed", reason: expect.stringContaining("give 9, but the file expects 10") },
    { status: "skipped", reason: expect.stringContaining("must be odd") },
  ]);
});

test("the cases may come through a pipe", () => {
  const command = `echo '${jsonLines(PRODUCT)}' | "$0" dist/cli/modmul.js check arch2-toy /dev/stdin`;
  const output = execFileSync("sh", ["-c", command, process.execPath], { encoding: "utf8" });
  expect(output).toBe("1 passed, 0 failed, 0 skipped\n");
});

test("@FILE takes a public key, and refuses a private one without repeating it", () => {
  const { publicForms, privateForms } = rsaKey();
  const run = (text) => {
    const file = `@${temporaryFile("key", text)}`;
    return modmul("run", "arch2-1024", "--x", "2^1023", "--y", "2", "--m", file, "--json");
  };
  expect(BigInt(run(publicForms.spki).json().result)).toBe(1n);
  expect(run(privateForms.pkcs8)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: --m: This is a private key[^\n]{0,80}\n$/),
  });
  expect(run("1".repeat(10_000_001)).stderr).toContain("the limit of 10 MB");
});
