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
])("a file with %s gives the clean file's case", async ([, content, line]) => {
  expect((await read(content)).cases).toEqual([{ ...CASE, line }]);
});

test("one letter anywhere makes the whole table hexadecimal, and is named", async () => {
  const content = "x,y,m,note\n10,11,13,face\n2,3,1d,\n";
  expect(await read(content)).toMatchObject({
    baseReason: 'since line 3 has "1d"',
    cases: [{ x: 16n }, { m: 29n }],
  });
  expect((await read(content.replace("1d", "0x1d"))).cases[0].x).toBe(10n);
  await expect(read(content, { base: 10 })).rejects.toThrow("line 3: m:");
});

test("what was passed over is said", async () => {
  expect((await read("Title\nx,y,m,expcet\n1,2,3,2")).notes).toEqual([
    "Line 1 is taken as a title.",
    expect.stringMatching(/1 case has no expect.*"expcet"/),
  ]);
});

test.for([
  ["x;y;m\n1;2;3\n\n1,23E+20;2;3", "line 4: x is 1,23E+20: a spreadsheet has rounded it"],
  ["x,y,m\n1f,2,1E+20", "line 2: m is 1E+20"],
  ["x,y,m\n12345678901234567.0,2,3", "line 2: x:"],
  ["x,y,m\n12-11-1,2,3", "line 2: x is not decimal"],
  ["x,y,m\n#N/A,2,3", "line 2: x:"],
  ["x,y,m\n1f,2,oops", 'line 2: m: "oops" is not'],
  ["x,y,m\n1,234,2,3", "line 2: not valid CSV: the header has 3 cells, and this row 4"],
  ['x,y,m\n1,2,3\n"1,2,3\n1,2,3', "line 3: not valid CSV: a quote is opened"],
  ["x,y,X\n1,2,3", 'two columns are named "x"'],
  ["x,y,m\n2^2^2^99,2,3", "line 2: x: The expression grows too large"],
  [`${JSON_CASE.slice(3)}\n${JSON_CASE}`, "line 1: not valid JSON"],
  ["PK\x03\x04\0\0", "save it as CSV"],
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
    expect(file.cases).toEqual(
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
    else expect(outcome.cases.every(({ x }) => x >= 0n)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
