import fc from "fast-check";
import { expect, test } from "vitest";
import { openCaseFile } from "../../web/src/cases/case-file.ts";
import { MOST_FILE_BYTES, MOST_LINE_CHARACTERS } from "../../web/src/cases/lines.ts";
import { InputError } from "../../web/src/input/errors.ts";
import { rsaKey } from "../support/keys.ts";

function sourceOf(content, chunkBytes = 65_536) {
  const bytes = Buffer.from(content);
  function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  return { size: bytes.length, chunks };
}

async function read(content, { base, chunkBytes } = {}) {
  const file = await openCaseFile(sourceOf(content, chunkBytes), base);
  const cases = [];
  for await (const testCase of file.cases()) cases.push(testCase);
  expect(cases).toHaveLength(file.count);
  return { ...file, cases };
}

const CASE = { op: "modmul", x: 21n, y: 27n, m: 29n, expect: 16n };
const JSON_CASE = '{"x":"15","y":"1b","m":"1d","expect":"10"}';

test.for([
  ["a title", "Cases for x and y; 3 May\n\nx,y,m,expect\n21,27,29,16", 4],
  ["an open quote in the title", '"Draft, x\nx,y,m,expect\n21,27,29,16', 3],
  ["Excel's separator line", "sep=;\nx;y;m;expect\n21;27;29;16", 3],
  ["long names", " X , Y ,Modulus,Expected\n21,27,29,16", 2],
  ["a long name beside the short one", "x,y,m,expect,expected\n21,27,29,16,0", 2],
  ["empty columns and rows", ",,,,,\n,x,y,m,expect,\n,,,,,\n,21,27,29,16,,", 4],
  ["empty cells between tabs", "op\tx\ty\te\tm\texpect\n\t21\t27\t\t29\t16", 2],
  ["aligned columns", "  x   y   m  expect\n 21  27  29      16", 2],
  ["Markdown", "```\n| x | y | m | expect |\n|---|---|---|---|\n| 21 | 27 | 29 | 16 |\n```", 4],
  ["comments", "# by hand\nx,y,m,expect\n# first, the easy one\n21,27,29,16", 4],
  ["a name like a comment", "name,x,y,m,expect\n#one,21,27,29,16", 2],
  ["its header twice", "x,y,m,expect\n\ufeffx,y,m,expect\n21,27,29,16", 3],
  ["a note of two lines", 'x,y,m,expect,note\n21,27,29,16,"a,\nb"\n', 2],
  ["cells kept as text", 'x,y,m,expect\n="21",\'27,29.0,16', 2],
  ["numbers that name their base", "x,y,m,expect\n8'h15,3^3,0x1D,0b10000", 2],
  ["JSON with a title", `Run 3\n\n${JSON_CASE.toUpperCase()}`, 3],
  ["JSON with M beside m", JSON_CASE.replace("{", '{"M":[1],'), 1],
  ["a JSON array, a case to a line", `[\n  ${JSON_CASE},\n]`, 2],
  ["a JSON array on one line", `[${JSON_CASE}]`, 1],
  ["an indented JSON array", JSON.stringify([JSON.parse(JSON_CASE)], null, 2), 2],
  ["JSON numbers", '[{"x": 21, "y": 27, "m": 29, "expect": 16}]', 1],
  ["a JSON array of rows", '[["x","y","m","expect"],\n[21,27,29,16]]', 2],
  ["JSON in groups", '{"groups":[{"m":"1d","tests":[\n{"a":"15","b":"1b","expect":"10"}]}]}', 2],
  ["a, b and n", "a,b,n,expect\n21,27,29,16", 2],
  ["q", "A,B,Q,expect\n21,27,29,16", 2],
  ["p", "a,b,p,expect\n21,27,29,16", 2],
  ["mod", "a b mod expect\n21 27 29 16", 2],
  ["its header behind #", "# Run 3\n# x y m expect\n21 27 29 16", 3],
  ["its header behind //", "// x,y,m,expect\n21,27,29,16", 2],
  ["a stanza", "# Run 3\n\nModMul = 10\nA = 15\nB = 1b\nM = 1d\n", 3],
  ["a stanza below its modulus", "[mod = 5]\nn = 29\n\nx = 21\ny = 27\nexpect = 16", 4],
  ["a stanza on one line", "x=21 y=27 m=29 expect=16", 1],
])("a file with %s gives the clean file's case", async ([, content, line]) => {
  expect((await read(content)).cases).toMatchObject([{ ...CASE, line }]);
});

