import type { ReactElement } from "react";
import quoted from "../../../../../content/amns-compared.json";
import family from "../../../../../content/families/amns.json";
import { PageTitle } from "../../PageTitle.tsx";
import { TopBar } from "../../TopBar.tsx";
import "./amns-compared.css";

const TITLE = "AMNS against other multipliers";

function cellText(cell: string | number | null): string {
  return typeof cell === "number" ? cell.toLocaleString("en-US") : (cell ?? "–");
}

function QuotedTable({ table }: { table: (typeof quoted.tables)[number] }): ReactElement {
  const { name, subject, reading, columns, rows } = table;
  const headings = ["Design", "FPGA", ...columns];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, by keyboard too
    <section className="card" aria-label={subject} tabIndex={0}>
      <h2>{subject}</h2>
      <p>{reading}</p>
      <table>
        <caption>Quoted from the paper's {name}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join()} className={String(row[0]).startsWith("AMNS") ? "amns" : undefined}>
              {row.map((cell, column) => (
                <td key={headings[column]}>{cellText(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export default function AmnsCompared(): ReactElement {
  const { authors, title } = family.paper;
  return (
    <>
      <PageTitle title={TITLE} />
      <TopBar />
      <main className="amns-compared">
        <h1>{TITLE}</h1>
        <p>
          Every figure on this page is <strong>quoted</strong> from Section 6 of {authors},{" "}
          <cite>{title}</cite>. Our own are on the <a href="#/compare/results">results page</a>.
        </p>
        <p>
          AMNS wins on time, and pays for it in DSP blocks. The paper counts each block as the
          number of LUTs that the FPGA has for one block, and adds those to the design's LUTs. Area
          × delay is these equivalent LUTs times microseconds, so less is better.
        </p>
        {quoted.tables.map((table) => (
          <QuotedTable key={table.name} table={table} />
        ))}
      </main>
    </>
  );
}
