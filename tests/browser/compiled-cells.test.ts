// Each operator of SystemVerilog, through Yosys's cells and our simulator, against BigInt.
import fc from "fast-check";
import { expect, test } from "vitest";
import { COMBINATIONAL_TYPES } from "../../web/src/compiler/netlist/cells.ts";
import { range } from "../../web/src/math/arrays.ts";
import { modPow } from "../../web/src/math/modular.ts";
import { compiledModule } from "../support/compiler.ts";

const SEED = 17;
const WIDTHS = [1, 2, 7, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200, 700];
const SHAPES = 24;
const DRAWS = 40;

const bits = BigInt.asUintN;
const parity = (value) => BigInt(value.toString(2).replaceAll("0", "").length % 2);
/** A greater shift gives the same, and BigInt would run out of memory. */
const capped = (amount) => (amount > 4000n ? 4000n : amount);

function power(base, exponent, width) {
  if (exponent >= 0n) return modPow(bits(width, base), exponent, 1n << BigInt(width));
  return base * base === 1n ? base ** (-exponent % 2n) : 0n;
}

/** `width` bits of a from `low` up. What lies outside it reads as 0. */
function partOf(a, low, width) {
  return bits(width, low < 0n ? a << capped(-low) : a >> capped(low));
}

// `a` and `b` have a sign only if both do; `own` has each by its own sign, and `raw` without one.
const OPERATORS = {
  "+a": ({ own }) => own.a,
  "-a": ({ own }) => -own.a,
  "~a": ({ own }) => ~own.a,
  "!a": ({ a }) => a === 0n,
  "&a": ({ raw, shape }) => bits(shape.a, ~raw.a) === 0n,
  "|a": ({ a }) => a !== 0n,
  "^a": ({ raw }) => parity(raw.a),
  "~^a": ({ raw }) => 1n - parity(raw.a),
  "a != '0": ({ a }) => a !== 0n,
  "a & b": ({ a, b }) => a & b,
  "a | b": ({ a, b }) => a | b,
  "a ^ b": ({ a, b }) => a ^ b,
  "a ~^ b": ({ a, b }) => ~(a ^ b),
  "a && b": ({ a, b }) => a !== 0n && b !== 0n,
  "a || b": ({ a, b }) => a !== 0n || b !== 0n,
  "a == b": ({ a, b }) => a === b,
  "a != b": ({ a, b }) => a !== b,
  "a === b": ({ a, b }) => a === b,
  "a !== b": ({ a, b }) => a !== b,
  "a < b": ({ a, b }) => a < b,
  "a <= b": ({ a, b }) => a <= b,
  "a > b": ({ a, b }) => a > b,
  "a >= b": ({ a, b }) => a >= b,
  "a + b": ({ a, b }) => a + b,
  "a - b": ({ a, b }) => a - b,
  "a * b": ({ a, b }) => a * b,
  "a / b": ({ a, b }) => (b === 0n ? 0n : a / b),
  "a % b": ({ a, b }) => (b === 0n ? 0n : a % b),
  "a ** s": ({ own, shape }) => power(own.a, own.s, shape.y),
  "a << b": ({ own, raw }) => own.a << capped(raw.b),
  "a << s": ({ own, raw }) => own.a << raw.s,
  "a <<< s": ({ own, raw }) => own.a << raw.s,
  "a >> b": ({ own, raw, shape }) => bits(Math.max(shape.a, shape.y), own.a) >> capped(raw.b),
  "a >> s": ({ own, raw, shape }) => bits(Math.max(shape.a, shape.y), own.a) >> raw.s,
  "a >>> s": ({ own, raw }) => own.a >> raw.s,
  "s ? a : b": ({ a, b, raw }) => (raw.s === 0n ? b : a),
  "a[s]": ({ own, raw }) => partOf(raw.a, own.s, 1),
  "a[s+:Part]": ({ own, raw, shape }) => partOf(raw.a, own.s, Math.ceil(shape.a / 2)),
  "{a, b}": ({ raw, shape }) => (raw.a << BigInt(shape.b)) | raw.b,
  "rows[s[1:0]]": ({ raw, shape }) => bits(shape.a, [raw.a, raw.b, ~raw.a, 0n][raw.s & 3n]),
  with_bit_set: ({ own, raw, shape }) =>
    own.s < 0n ? raw.a : bits(shape.a, raw.a | (1n << own.s)),
  with_part_set: ({ own, raw, shape }) =>
    bits(shape.a, raw.a | partOf(bits(Math.ceil(shape.a / 2), -1n), -own.s, shape.a)),
  plain_case: ({ raw, shape }) => bits(shape.a, [0n, raw.a, ~raw.a, 0n][raw.s & 3n]),
  first_case: ({ raw, shape }) => bits(shape.a, raw.s & 1n ? raw.a : raw.s & 2n ? raw.b : 0n),
};

