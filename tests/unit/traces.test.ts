import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../web/src/input/errors.ts";
import { range } from "../../web/src/math/arrays.ts";
import { splitWords } from "../../web/src/math/bits.ts";
import { montgomeryProduct } from "../../web/src/math/modular.ts";
import { mappingText, readMapping } from "../../web/src/traces/mapping.ts";
import {
  excerptFromStart,
  excerptRound,
  openProduct,
  openWithoutProduct,
} from "../../web/src/traces/open.ts";
import { findingRows } from "../../web/src/traces/wording.ts";
import {
  casesOf,
  checked,
  inScope,
  montgomerySums,
  PERIOD,
  pulsed,
  pulsedPorts,
  traceOf,
  vcdOf,
} from "../support/dumps.ts";

const BITS = 32;
const CASES = casesOf(6, BITS);
const PORTS = inScope("tb.dut", pulsedPorts(BITS));

const montgomery = ({ x, y, m }, bits = BITS) => montgomeryProduct(x, y, 2n ** BigInt(bits), m);
const right = (one) => ({ result: montgomery(one) });
const statusesOf = ({ products }) => products.map(({ status }) => status);
const allPassed = (count) => Array(count).fill("passed");
const GOOD = vcdOf({ ...inScope("tb", pulsedPorts(BITS)), ...PORTS }, pulsed(CASES, right));

/** What is worked out must give the same when it is saved and used again. */
async function checkedTwice(text, given) {
  const report = await checked(text, given);
  const again = await checked(text, readMapping("saved", mappingText(report.mapping)));
  expect(again.products).toEqual(report.products);
  return report;
}

