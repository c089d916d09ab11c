// The papers' conclusions beside ours, with the cause of what differs.
import { groups } from "d3-array";
import type { ReactElement } from "react";
import { contentOf } from "../../../designs/content.ts";
import { formatCount } from "../../../math/format-number.ts";
import { shortTitle, variantOf } from "../../controls/names.ts";
import { FamilyIcon } from "./marks.tsx";
import { agrees, type Compared, RANKINGS } from "./rankings.ts";
import type { Row } from "./rows.ts";

const MEASURES = { luts: "LUTs", dsps: "DSP blocks", time: "Time", "luts-time": "LUTs × time" };

function formatRatio(ratio: number | undefined): string {
  return ratio === undefined ? "–" : `${ratio.toFixed(2)}×`;
}

function titleOf({ info }: Row): string {
  return `${shortTitle(info)} ${variantOf(info)}`.trim();
}

function RankingRow({ ranking }: { ranking: Compared }): ReactElement {
  const { rows, measure, quoted, ours, cause } = ranking;
  const [{ info }] = rows;
  const verdict = agrees(ranking);
  return (
    <tr>
      <th scope="row">
        <FamilyIcon family={info.family} />
        {rows.map(titleOf).join(" ÷ ")} <span className="caption">{info.bits} bits</span>
      </th>
      <td className="results-words">{MEASURES[measure]}</td>
      <td>{formatRatio(quoted)}</td>
      <td>{formatRatio(ours)}</td>
      <td className="results-cause">
        {verdict === undefined && "Not estimated."}
        {verdict === true && "Same winner."}
        {verdict === false && <strong>Reversed.</strong>} {cause}
      </td>
    </tr>
  );
}

function Headings({ titles }: { titles: string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function lutRatio({ estimate, published }: Row): number {
  return (estimate?.luts ?? 0) / (published?.luts ?? 1);
}

/** One design's models that have both an estimate and a quotation. */
function AreaRows({ rows }: { rows: Row[] }): ReactElement[] {
  return rows.map((row, index) => (
    <tr key={row.name}>
      <th scope="row">
        <FamilyIcon family={row.info.family} />
        {row.name}
      </th>
      <td>{formatCount(row.published?.luts ?? 0)}</td>
      <td>{formatCount(row.estimate?.luts ?? 0)}</td>
      <td>{formatRatio(lutRatio(row))}</td>
      {index === 0 && (
        <td className="results-cause" rowSpan={rows.length}>
          {contentOf(row.info).design.areaNote}
        </td>
      )}
    </tr>
  ));
}

export function Agreement({ rows }: { rows: readonly Row[] }): ReactElement {
  const rankings = RANKINGS.filter((ranking) => rows.includes(ranking.rows[0]));
  const verdicts = rankings.map(agrees).filter((verdict) => verdict !== undefined);
  const paired = rows.filter(({ estimate, published }) => estimate && published?.luts);
  return (
    <>
      <div className="compare-bar">
        <h2>The papers' rankings, and ours</h2>
        <span className="caption">
          Below 1× the first design wins. Our cores give the paper's winner in{" "}
          {verdicts.filter(Boolean).length} of {verdicts.length}.
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section className="card results-table results-agreement" aria-label="Rankings" tabIndex={0}>
        <table>
          <Headings titles={["Comparison", "Measure", "Paper", "Ours", "Outcome and cause"]} />
          <tbody>
            {rankings.map((ranking) => (
              <RankingRow
                key={`${ranking.of} ${ranking.against} ${ranking.measure}`}
                ranking={ranking}
              />
            ))}
          </tbody>
        </table>
      </section>
      <div className="compare-bar">
        <h2>The papers' areas, and ours</h2>
        <span className="caption">The FPGAs and the tools differ, as well as the RTL.</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section className="card results-table results-agreement" aria-label="Areas" tabIndex={0}>
        <table>
          <Headings titles={["Model", "Quoted LUTs", "Our core", "Ratio", "Cause"]} />
          {groups(paired, ({ info }) => info.design).map(([design, ofDesign]) => (
            <tbody key={design}>
              <AreaRows rows={ofDesign} />
            </tbody>
          ))}
        </table>
      </section>
    </>
  );
}
