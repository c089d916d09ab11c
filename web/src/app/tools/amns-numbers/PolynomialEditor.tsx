import type { ReactElement } from "react";
import { PAPER_EXAMPLE } from "../../../designs/amns/parameter-set.ts";
import { formatPolynomial, type Polynomial, valueAt } from "../../../designs/amns/polynomial.ts";
import { signed } from "../../../math/format-number.ts";
import { RichText } from "../../../views/RichText.tsx";

interface Props {
  name: string;
  className: string;
  polynomial: Polynomial;
  onChange(polynomial: Polynomial): void;
}

export function PolynomialEditor({ name, className, polynomial, onChange }: Props): ReactElement {
  const { p, gamma, rho } = PAPER_EXAMPLE;
  const most = Number(rho) - 1;
  const letter = name.toLowerCase();
  const terms = polynomial.map((value, k) => ({ k, value, weight: gamma ** BigInt(k) })).reverse();
  const sum = terms.reduce((total, { value, weight }) => total + value * weight, 0n);
  const written = terms
    .map(({ value, weight }) => `${signed(value)}·${weight}`)
    .join(" + ")
    .replaceAll("+ −", "− ");

  return (
    <div className={`polynomial-editor ${className}`}>
      {terms.map(({ k, value }) => (
        <label key={k}>
          <span>
            <RichText text={`${letter}_{${k}} = ${signed(value)}`} />
          </span>
          <input
            type="range"
            aria-label={`${letter}${k}`}
            min={-most}
            max={most}
            value={Number(value)}
            onChange={(event) => onChange(polynomial.with(k, BigInt(event.target.value)))}
          />
        </label>
      ))}
      <output aria-label={`The value of ${name}`}>
        <span>
          <RichText text={`${name} = ${formatPolynomial(polynomial)}`} />
        </span>
        <span>
          {name}({gamma}) = {written} = {signed(sum)} ≡{" "}
          <strong>{valueAt(polynomial, gamma, p)}</strong> (mod {p})
        </span>
      </output>
    </div>
  );
}