describe("the products", () => {
  test("are listed with the trace's own times, from the design and not its bench", async () => {
    const report = await checkedTwice(GOOD);
    expect(report).toMatchObject({ scope: "tb.dut", computes: { op: "montmul", rbits: BITS } });
    expect(statusesOf(report)).toEqual(allPassed(6));
    expect(report.products[1]).toMatchObject({
      ...CASES[1],
      startTime: 9 * PERIOD,
      time: 13 * PERIOD,
    });
  });

  test("of 2048 bits", async () => {
    const cycles = pulsed(casesOf(2, 2048), (one) => ({ result: montgomery(one, 2050) }));
    const report = await checked(vcdOf(inScope("top", pulsedPorts(2048)), cycles));
    expect([report.computes.rbits, statusesOf(report)]).toEqual([2050, allPassed(2)]);
  });

  test.for([
    ["with valid", { in_valid: 1, out_valid: 1 }, { handshake: "stream" }],
    ["with no handshake", {}, { latency: 5 }],
  ])("of a pipeline %s and a built-in modulus", async ([, flags, mapping]) => {
    const cases = casesOf(30, 12, 3329n);
    const cycles = range(36).map((cycle) => {
      const [entering, leaving] = [cases[cycle], cases[cycle - 5]];
      return {
        in_valid: Number(Boolean(entering)),
        out_valid: Number(Boolean(leaving)),
        ...entering,
        ...(leaving && { z: (leaving.x * leaving.y) % 3329n }),
      };
    });
    const report = await checkedTwice(
      vcdOf(inScope("u", { clk: 1, ...flags, x: 12, y: 12, z: 12 }), cycles),
    );
    expect(report).toMatchObject({ mapping, computes: { op: "modmul", m: 3329n } });
    expect(statusesOf(report)).toEqual(allPassed(30));
  });

  test("of logic with no clock, strange names and a bus in single bits", async () => {
    const bits = (value) =>
      Object.fromEntries(range(16).map((bit) => [`w[${bit}]`, (value >> BigInt(bit)) & 1n]));
    const cycles = casesOf(9, 8).flatMap(({ x, y }) => [{ foo: x, bar: y }, bits(x * y)]);
    const split = range(16).flatMap((bit) => [
      [`w[${bit}]`, 1],
      [`other${bit}`, 1],
    ]);
    const report = await checkedTwice(
      vcdOf(inScope("u", { foo: 8, bar: 8, ...Object.fromEntries(split) }), cycles),
    );
    expect([report.ports.result, report.computes.op, statusesOf(report)]).toEqual([
      "u.w",
      "mul",
      allPassed(9),
    ]);
  });

  test("on the right one of two clocks", async () => {
    const cycles = pulsed(CASES, right).map((changes, cycle) => ({
      ...changes,
      clk_bus: (cycle >> 2) & 1,
    }));
    const report = await checked(vcdOf({ "tb.dut.clk_bus": 1, ...PORTS }, cycles));
    expect([report.ports.clock, statusesOf(report)]).toEqual(["tb.dut.clk", allPassed(6)]);
  });

  describe.for(["low-first", "high-first"])("in words, %s", (order) => {
    const cases = casesOf(4, 64);
    const wordsOf = (value) =>
      order === "low-first" ? splitWords(value, 16, 4) : splitWords(value, 16, 4).reverse();
    const side = ({ x, y, m }) =>
      range(4).map((at) => ({ a: wordsOf(x)[at], b: wordsOf(y)[at], n: wordsOf(m)[at] }));
    const strobed = (flag, cycles) =>
      cycles.flatMap((cycle) => [{ ...cycle, [flag]: 1 }, { [flag]: 0 }]);
    const afterPulse = (flag, [first, ...rest]) => [
      { [flag]: 1 },
      { [flag]: 0, ...first },
      ...rest,
    ];
    const out = (one) => wordsOf(montgomery(one, 64)).map((dout) => ({ dout }));
    const serial = ({ x, y, m }) => [x, y, m].flatMap(wordsOf).map((din) => ({ din }));
    test.for([
      [
        "with strobes",
        { a: 16, b: 16, n: 16 },
        (one) => [...strobed("in_valid", side(one)), ...strobed("out_valid", out(one))],
      ],
      [
        "after pulses",
        { a: 16, b: 16, n: 16 },
        (one) => [...afterPulse("in_valid", side(one)), {}, ...afterPulse("out_valid", out(one))],
      ],
      [
        "over one bus",
        { din: 16 },
        (one) => [...strobed("in_valid", serial(one)), ...strobed("out_valid", out(one))],
      ],
    ])("%s", async ([, inputs, cyclesOf]) => {
      const widths = inScope("u", { clk: 1, in_valid: 1, out_valid: 1, ...inputs, dout: 16 });
      const report = await checkedTwice(
        vcdOf(widths, [{ in_valid: 0, out_valid: 0 }, ...cases.flatMap(cyclesOf), {}]),
      );
      expect(report).toMatchObject({
        mapping: { words: { order, operand: 4 } },
        computes: { rbits: 64 },
      });
      expect(statusesOf(report)).toEqual(allPassed(4));
    });
  });

  test("that a design fetches by address", async () => {
    const cycles = casesOf(3, 64).flatMap((one) => [
      { start: 1, done: 0, res_we: 0 },
      ...range(5)
        .map((at) => ({
          start: 0,
          a_addr: at % 4,
          b_addr: at % 4,
          m_addr: at % 4,
          ...Object.fromEntries(
            [
              ["a", one.x],
              ["b", one.y],
              ["m", one.m],
            ].map(([name, value]) => [`${name}_data`, splitWords(value, 16, 4)[at - 1] ?? 0]),
          ),
        }))
        .map((cycle, at) => (at === 4 ? { ...cycle, a_addr: 7, b_addr: 7, m_addr: 7 } : cycle)),
      ...splitWords(montgomery(one, 64), 16, 4).map((res_data, res_addr) => ({
        res_we: 1,
        res_addr,
        res_data,
      })),
      { res_we: 0, done: 1 },
    ]);
    const memories = ["a", "b", "m", "res"].flatMap((name) => [
      [`${name}_addr`, 3],
      [`${name}_data`, 16],
    ]);
    const widths = inScope("u", {
      clk: 1,
      start: 1,
      done: 1,
      res_we: 1,
      ...Object.fromEntries(memories),
    });
    expect(statusesOf(await checkedTwice(vcdOf(widths, [{ start: 0 }, ...cycles, {}])))).toEqual(
      allPassed(3),
    );
  });
});

describe("no false pass", () => {
  const withThird = (third, widths = PORTS, more = {}) =>
    vcdOf(
      widths,
      pulsed(CASES, (one, index) => (index === 2 ? third(one) : right(one))).map((cycle) => ({
        ...more,
        ...cycle,
      })),
    );

  test.for([
    ["an X", () => ({ result: "1x" }), "unknown", "unknown-bits"],
    ["a Z", () => ({ result: "z" }), "unknown", "unknown-bits"],
    ["a hang", () => ({ cycles: Array(60).fill({}) }), "timeout", "timeout"],
  ])("with %s", async ([, third, status, kind]) => {
    const report = await checked(withThird(third));
    expect(statusesOf(report)).toEqual(allPassed(6).with(2, status));
    expect([report.diagnosis.kind, report.products[2].actual]).toEqual([kind, undefined]);
  });

  test("with a result below 2m, unless that is meant", async () => {
    const text = withThird((one) => ({ result: montgomery(one) + one.m }), {
      ...PORTS,
      "tb.dut.result": BITS + 1,
    });
    expect(statusesOf(await checked(text))).toEqual(allPassed(6).with(2, "failed"));
    expect(statusesOf(await checked(text, { unreduced: true }))).toEqual(allPassed(6));
  });

  test("from the bench's own answer, or from a part that is right", async () => {
    const cycles = pulsed(CASES, (one) => ({
      cycles: [{ expected: montgomery(one), product: one.x * one.y }],
      result: montgomery(one) ^ (one.x >> 9n),
    }));
    const inner = inScope("tb.dut.mul", { a: BITS, b: BITS, product: 2 * BITS });
    const text = vcdOf(
      { ...inScope("tb", { ...pulsedPorts(BITS), expected: BITS }), ...PORTS, ...inner },
      cycles,
    );
    await expect(checked(text)).rejects.toThrow("tb.dut has signals like a multiplier's");
    expect(statusesOf(await checked(text, { rbits: BITS }))).toEqual(Array(6).fill("failed"));
  });

  test("from one of two multipliers", async () => {
    const text = vcdOf(
      { ...PORTS, ...inScope("tb.other", pulsedPorts(BITS)) },
      pulsed(CASES, right),
    );
    await expect(checked(text)).rejects.toThrow("several multipliers: tb.dut and tb.other");
    expect((await checked(text, { scope: "other" })).scope).toBe("tb.other");
  });

  test("from an R that is one iteration off", async () => {
    const text = vcdOf(
      PORTS,
      pulsed(CASES, (one) => ({ result: montgomery(one, 33) })),
    );
    await expect(checked(text)).rejects.toThrow("If that is meant, say --rbits 33");
    expect((await checked(text, { rbits: 32 })).diagnosis.kind).toBe("other-r");
  });
});

