import { type ReactElement, useState } from "react";
import { PAPER_EXAMPLE, representations } from "../../../designs/amns/parameter-set.ts";
import { formatPolynomial, type Polynomial, valueAt } from "../../../designs/amns/polynomial.ts";
import { RichText } from "../../../views/RichText.tsx";
import { Choice } from "../../controls/Choice.tsx";

const BOUNDS = [2, 3];

interface Props {
  chosen: Polynomial;
  onChoose(polynomial: Polynomial): void;
}

export function ResidueTable({ chosen, onChoose }: Props): ReactElement {
  const [rho, setRho] = useState(2);
  const { p, gamma } = PAPER_EXAMPLE;
  const table = representations(PAPER_EXAMPLE, rho);
  const chosenResidue = Number(valueAt(chosen, gamma, p));

  return (
    <>
      <div className="bound-choice">
        <Choice
          name="Bound"
          value={rho}
          options={BOUNDS.map((bound) => ({ value: bound, label: `ρ = ${bound}` }))}
          onChange={setRho}
        />
        {table.flat().length} polynomials for {p} residues
      </div>
      <ol className="residue-table">
        {table.map((polynomials, residue) => (
          <li key={residue} aria-current={residue === chosenResidue}>
            <strong>{residue}</strong>
            {polynomials.map((polynomial) => (
              <button
                key={polynomial.join()}
                type="button"
                className="quiet"
                aria-pressed={polynomial.join() === chosen.join()}
                onClick={() => onChoose(polynomial)}
              >
                <RichText text={formatPolynomial(polynomial)} />
              </button>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
