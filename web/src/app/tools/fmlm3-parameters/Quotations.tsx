import type { ReactElement } from "react";
import { formatCount } from "../../../math/format-number.ts";
import { RichText } from "../../../views/RichText.tsx";
import { type QuotedDesign, TABLE_2, TABLE_7 } from "./quoted.ts";
import { Headings } from "./Tables.tsx";

export function ComplexityQuotation(): ReactElement {
  return (
    <section className="card" aria-label="Quoted complexity">
      <h2>Quoted: the paper's Table 2</h2>
      <p className="caption">
        Digit-level multiplications in one modular product, as the authors count them. The numbers
        in brackets are the paper's references.
      </p>
      <table>
        <Headings names={["Design", "Algorithm", "Method", "Multiplications"]} />
        <tbody>
          {TABLE_2.map(({ design, algorithm, method, complexity }) => (
            <tr key={design}>
              <td>{design}</td>
              <td>{algorithm}</td>
              <td>{method}</td>
              <td>
                <RichText text={complexity} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function DesignRow({ row }: { row: QuotedDesign }): ReactElement {
  const [bits, design, device, dsps, memory, luts, microseconds, product, improvement] = row;
  return (
    <tr>
      <td>{bits}</td>
      <td>{design}</td>
      <td>{device}</td>
      <td>{dsps}</td>
      <td>{memory}</td>
      <td>{formatCount(luts)}</td>
      <td>{microseconds.toFixed(2)}</td>
      <td>{formatCount(product)}</td>
      <td>{improvement && `${improvement.toFixed(1)}%`}</td>
    </tr>
  );
}

export function ComparisonQuotation(): ReactElement {
  const figures = ["DSPs", "RAMB36", "LUTs", "µs", "LUTs × µs", "Improvement"];
  return (
    <section className="card" aria-label="Quoted comparison">
      <h2>Quoted: the paper's Table 7</h2>
      <p className="caption">
        The authors' most efficient set of each size beside other work; none of this is measured
        here. The improvement is the gain in LUTs × µs of FMLM³ with two butterflies over that row,
        and is given only within one FPGA family. Two columns of percentages, for DSPs and RAM, are
        left out. For 2048 bits and one butterfly, Table 6 has 71,485 in place of 79,179.
      </p>
      <table>
        <Headings names={["Bits", "Design", "Device", ...figures]} />
        {TABLE_7.map((rows) => (
          <tbody key={rows[0]?.[0]}>
            {rows.map((row) => (
              <DesignRow key={row[1]} row={row} />
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}