describe("the first wrong step", () => {
  const harm = (sum, iteration) => (iteration === 5 ? sum ^ (1n << 20n) : sum);
  const words = (name, sum) =>
    splitWords(sum, 8, 5).map((word, at) => [name.replace("*", at), word]);
  const fiveWords = (name) => Object.fromEntries(range(5).map((at) => [name.replace("*", at), 8]));
  const skewed = (sums) =>
    range(sums.length + 4).map((cycle) =>
      Object.fromEntries(
        range(5).flatMap((at) =>
          cycle >= at && cycle - at < sums.length ? [words("pe*_s", sums[cycle - at])[at]] : [],
        ),
      ),
    );

  test.for([
    ["a plain register", { acc: 34 }, (sums) => sums.map((acc) => ({ acc })), "acc"],
    [
      "three states an iteration",
      { acc: 34 },
      (sums) => sums.flatMap((acc) => [{ acc: acc + 77n }, { acc: acc ^ 5n }, { acc }]),
      "acc",
    ],
    [
      "a pipeline that stalls",
      { acc: 34 },
      (sums) => [
        {},
        {},
        {},
        ...sums.flatMap((acc, at) => (at % 3 ? [{ acc }] : [{ acc }, {}, {}])),
      ],
      "acc",
    ],
    ["a shifted sum", { acc: 35 }, (sums) => sums.map((sum) => ({ acc: 2n * sum })), "acc"],
    [
      "words",
      fiveWords("t[*]"),
      (sums) => sums.map((sum) => Object.fromEntries(words("t[*]", sum))),
      "t[0]",
    ],
    [
      "a carry-save pair",
      { ss: 34, sc: 34 },
      (sums) => sums.map((sum) => ({ ss: sum % 1000003n, sc: sum - (sum % 1000003n) })),
      "ss",
    ],
    ["a systolic array", fiveWords("pe*_s"), skewed, "pe2_s"],
    [
      "one word at a time",
      { t: 8 },
      (sums) => sums.flatMap((sum) => splitWords(sum, 8, 5).map((t) => ({ t }))),
      "t",
    ],
    ["radix 16", { acc: 37 }, (sums) => sums.map((acc) => ({ acc })), "acc", 4],
  ])("in %s", async ([, registers, cyclesOf, signal, size]) => {
    const cycles = pulsed(CASES, (one, index) => {
      const sums = montgomerySums(one, BITS, { size, ...(index === 3 && { harm }) });
      return { cycles: cyclesOf(sums), result: sums.at(-1) % one.m };
    });
    const { divergence, products } = await checked(
      vcdOf({ ...PORTS, ...inScope("tb.dut", registers) }, cycles),
    );
    expect(divergence, divergence.text).toMatchObject({ signal: `tb.dut.${signal}`, iteration: 5 });
    expect(divergence.bits).toHaveLength(1);
    expect(divergence.time).toBeGreaterThan(products[3].startTime);
    expect(divergence.time).toBeLessThan(products[3].time);
  });

  test("of shift and add, from the one product that there is, with the sums beneath it", async () => {
    const [one] = CASES;
    let sum = 0n;
    const sums = [...one.x.toString(2).padStart(BITS, "0")].map((bit, at) => {
      sum = (2n * sum + BigInt(bit) * one.y + BigInt(at === 9)) % one.m;
      return { acc: sum };
    });
    const text = vcdOf(
      { ...PORTS, "tb.dut.acc": BITS },
      pulsed([one], () => ({ cycles: sums, result: sum })),
    );
    const report = await checked(text, { op: "modmul" });
    expect(report.divergence).toMatchObject({
      iteration: 9,
      time: 14 * PERIOD,
      actual: sums[9].acc,
    });
    const { run } = openProduct(excerptRound(traceOf(text), report, 0), report, 0);
    const due = run.expectation.due(run, "tb.dut.acc");
    expect(due.findIndex(({ matches }) => !matches)).toBe(9);
    expect(run.frame(due[9].cycle).read("tb.dut.acc")).toBe(sums[9].acc);
  });

  test("is not made up where no register follows an algorithm", async () => {
    const cycles = pulsed(CASES, (one, index) => ({
      cycles: range(32).map((at) => ({ acc: one.y >> BigInt(at) })),
      result: montgomery(one) ^ BigInt(index === 1),
    }));
    const report = await checked(vcdOf({ ...PORTS, "tb.dut.acc": BITS }, cycles));
    expect(findingRows(report)[1][1]).toContain("No register follows a known algorithm");
    expect(report.divergence).toMatchObject({
      signal: "tb.dut.result",
      time: report.products[1].time,
    });
  });
});

