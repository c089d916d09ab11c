import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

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
  expect(counts).toEqual({ passed: 3, failed: 0, skipped: 3, diagnosis: null });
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
      reason: expect.stringMatching(/give 0x10, but the file expects 0x11/),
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

test("a file is diagnosed as a whole, with its own rbits", () => {
  const rows = ["200,230,239,8,88", "4294967290,4294967289,4294967291,32,1717986898"];
  const { diagnosis } = modmul(
    "check",
    "arch2-1024",
    temporaryFile("cases", `x,y,m,rbits,expect\n${rows.join("\n")}`),
    "--json",
  ).json();
  expect(diagnosis).toEqual({
    kind: "narrow-accumulator",
    text: expect.stringContaining("n + 1 bits where n + 2 are needed. That reproduces all 2"),
  });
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

function checkOn(id, content) {
  return modmul("check", id, temporaryFile("cases", content));
}

test("a wrong answer under the name result fails, in the file's own base", () => {
  expect(checkOn("arch2-1024", "x,y,m,result\n13,17,41,99\n13,17,41,16")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/give 16, but the file's result is 99.\n.*\n1 passed, 1 failed/),
  });
});

test("a file that is right in another base fails, and says which", () => {
  const { status, stdout, stderr } = checkOn(
    "arch2-1024",
    jsonLines({ x: "13", y: "17", m: "41", expect: "16" }),
  );
  expect(status).toBe(1);
  expect(stdout).toContain("the file expects 0x16. Read in base 10, the case is right.");
  expect(stderr).toContain("try --base 10");
});

test("a row that cannot be read is named, hides no other, and is no pass", () => {
  const { status, stderr, json } = check("x,y,m,expect\n21,27,29,16\n#NUM!,2,3,1\nTotal,,,17");
  expect(status).toBe(2);
  expect(stderr).toContain('2 rows cannot be read. The first is line 3: x is "#NUM!"');
  expect(json()).toMatchObject({ passed: 1, failed: 2 });
});

test("a signed result is judged like any other", () => {
  const rows = "x,y,m,rbits,expect\n5,7,3329,16,-743\n5,7,3329,16,2586";
  expect(checkOn("arch2-1024", rows)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^line 2 failed: A signed result.*\n.*A signed result.*\n1 passed, 1 failed/,
    ),
  });
});

test.for(["arch2-toy", "ntt16-radix2-192", "fmlm3-toy", "amns-seq-toy"])(
  "the vectors of %s pass, and fail once an answer is changed",
  (id) => {
    const vectors = modmul("vectors", id, "--count", "2").stdout;
    expect(checkOn(id, vectors)).toMatchObject({ status: 0, stderr: "" });
    const changed = vectors.replace(/(.)\n$/, (_, digit) => (digit === "0" ? "1\n" : "0\n"));
    expect(checkOn(id, changed).stdout).toContain(" 1 failed, 0 skipped");
  },
);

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
    { status: "failed", reason: expect.stringContaining("give 0x9, but the file expects 0xa") },
    { status: "skipped", reason: expect.stringContaining("must be odd") },
  ]);
});

test.for(["/dev/stdin", "-"])("the cases may come through a pipe, as %s", (name) => {
  const command = `echo '${jsonLines(PRODUCT)}' | "$0" dist/cli/modmul.js check arch2-toy ${name}`;
  const output = execFileSync("sh", ["-c", command, process.execPath], { encoding: "utf8" });
  expect(output).toBe("1 passed, 0 failed, 0 skipped\n");
});
