import type { ReactElement } from "react";

const OPERATIONS = [
  { op: "mul", fields: "x, y", answer: "x·y" },
  { op: "modmul", fields: "x, y, m", answer: "x·y mod m" },
  {
    op: "montmul",
    fields: "x, y, m, rbits",
    answer: (
      <>
        x·y / 2<sup>rbits</sup> mod m
      </>
    ),
  },
  {
    op: "modexp",
    fields: "x, e, m",
    answer: (
      <>
        x<sup>e</sup> mod m
      </>
    ),
  },
];

const TABLE_EXAMPLE = "x,y,m,expect\n21,27,29,16\n0x1f,2^64,2^255-19,0x1f0000000000000000";
const JSON_EXAMPLE = [
  '{"x":"15","y":"1b","m":"1d","expect":"10"}',
  '{"x":"5","e":"3","m":"1d","expect":"9"}',
].join("\n");

export function FormatGuide(): ReactElement {
  return (
    <section className="check-guide" aria-label="What a file holds">
      <div className="card">
        <h2>One case to a line</h2>
        <table>
          <thead>
            <tr>
              <th scope="col">op</th>
              <th scope="col">Fields</th>
              <th scope="col">expect</th>
            </tr>
          </thead>
          <tbody>
            {OPERATIONS.map(({ op, fields, answer }) => (
              <tr key={op}>
                <td>{op}</td>
                <td>{fields}</td>
                <td>{answer}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="caption">
          Both op and expect may be left out. The usual names work too: a, b, n, q, p, mod, result
          and out. The model’s own Montgomery factor is taken out before the comparison.
        </p>
      </div>
      <div className="card">
        <h2>CSV or TSV</h2>
        <pre>{TABLE_EXAMPLE}</pre>
        <p className="caption">
          Columns in any order, with any usual separator. Numbers without a prefix are decimal,
          unless their digits show that they are hexadecimal. Lines of NAME = value work as well.
        </p>
      </div>
      <div className="card">
        <h2>JSON</h2>
        <pre>{JSON_EXAMPLE}</pre>
        <p className="caption">
          One object to a line, or any array of them. Numbers in quotes are hexadecimal.
        </p>
      </div>
    </section>
  );
}