describe("a file", () => {
  test.for([
    ["CRLF", GOOD.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${GOOD}`],
    ["no last newline", GOOD.trimEnd()],
    ["VHDL's weak levels", GOOD.replace(/^b1 ([!"#$])$/gm, "H$1")],
  ])("with %s reads the same", async ([, text]) => {
    expect((await checked(text)).products).toEqual((await checked(GOOD)).products);
  });

  test("that is cut off anywhere gives what it has, and no failure", async () => {
    const { products } = await checked(GOOD);
    const least = GOOD.indexOf(`#${products[1].time + PERIOD}\n`);
    const cut = fc.asyncProperty(fc.integer({ min: least, max: GOOD.length }), async (length) => {
      const text = GOOD.slice(0, length);
      fc.pre(!text.endsWith("\n"));
      const report = await checked(text);
      expect(statusesOf(report).join()).toMatch(/^passed(,passed)+(,unfinished)?$/);
      expect(`#${report.cutAt}`).toBe(text.match(/^#\d+(?=\n)/gm).at(-1));
    });
    await fc.assert(cut, { seed: 1, numRuns: 60 });
  });

  test.for([
    ["", "it is neither a VCD nor an FST file"],
    ["x,y,m\n1,2,3\n", "it is neither a VCD nor an FST file"],
    [GOOD.slice(0, 200), "it ends before its list of signals does"],
    [
      GOOD.replace(/^b1[01]{20,}/m, "b10q1"),
      "it has the value b10q1, which does not fit its signal",
    ],
    [GOOD.replace("#30\n", "#30\nwhat\n#x\n"), "Cannot read dump.vcd"],
    [GOOD.replaceAll("wire 32", "wire 99999999"), "the limit is 1,048,576"],
    [Buffer.from([0x1f, 0x8b, 8, 0]), "compressed with gzip"],
  ])("that is malformed is refused: %#", async ([content, cause]) => {
    await expect(checked(content)).rejects.toThrow(cause);
  });

  test("with any byte changed gives a report or a plain error", async () => {
    const damage = fc.asyncProperty(fc.nat(GOOD.length - 1), fc.nat(255), async (place, byte) => {
      const bytes = Buffer.from(GOOD);
      bytes[place] = byte;
      await checked(bytes).catch((error) => expect(error).toBeInstanceOf(InputError));
    });
    await fc.assert(damage, { seed: 1, numRuns: 100 });
  });

  test("with no product opens all the same, with X as unknown and texts as names", async () => {
    const text =
      "$var wire 4 ! n $end\n$var string 1 # state $end\n$enddefinitions $end\n#0\nbx !\nsIDLE #\n#7\nb11 !\nsRUN #\n#9\nb1z1 !\n";
    await expect(checked(text)).rejects.toThrow("No product was found");
    const run = openWithoutProduct(excerptFromStart(traceOf(text)));
    const seen = [1, 2, 3].map((cycle) => [
      run.frame(cycle).ifKnown(
        (frame) => frame.read("n"),
        () => "x",
      ),
      run.frame(cycle).name("state"),
    ]);
    expect(seen).toEqual([
      ["x", "IDLE"],
      [3n, "RUN"],
      ["x", "RUN"],
    ]);
  });
});

test("a mapping from a newer release, or with a mistyped field, is refused", () => {
  const text = mappingText({ scope: "tb" });
  expect(() => readMapping("a.json", text.replace('"version": 1', '"version": 2'))).toThrow(
    "it has version 2",
  );
  expect(() => readMapping("a.json", text.replace("scope", "scoop"))).toThrow("scoop");
});
