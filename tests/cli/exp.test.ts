import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

const exp = (id, x, e, m, ...more) => modmul("exp", id, "--x", x, "--e", e, "--m", m, ...more);

test("prints the contract's JSON, and nothing else", () => {
  const product = modmul("run", "arch2-toy", "--x", "1", "--y", "1", "--m", "29", "--json").json();
  const { load, compute, finish, unload } = product.cycles;
  const { status, stderr, json } = exp("arch2-toy", "21", "11", "29", "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const answer = `0x${(21n ** 11n % 29n).toString(16)}`;
  expect(json()).toEqual({
    model: "arch2-toy",
    result: answer,
    expected: answer,
    match: true,
    multiplications: 7,
    cycles: load - 1 + 7 * (1 + compute + finish) + unload,
  });
});

test("--ladder takes two products for every bit, and a number may come from a file", () => {
  const exponent = temporaryFile("e.txt", "0b1011\n");
  const { status, stdout } = exp("amns-semi-toy", "165", `@${exponent}`, "239", "--ladder");
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^result +${165n ** 11n % 239n}$`, "m"));
  expect(stdout).toMatch(/^multiplications +11,/m);
});

test.for([
  [["arch2-toy", "30", "3", "29"], /x must be less than m/],
  [["arch2-toy", "3", "three", "29"], /--e: /],
  [["ntt16-radix2-toy", "3", "3", "29"], /plain multiplier/],
])("refuses %j", ([args, message]) => {
  const { status, stdout, stderr } = exp(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
});
