import { Bug, Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { writeLink } from "../../links/link.ts";
import { formatCount } from "../../math/format-number.ts";
import type { TraceReport } from "../../traces/check.ts";
import { mappingText } from "../../traces/mapping.ts";
import { hasFailed, type TracedProduct } from "../../traces/products.ts";
import { timeText } from "../../traces/reader.ts";
import {
  countsOf,
  countsText,
  findingRows,
  readingRows,
  STATUS_TEXTS,
} from "../../traces/wording.ts";
import { Alert } from "../controls/Alert.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { ReportHeading, Rows } from "../controls/report.tsx";
import { download } from "../download.ts";
import { MappingForm } from "./MappingForm.tsx";
import type { Checked } from "./read-in-worker.ts";
import { errands, useTrace } from "./store.ts";

const PAGE_ROWS = 100;
const MOST_DECIMAL_BITS = 32;
const MOST_CHARACTERS = 12;

export function productLink(index?: number): string {
  return writeLink("trace/debug", { product: index === undefined ? index : index + 1 });
}

export function radixFor({ computes }: TraceReport): "dec" | "hex" {
  return computes.bits <= MOST_DECIMAL_BITS ? "dec" : "hex";
}

export function numbersOf({ computes }: TraceReport): ("x" | "y" | "m" | "expected" | "actual")[] {
  return (["x", "y", "m", "expected", "actual"] as const).filter(
    (name) => name !== "m" || computes.op !== "mul",
  );
}

function ProductRow(props: {
  report: TraceReport;
  product: TracedProduct;
  index: number;
}): ReactElement {
  const { report, product, index } = props;
  return (
    <tr className={hasFailed(product) ? "failed" : undefined}>
      <th scope="row">
        <a href={productLink(index)}>{timeText(product.time, report.timescale)}</a>
      </th>
      <td>{STATUS_TEXTS[product.status]}</td>
      {numbersOf(report).map((name) => (
        <td key={name}>
          {product[name] === undefined ? (
            "–"
          ) : (
            <BigNumber value={product[name]} radix={radixFor(report)} most={MOST_CHARACTERS} />
          )}
        </td>
      ))}
    </tr>
  );
}

function Products({ report }: { report: TraceReport }): ReactElement {
  const [showsAll, setShowsAll] = useState(true);
  const [count, setCount] = useState(PAGE_ROWS);
  const listed = [...report.products.entries()].filter(
    ([, product]) => showsAll || hasFailed(product),
  );
  return (
    <section className="card report-card" aria-label="Products">
      <div className="report-actions">
        <h2 className="spacer">Products</h2>
        <label>
          <input type="checkbox" checked={!showsAll} onChange={() => setShowsAll(!showsAll)} /> Only
          those that failed
        </label>
      </div>
      <div className="trace-products">
        <table>
          <thead>
            <tr>
              {["time", "verdict", ...numbersOf(report)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.slice(0, count).map(([index, product]) => (
              <ProductRow key={index} {...{ report, product, index }} />
            ))}
          </tbody>
        </table>
      </div>
      {listed.length > count && (
        <button type="button" data-repeats onClick={() => setCount(2 * count)}>
          Show more of the {formatCount(listed.length)}
        </button>
      )}
    </section>
  );
}

function Verdict({ report }: { report: TraceReport }): ReactElement {
  const { passed, failed } = countsOf(report);
  const name = useTrace(({ file }) => file?.name.replace(/\.\w+$/, ""));
  const [outcome, title] =
    failed > 0
      ? (["wrong", "It has wrong products"] as const)
      : passed > 0
        ? (["right", "Every product is right"] as const)
        : (["open", "No product could be compared"] as const);
  const first = report.products.findIndex(hasFailed);
  return (
    <div className="card">
      <ReportHeading outcome={outcome} caption={countsText(report)}>
        {title}
      </ReportHeading>
      <Rows rows={[...findingRows(report), ...readingRows(report)]} />
      <p className="report-actions">
        <a
          className={failed > 0 ? "button primary" : "button"}
          href={productLink(report.products.length > 0 ? Math.max(0, first) : undefined)}
        >
          <Bug aria-hidden /> {failed > 0 ? "Debug the first wrong one" : "Open the waveforms"}
        </a>
        <button
          type="button"
          title="For modmul trace --map, or to drop here"
          onClick={() => download(`${name}.map.json`, [mappingText(report.mapping)])}
        >
          <Download aria-hidden /> Save the mapping
        </button>
      </p>
    </div>
  );
}

export function Report({ checked }: { checked: Checked }): ReactElement {
  const { report, question, cut } = checked;
  const isReading = useStore(errands, ({ Read }) => Read !== undefined);
  return (
    <div className="trace-report">
      <section className="report-column" aria-label="Report">
        {cut && <Alert severity="warning">{cut}</Alert>}
        <div className="report" data-stale={isReading} aria-busy={isReading}>
          {report ? (
            <Verdict report={report} />
          ) : (
            <div className="card">
              <ReportHeading outcome="open">Not checked</ReportHeading>
              <p role="alert">{question}</p>
              <a className="button" href={productLink()}>
                Open the waveforms
              </a>
            </div>
          )}
        </div>
        <MappingForm checked={checked} />
      </section>
      {report && <Products report={report} />}
    </div>
  );
}
