import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { EXERCISES } from "../../web/src/exercises/catalog.ts";
import { modmul } from "../support/cli.ts";
import { answerFile, puzzleOf, rightMoves, seedOf } from "../support/exercises.ts";
import { temporaryFile } from "../support/temporary.ts";

const WRONG = { type: "value", value: "-1" };

function handIn(file) {
  return temporaryFile("answers.json", JSON.stringify(file));
}

function rowsOf(csv) {
  return parse(csv, { columns: true, bom: true });
}

async function solving(seed, ids) {
  const moves = {};
  for (const id of ids) moves[id] = rightMoves(await puzzleOf(id, seed));
  return moves;
}

test("right answers earn every point, and the same answers under another seed do not", async () => {
  const moves = await solving(
    seedOf(1),
    EXERCISES.map(({ id }) => id),
  );
  const files = [1, 2].map((student) =>
    handIn(answerFile(seedOf(student), `Student ${student}`, moves)),
  );
  const { status, stdout } = modmul("grade", ...files);
  const [own, copied] = rowsOf(stdout);
  const all = String(EXERCISES.length);
  expect(status).toBe(0);
  expect(own).toMatchObject({
    name: "Student 1",
    points: all,
    out_of: all,
    solved: all,
  });
  expect(copied.notes).toBe(`same answers and times as ${files[0]}`);
  // The faulty lines are the same for everyone, and a small answer may agree by chance.
  expect(Number(copied.solved)).toBeLessThan(4);
});

test("a stored score is not trusted, and what needs a look is noted", async () => {
  const seed = seedOf(3);
  const honest = answerFile(seed, "A", await solving(seed, ["montgomery-product"]));
  const forged = answerFile(seed, "", { "montgomery-product": [WRONG], "no-such": [WRONG] });
  forged.exercises["montgomery-product"].score = 1;
  const paths = [honest, forged].map(handIn);
  const [first, second] = rowsOf(modmul("grade", ...paths, "--lesson", "montgomery").stdout);
  expect(first).toMatchObject({ points: "1", out_of: "4", "into-the-domain": "" });
  expect(first.notes).toBe(`same seed as ${paths[1]}`);
  expect(second).toMatchObject({ points: "0", wrong_answers: "1", "montgomery-product": "0" });
  expect(second.notes.split("; ")).toEqual([
    "no name",
    `same seed as ${paths[0]}`,
    "claims more than its answers earn in montgomery-product",
    "unknown exercises no-such",
  ]);
});

test("--detail shows a solution that was opened before its answer", async () => {
  const id = "hunt-passes-primes";
  const moves = await solving(seedOf(4), [id]);
  moves[id].unshift({ type: "solution", step: "cycle" });
  const rows = rowsOf(
    modmul("grade", handIn(answerFile(seedOf(4), "B", moves)), "--detail").stdout,
  );
  // The lessons that came after the first release count only once someone has tried them.
  expect(rows).toHaveLength(44);
  expect(rows.find(({ exercise }) => exercise === id)).toMatchObject({
    lesson: "montgomery",
    points: "0.67",
    solutions_shown: "1",
    last_answer: "2027-01-15T08:00:00Z",
  });
});

test("names stay text in a spreadsheet", () => {
  const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1+1"];
  const plain = ['Zoë "Z", the\nsecond', "a;b"];
  const names = [...formulas, ...plain];
  const out = temporaryFile("marks.csv");
  modmul("grade", ...names.map((name, n) => handIn(answerFile(seedOf(n), name, {}))), "--out", out);
  const cells = rowsOf(readFileSync(out, "utf8")).map(({ name }) => name);
  expect(cells).toEqual([...formulas.map((name) => `'${name.trim()}`), ...plain]);
});

test("files that cannot be read are named, and the others are still graded", () => {
  const good = handIn(answerFile(seedOf(5), "C", {}));
  const [cut, newer] = ['{"version":1,', '{"version":3}'].map((text) =>
    temporaryFile("a.json", text),
  );
  const { status, stdout, stderr } = modmul("grade", cut, good, newer, "missing.json");
  expect(status).toBe(2);
  expect(rowsOf(stdout).map(({ file }) => file)).toEqual([good]);
  expect(stderr.trim().split("\n")).toEqual([
    `error: Cannot grade ${cut}: it is not valid JSON at column 14 (it is cut short).`,
    `error: Cannot grade ${newer}: it has version 3, and this release reads version 2.`,
    "error: Cannot read missing.json: no such file or directory.",
  ]);
});

test("an answer file in Windows-1252 is refused by name, and one in UTF-16 is read", () => {
  const text = JSON.stringify(answerFile(seedOf(5), "José Müller", {}));
  const old = temporaryFile("old.json", Buffer.from(text, "latin1"));
  const wide = temporaryFile("wide.json", Buffer.from(`\ufeff${text}`, "utf16le"));
  const { status, stdout, stderr } = modmul("grade", old, wide);
  expect(status).toBe(2);
  expect(stderr).toContain(`Cannot read ${old}: it is not text in UTF-8`);
  expect(rowsOf(stdout)).toMatchObject([{ file: wide, name: "José Müller" }]);
});

test("--out replaces earlier marks", () => {
  const out = temporaryFile("marks.csv");
  for (const name of ["A", "B"]) {
    expect(modmul("grade", handIn(answerFile(seedOf(5), name, {})), "--out", out).status).toBe(0);
    expect(rowsOf(readFileSync(out, "utf8"))).toMatchObject([{ name }]);
  }
});

test("a wrong lesson, or an answer file as --out, is refused before anything is written", () => {
  const path = handIn(answerFile(seedOf(6), "D", {}));
  const before = readFileSync(path, "utf8");
  expect(modmul("grade", path, "--lesson", "monty").stderr).toMatch(
    /no lesson "monty".*montgomery/,
  );
  const other = handIn(answerFile(seedOf(7), "E", {}));
  expect(modmul("grade", "--out", path, other)).toMatchObject({ status: 2, stdout: "" });
  expect(readFileSync(path, "utf8")).toBe(before);
});