test("letters make the whole table hexadecimal, and the first is named", async () => {
  const content = "x,y,m,note\n10,11,13,face\n2,1b,1d,\n";
  expect(await read(content)).toMatchObject({
    baseReason: 'since line 3 has "1b"',
    cases: [{ x: 16n, radix: "hex" }, { m: 29n }],
  });
  expect((await read(content.replace("1b,1d", "0x1b,0x1d"))).cases[0].x).toBe(10n);
  expect((await read(content, { base: 10 })).unread).toMatch(/^line 3: y:/);
});

test("one letter does so only if the answers agree", async () => {
  const typo = await read("x,y,m,expect\n21,27,29,16\n5062e,3,65521,20818\n13,17,41,16");
  expect(typo).toMatchObject({ base: 10, unread: expect.stringMatching(/^line 3: x: "5062e"/) });
  expect(await read("x,y,m,expect\n15,1b,29,22")).toMatchObject({ base: 16, unread: undefined });
});

test("a base in which the answers are right is named, and not taken", async () => {
  expect(await read('{"x":"13","y":"17","m":"41","expect":"16"}')).toMatchObject({
    base: 16,
    betterBase: 10,
    cases: [{ x: 19n, rightIn: 10 }],
  });
  expect((await read("x,y,m,expect\n12,12,17,2")).betterBase).toBe(16);
  expect((await read("x,y,m,expect\n13,17,41,16")).betterBase).toBeUndefined();
});

test.for(["result", "out", "Output", "actual"])("the column %s is an answer", async (name) => {
  const { cases, notes } = await read(`x,y,m,${name}\n13,17,41,99`);
  expect([cases[0].actual, notes]).toEqual([99n, []]);
});

test.for([
  ["#NUM!,27,29,16", 'x is "#NUM!", not a number'],
  ["21,27,29,#DIV/0!", 'expect is "#DIV/0!"'],
  ["Total,,,32", "a mul case needs y."],
  ["-21,27,29,16", "x is negative"],
  ["21,27", "not valid CSV: the header has 4 cells"],
])("the row %s is named, and the others are read", async ([row, cause]) => {
  const file = await read(`x,y,m,expect\n21,27,29,16\n${row}\n21,27,29,16`);
  expect(file.cases).toMatchObject([CASE, { problem: expect.stringContaining(cause) }, CASE]);
  expect(file.unread).toContain(`line 3: ${cause}`);
});

test("a damaged line of JSON is named with its column, and the others are read", async () => {
  const file = await read(`${JSON_CASE}\n${JSON_CASE.replace(',"y"', ',y"')}\n${JSON_CASE}`);
  expect(file.cases).toMatchObject([CASE, { line: 2 }, CASE]);
  expect(file.unread).toContain("line 2: not valid JSON at column 11");
  expect((await read(`${JSON_CASE.slice(3)}\n${JSON_CASE}`)).unread).toMatch(/^line 1: not valid/);
});

test("cases that share a line are counted", async () => {
  const { cases } = await read(`[${JSON_CASE},${JSON_CASE}]`);
  expect(cases.map(({ line, item }) => [line, item]).join(" ")).toBe("1,1 1,2");
});

test("what was passed over is said", async () => {
  expect((await read("Title\nid,x,y,m\n7,1,2,3")).notes).toEqual([
    "Line 1 is taken as a title.",
    expect.stringMatching(/^1 case has no expect/),
  ]);
});

