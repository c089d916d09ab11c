import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

// (1 + 2X − 3X^7)(3 + X) = 3 + 7X + 2X² − 9X^7 − 3X^8, and X^8 is −1.
const [X, Y] = ["[1, 2, 0, 0, 0, 0, 0, -3]", "[3, 1]"];
const PRODUCT = [6, 7, 2, 0, 0, 0, 0, 8];

test("run takes lists, typed or in a file, and gives arrays", () => {
  const file = temporaryFile("y.txt", "\ufeff3\r\n1\r\n");
  const { status, json } = modmul("run", "lattice-toy", "--x", X, "--y", `@${file}`, "--json");
  expect(status).toBe(0);
  expect(json()).toMatchObject({ result: PRODUCT, expected: PRODUCT, match: true });
  expect(modmul("run", "lattice-toy", "--x", X, "--y", Y).stdout).toMatch(
    /result +\[6, 7, 2, 0, 0, 0, 0, 8\]/,
  );
});

test.for([
  [["run", "lattice-toy", "--x", "[17]", "--y", Y], /--x: Coefficient 0 is 17/],
  [["run", "lattice-toy", "--x", X, "--y", Y, "--m", "17"], /q = 17 built in/],
  [["exp", "lattice-toy", "--x", "2", "--e", "3", "--m", "17"], /multiplies polynomials/],
  [["vectors", "lattice-toy"], /multiplies polynomials/],
])("%j is refused", ([args, message]) => {
  expect(modmul(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test.for([
  ["cases.csv", `x,y,q,result\r\n"${X}","${Y}",17,"[6, 7, 2, 0, 0, 0, 0, -9]"\r\n`],
  ["cases.jsonl", `{"x": ${X}, "y": ${Y}, "expect": [${PRODUCT}]}\n`],
  ["cases.txt", `a = ${X}\nb = ${Y}\nproduct = [${PRODUCT}]\n`],
])("check reads the lists of %s", ([name, text]) => {
  const { status, json } = modmul("check", "lattice-toy", temporaryFile(name, text), "--json");
  expect(status).toBe(0);
  expect(json()).toMatchObject({ passed: 1, cases: [{ result: PRODUCT }] });
});

test("check names a cyclic product, and compares nothing of another kind or ring", () => {
  const cyclic = temporaryFile(
    "c.jsonl",
    `{"x": ${X}, "y": ${Y}, "expect": [0, 7, 2, 0, 0, 0, 0, 8]}`,
  );
  expect(modmul("check", "lattice-toy", cyclic)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("It is the cyclic product"),
  });
  expect(modmul("check", "arch2-toy", cyclic).status).toBe(2);
  const otherRing = temporaryFile("q.jsonl", `{"x": ${X}, "y": ${Y}, "q": 3329, "expect": [1]}`);
  expect(modmul("check", "lattice-toy", otherRing).stdout).toContain("The case has q = 3329");
  const unnamed = temporaryFile("z.jsonl", `{"x": ${X}, "y": ${Y}, "z": [1]}`);
  expect(modmul("check", "lattice-toy", unnamed).stderr).toContain('the column "z" may hold it');
});
