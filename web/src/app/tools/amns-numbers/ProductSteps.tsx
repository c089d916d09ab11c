import type { ReactElement } from "react";
import { PAPER_EXAMPLE } from "../../../designs/amns/parameter-set.ts";
import {
  formatPolynomial,
  magnitude,
  type Polynomial,
  valueAt,
} from "../../../designs/amns/polynomial.ts";
import type { AmnsWorking } from "../../../designs/amns/reference.ts";
import { at } from "../../../math/arrays.ts";
import { bitLength } from "../../../math/bits.ts";
import { signed } from "../../../math/format-number.ts";
import { RichText } from "../../../views/RichText.tsx";

const { p, gamma, rho, phi, m, mPrime } = PAPER_EXAMPLE;
const LIMITS = [
  { name: "ρ", value: rho },
  { name: "φ", value: phi },
  { name: "ρφ", value: rho * phi },
];

/** On a logarithmic scale that ends a little past ρφ. */
function position(value: bigint): string {
  return `${(100 * Math.log2(Number(magnitude(value)) + 1)) / bitLength(rho * phi)}%`;
}

function stepsOf({ a, b, c, q, r, s }: AmnsWorking) {
  const sum = c.map((value, k) => value + at(r, k));
  const [x, y] = [a, b].map((polynomial) => valueAt(polynomial, gamma, p));
  return [
    { formula: "A", role: "x", polynomial: a, meaning: "" },
    { formula: "B", role: "y", polynomial: b, meaning: "" },
    { formula: "C′ = A·B", role: "sum", polynomial: c, meaning: `≡ ${x}·${y}` },
    { formula: "Q = C′·M′ mod φ", role: "quotient", polynomial: q, meaning: "is never used" },
    { formula: "R = Q·M", role: "m", polynomial: r, meaning: "as M(γ) ≡ 0" },
    { formula: "C′ + R", role: "sum", polynomial: sum, meaning: "the same as C′" },
    { formula: "S = (C′ + R) / φ", role: "sum", polynomial: s, meaning: `≡ ${x}·${y} / ${phi}` },
  ];
}

function Sizes({ polynomial }: { polynomial: Polynomial }): ReactElement {
  return (
    <td className="sizes">
      {polynomial.toReversed().map((value, index) => (
        <div key={index} className="bar" style={{ width: position(value) }} />
      ))}
      {LIMITS.map(({ name, value }) => (
        <span key={name} className="limit" style={{ left: position(value) }} />
      ))}
    </td>
  );
}

export function ProductSteps({ working }: { working: AmnsWorking }): ReactElement {
  return (
    <>
      <table className="product-steps">
        <thead>
          <tr>
            <th>Step</th>
            <th>
              X<sup>2</sup>
            </th>
            <th>X</th>
            <th>1</th>
            <th className="sizes">
              Size, in bits
              {LIMITS.map(({ name, value }) => (
                <span key={name} style={{ left: position(value) }}>
                  {name}
                </span>
              ))}
            </th>
            <th>Value at γ</th>
          </tr>
        </thead>
        <tbody>
          {stepsOf(working).map(({ formula, role, polynomial, meaning }) => (
            <tr key={formula} className={`role-${role}`}>
              <th>{formula}</th>
              {polynomial.toReversed().map((value, index) => (
                <td key={index} className="number">
                  {signed(value)}
                </td>
              ))}
              <Sizes polynomial={polynomial} />
              <td>
                <strong>{valueAt(polynomial, gamma, p)}</strong> {meaning}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <RichText
          text={`M = ${formatPolynomial(m)} is a representation of zero, and M′ = ${formatPolynomial(mPrime)}.`}
        />
      </p>
    </>
  );
}
