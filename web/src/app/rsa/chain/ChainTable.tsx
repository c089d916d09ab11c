import type { ReactElement } from "react";
import { formatCount } from "../../../math/format-number.ts";
import { LongText } from "../../controls/BigNumber.tsx";
import { Verdict } from "../../controls/Verdict.tsx";
import { workbenchLink, writeNumber } from "../link.ts";
import { describeStep } from "../stages.ts";
import type { Replay } from "./ChainFigure.tsx";

function NumberCell({ value }: { value: bigint | undefined }): ReactElement {
  return (
    <td>{value === undefined ? "timed out" : <LongText text={writeNumber(value)} most={17} />}</td>
  );
}

export function ChainTable({ replay: { model, products } }: { replay: Replay }): ReactElement {
  return (
    <details>
      <summary>These products as a table</summary>
      <div className="rsa-scroll">
        <table className="rsa-table">
          <thead>
            <tr>
              <th>Product</th>
              <th>x</th>
              <th>y</th>
              <th>
                x·y·r<sup>−1</sup> mod m
              </th>
              <th>Expected</th>
              <th>Cycles</th>
            </tr>
          </thead>
          <tbody>
            {products.map(({ index, step, operands, result, expected, cycles }) => (
              <tr key={index}>
                <th scope="row">
                  <a href={workbenchLink(model, operands)} target="_blank" rel="noreferrer">
                    {formatCount(index + 1)}: {describeStep(step)}
                  </a>
                </th>
                <NumberCell value={operands.x} />
                <NumberCell value={operands.y} />
                <NumberCell value={result} />
                <td>
                  <Verdict matches={result === expected} />
                </td>
                <td>{formatCount(cycles)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
