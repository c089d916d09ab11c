// A file to try, made for the chosen model. Its answers come from BigInt.
import { stringify } from "csv-stringify/browser/esm/sync";
import { loadDesign } from "../../designs/catalog.ts";
import type { Design, Operands } from "../../designs/design.ts";
import type { Polynomials } from "../../designs/polynomials.ts";
import { randomOperands, worstCases } from "../../designs/presets.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { range } from "../../math/arrays.ts";
import { formatNumber } from "../../math/format-number.ts";
import { modPow, montgomeryProduct } from "../../math/modular.ts";
import { formatList, polynomialProduct } from "../../math/polynomial.ts";
import { seededRandom } from "../../math/random.ts";
import { plainText } from "../../scene/rich-text.ts";

const RANDOM_CASES = 20;
const PUBLIC_EXPONENT = 65_537n;

type SampleCase = Record<string, string | number | bigint | undefined>;

function productCase(note: string, { x, y, m }: Operands): SampleCase {
  return { note, op: m ? "modmul" : "mul", x, y, m, expect: m ? (x * y) % m : x * y };
}

function modularCases({ x, y }: Operands, m: bigint, rbits: number): SampleCase[] {
  const montgomery = montgomeryProduct(x, y, 1n << BigInt(rbits), m);
  const e = PUBLIC_EXPONENT;
  return [
    { note: "A Montgomery product", op: "montmul", x, y, m, rbits, expect: montgomery },
    { note: "A public-key operation", op: "modexp", x, e, m, expect: modPow(x, e, m) },
    {
      ...productCase("Wrong on purpose: no final subtraction", { x, y, m }),
      expect: ((x * y) % m) + m,
    },
  ];
}

function integerCases({ x, y }: Operands): SampleCase[] {
  return [{ ...productCase("Wrong on purpose: one bit flipped", { x, y }), expect: (x * y) ^ 4n }];
}

function polynomialCases(polynomials: Polynomials): SampleCase[] {
  const random = seededRandom(1n);
  const caseOf = (note: string, wrap: bigint): SampleCase => {
    const [x = [], y = []] = range(2).map(() =>
      polynomials.coefficients(polynomials.random(random)),
    );
    const expect = formatList(polynomialProduct(x, y, polynomials.ring, wrap));
    return { note, op: "polymul", x: formatList(x), y: formatList(y), expect };
  };
  return [
    ...range(RANDOM_CASES).map(() => caseOf("Random", -1n)),
    caseOf("Wrong on purpose: a cyclic product", 1n),
  ];
}

function numberCases(info: ModelInfo, design: Design): SampleCase[] {
  const random = seededRandom(1n);
  const draw = (): Operands => randomOperands(info, design, random);
  const operands = draw();
  const { m } = operands;
  const wide = (1n << BigInt(info.bits)) + 1n;
  return [
    ...worstCases(info, design).map(({ label, operands }) =>
      productCase(plainText(label), operands),
    ),
    ...range(RANDOM_CASES).map(() => productCase("Random", draw())),
    ...(m ? modularCases(operands, m, info.bits) : integerCases(operands)),
    productCase("Too wide on purpose", m ? { ...operands, m: wide } : { ...operands, x: wide }),
  ];
}

export async function sampleFile(info: ModelInfo): Promise<File> {
  const design = await loadDesign(info);
  const cases = design.polynomials
    ? polynomialCases(design.polynomials)
    : numberCases(info, design);
  const text = stringify(cases, {
    header: true,
    columns: [
      "note",
      "op",
      "x",
      "y",
      ...(info.operation === "modular" ? ["e", "m", "rbits"] : []),
      "expect",
    ],
    cast: { bigint: (value) => formatNumber(value, "hex") },
  });
  return new File(["\ufeff", text], `sample-${info.id}.csv`);
}