test.for([
  ["x;y;m\n\n1,23E+20;2;3", "line 3: x is 1,23E+20: a spreadsheet has rounded it"],
  ["x,y,m\n1f,2f,1E+20", "line 2: m is 1E+20"],
  ["x,y,m\n12345678901234567.0,2,3", "line 2: x:"],
  ["x,y,m\n12-11-1,2,3", "line 2: x is not decimal"],
  ["x,y,m\n#N/A,2,3", 'line 2: x is "#N/A", not a number.'],
  ["x,y,m\n1f,2f,oops", 'line 2: m: "oops" is not'],
  ["x,y,m\n1,234,2,3", "line 2: not valid CSV: the header has 3 cells, and this row 4"],
  ['x,y,m\n1,2,3\n"1,2,3\n1,2,3', "line 3: not valid CSV: a quote is opened"],
  ["x,y,X\n1,2,3", 'two columns are named "x"'],
  ["x,y,m\n2^2^2^99,2,3", "line 2: x: The expression grows too large"],
  ['[\n  {\n    "x": "15",\n    "y": 1b\n  }\n]', "not valid JSON at line 4, column 11"],
  ['[{"x":"15","y":"1b"},{"x":', "not valid JSON at column 27 (it is cut short)"],
  ["PK\x03\x04\0\0", "a workbook as CSV"],
  [Buffer.from("Größe\nx,y\n1,2", "latin1"), "it is not text in UTF-8"],
  ["x,y,m,expcet\n13,17,41,99", 'no answer is compared, and the column "expcet" may hold it'],
  ["x,y,m,z\n13,17,41,99", 'the column "z" may hold it'],
  ["x,y,m,\n13,17,41,99", "column 4 may hold it"],
  ['{"x":"d","y":"11","m":"29","got":"63"}', 'the column "got" may hold it'],
  ["x = 13\ny = 17\nm = 41\nz = 99", 'the column "z" may hold it'],
  ["a,b,p\n13,17,99", '"p" could be the modulus or the product'],
  ["a,b,n,q,out\n1,2,3,5,2", 'both "n" and "q" could be m'],
  ["x,y,m\n10,11,13\n2,3,1d", 'line 3 has "1d", which is hexadecimal or a slip'],
  ["x,y,m,expect\n0015,0017,0029,0033", "leading zeros with no base are ambiguous"],
  ["x,y,expect\n0011,0011,1001", "The answers are right in base 2."],
])("%j is refused", async ([content, cause]) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a private key is refused without being repeated", async () => {
  const { pkcs8, jwk, dump } = rsaKey().privateForms;
  for (const content of [pkcs8, dump, jwk.replaceAll("\n", ""), `x,y,m\n1,2,"${pkcs8}"`]) {
    await expect(read(content)).rejects.toThrow(/^line \d: this is a private key[a-z ,:]+\.$/);
  }
});

test("a file or a line past its limit is refused before the rest is read", async () => {
  const endless = function* () {
    for (;;) yield Buffer.alloc(MOST_LINE_CHARACTERS / 4, "1");
  };
  const open = (size) => openCaseFile({ size, chunks: endless });
  await expect(open(MOST_FILE_BYTES + 1)).rejects.toThrow("the limit of 1000 MB");
  await expect(open(MOST_FILE_BYTES)).rejects.toThrow("line 1: it is longer than the limit");
});

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("cases and their lines survive any way of saving them, in chunks of any size", async () => {
  const number = fc.bigInt({ min: 0n, max: 2n ** 100n });
  const saving = fc.record({
    cases: fc.array(fc.record({ x: number, y: number, m: number }), { minLength: 1, maxLength: 4 }),
    names: fc.shuffledSubarray(["x", "Y", "m", "nöte"], { minLength: 4 }),
    separator: fc.constantFrom(",", ";", "\t", "|", ", ", "json"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    encode: fc.constantFrom(...ENCODINGS),
    title: fc.constantFrom([], ["Größe; 3, x", ""]),
    quote: fc.constantFrom("", '"'),
    chunkBytes: fc.integer({ min: 2, max: 200 }),
  });
  const property = fc.asyncProperty(saving, async (saved) => {
    const { cases, names, separator, title, quote } = saved;
    const isJson = separator === "json";
    const join = (cells) => cells.map((cell) => quote + cell + quote).join(separator);
    const rows = cases.map((numbers) => {
      const cells = names.map((name) => numbers[name.toLowerCase()]?.toString(isJson ? 16 : 10));
      const entries = names.map((name, index) => [name, cells[index]]);
      return isJson ? JSON.stringify(Object.fromEntries(entries)) : join(cells.map(String));
    });
    const lines = [...title, isJson ? "" : join(names), ...rows.flatMap((row) => ["", row])];
    const file = await read(saved.encode(lines.join(saved.lineEnd)), saved);
    const lineOf = (index) => title.length + 3 + 2 * index;
    expect(file.cases).toMatchObject(
      cases.map((numbers, index) => ({ ...numbers, op: "modmul", line: lineOf(index) })),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a file that is scribbled on gives cases or a message", async () => {
  const files = fc.constantFrom('x,y,m\n1,2,3\n"4",5,6\n', `${JSON_CASE}\n${JSON_CASE}`);
  const scribble = fc.string({ unit: fc.constantFrom(...'",;\n\r{}[]:x1e+ \\#'), maxLength: 4 });
  const property = fc.asyncProperty(files, fc.nat(50), scribble, async (file, at, text) => {
    const outcome = await read(file.slice(0, at) + text + file.slice(at + 1)).catch(
      (error) => error,
    );
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
    else expect(outcome.cases.every(({ x, problem }) => x >= 0n || problem)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