function moduleOf({ a, b, s, y, signed }) {
  const input = (name, width) =>
    `input logic ${signed[name] ? "signed" : ""} [${width - 1}:0] ${name}`;
  const outputs = Object.keys(OPERATORS).map(
    (text, index) => `wire [${y - 1}:0] y${index} = ${text};`,
  );
  return `module t (${input("a", a)}, ${input("b", b)}, ${input("s", s)});
    localparam int Part = ${Math.ceil(a / 2)};
    typedef logic [${a - 1}:0] word_t;
    word_t [3:0] rows;
    word_t with_bit_set, with_part_set, first_case, plain_case;
    assign rows = {word_t'(0), word_t'(~a), word_t'(unsigned'(b)), word_t'(a)};
    always_comb begin
      with_bit_set = a;
      with_bit_set[s] = 1'b1;
      with_part_set = a;
      with_part_set[s+:Part] = '1;
      casez (s[1:0])
        2'b?1: first_case = a;
        2'b1?: first_case = unsigned'(b);
        default: first_case = '0;
      endcase
      case (s[1:0])
        2'd1: plain_case = a;
        2'd2: plain_case = ~a;
        default: plain_case = '0;
      endcase
    end
    ${outputs.join("\n")}
  endmodule`;
}

function valuesOf(width) {
  const top = 1n << BigInt(width);
  const corners = [0n, 1n, 2n, top / 2n, top / 2n - 1n, -1n, -2n, 1n << 32n, (1n << 64n) - 1n];
  const anyLength = fc
    .tuple(fc.bigInt(0n, top - 1n), fc.nat(width))
    .map(([value, cut]) => value >> BigInt(cut));
  return fc
    .oneof(fc.constantFrom(...corners), fc.bigInt(0n, top - 1n), anyLength)
    .map((value) => bits(width, value));
}

const width = fc.constantFrom(...WIDTHS);
const signs = fc.record({ a: fc.boolean(), b: fc.boolean(), s: fc.boolean() });
const shapes = [
  ...fc.sample(
    fc.record({ a: width, b: width, s: fc.constantFrom(2, 6, 7, 10), y: width, signed: signs }),
    {
      seed: SEED,
      numRuns: SHAPES,
    },
  ),
  ...[64, 65, 700].map((all) => ({
    a: all,
    b: all,
    y: all,
    s: 8,
    signed: { a: true, b: true, s: true },
  })),
  { a: 1024, b: 1024, y: 2048, s: 11, signed: {} },
];

const typesSeen = new Set();

test.for(shapes)("a[$a] and b[$b] into $y bits, signed $signed", async (shape) => {
  const { machine, read, rtlil } = await compiledModule(moduleOf(shape));
  for (const [, type] of rtlil.matchAll(/^ *cell (\S+)/gm)) typesSeen.add(type);
  const inputs = fc.record({ a: valuesOf(shape.a), b: valuesOf(shape.b), s: valuesOf(shape.s) });
  const property = fc.property(inputs, (raw) => {
    machine.drive(raw);
    const withSign = (name) => [
      name,
      shape.signed[name] ? BigInt.asIntN(shape[name], raw[name]) : raw[name],
    ];
    const own = Object.fromEntries(["a", "b", "s"].map(withSign));
    const operands = { ...(shape.signed.a && shape.signed.b ? own : raw), own, raw, shape };
    const byOperator = (value) =>
      Object.fromEntries(Object.keys(OPERATORS).map((text, index) => [text, value(text, index)]));
    expect(byOperator((_, index) => read(`y${index}`))).toEqual(
      byOperator((text) => bits(shape.y, BigInt(OPERATORS[text](operands)))),
    );
  });
  fc.assert(property, { seed: SEED, numRuns: DRAWS, endOnFailure: true });
});

test("those operators have used every kind of cell that we simulate", () => {
  expect(COMBINATIONAL_TYPES.filter((type) => !typesSeen.has(type))).toEqual([]);
});

test.for([1, 9, 64, 65, 130])(
  "a memory of %i-bit words keeps what is written, part by part",
  async (size) => {
    const { machine, read } = await compiledModule(`
    module t (input clk, we, low, input [2:0] wa, ra, input [${size - 1}:0] d, output [${size - 1}:0] q);
      logic [${size - 1}:0] words[1:6];
      logic [${size - 1}:0] late_q;
      initial for (int i = 1; i <= 6; i++) words[i] = ${size}'(i);
      always @(posedge clk) begin
        if (we && low) words[wa][0] <= d[0];
        else if (we) words[wa] <= d;
        late_q <= words[ra];
      end
      assign q = words[ra];
    endmodule`);
    const words = range(8).map((index) => (index === 7 ? 0n : bits(size, BigInt(index))));
    const steps = fc.record({
      we: fc.nat(1),
      low: fc.nat(1),
      wa: fc.nat(7),
      ra: fc.nat(7),
      d: valuesOf(size),
    });
    for (const step of fc.sample(steps, { seed: SEED, numRuns: 200 })) {
      const { we, low, wa, ra, d } = step;
      machine.drive(step);
      const before = words[ra];
      expect(read("q")).toBe(before);
      machine.clock({ we: 0 });
      if (we && wa >= 1 && wa <= 6) words[wa] = low ? (words[wa] & ~1n) | (d & 1n) : d;
      expect(read("late_q")).toBe(before);
      expect(range(6).map((index) => read(`words[${index + 1}]`))).toEqual(words.slice(1, 7));
    }
  },
);
