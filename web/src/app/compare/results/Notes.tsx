import { groups } from "d3-array";
import type { ReactElement } from "react";
import { CATALOG } from "../../../designs/catalog.ts";
import { FAMILIES } from "../../../designs/content.ts";
import { ESTIMATES, SYNTHESIS } from "../../../designs/estimate.ts";
import { designTitle } from "../../../designs/titles.ts";
import { formatCount } from "../../../math/format-number.ts";
import { listOf } from "../../controls/names.ts";
import { FamilyIcon } from "./marks.tsx";
import { differenceOf, ROWS, type Row, reasonOf } from "./rows.ts";

function byDesign(rows: readonly Row[]): [title: string, rows: Row[]][] {
  return groups(rows, ({ info }) => designTitle(info));
}

function Reasons(): ReactElement {
  const differing = ROWS.filter((row) => differenceOf(row));
  const agreeing = ROWS.filter((row) => differenceOf(row) === 0);
  return (
    <section className="card">
      <h3>Why the cycles differ</h3>
      <p>
        {agreeing.length} counts equal the published ones, and {differing.length} do not.
      </p>
      <dl>
        {byDesign(differing).map(([title, [first]]) => (
          <div key={title}>
            <dt>{title}.</dt> <dd>{first && reasonOf(first)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Caveats(): ReactElement {
  return (
    <section className="card">
      <h3>What the papers measured</h3>
      <dl>
        {FAMILIES.map(({ id, paper, caveat }) => {
          const rows = ROWS.filter(({ info }) => info.family === id);
          const devices = new Set(rows.flatMap(({ published }) => published?.device ?? []));
          if (!paper || devices.size === 0) return null;
          return (
            <div key={id}>
              <dt>
                <FamilyIcon family={id} />
                {listOf(devices)}.
              </dt>{" "}
              <dd>
                {caveat}{" "}
                <span className="caption">
                  {paper.authors}, <cite>{paper.title}</cite>.
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

/** "2048 and 3072 bits; its other models of 1024 bits". */
function describeMissing(rows: Row[]): string {
  const covered = new Set(rows.filter(({ estimate }) => estimate).map(({ info }) => info.bits));
  const missing = rows.filter(({ estimate }) => !estimate).map(({ info }) => info.bits);
  const widths = new Set(missing.filter((bits) => !covered.has(bits)).map(String));
  const variants = new Set(missing.filter((bits) => covered.has(bits)).map(String));
  const parts = [
    widths.size > 0 && `${listOf(widths)} bits`,
    variants.size > 0 && `its other models of ${listOf(variants)} bits`,
  ];
  return parts.filter(Boolean).join("; ");
}

function Yardstick(): ReactElement {
  const incomplete = byDesign(ROWS).filter(([, rows]) => rows.some(({ estimate }) => !estimate));
  const toys = CATALOG.filter(
    ({ id, design }) => ESTIMATES[id] && !ROWS.some(({ info }) => info.design === design),
  );
  return (
    <section className="card">
      <h3>One yardstick for area and time</h3>
      <p>
        Our RTL went through {SYNTHESIS.tool}, <code>{SYNTHESIS.flow}</code>. These are estimates:
        nothing was placed or routed. The period is the slowest path into the core, with an
        Artix-7's cell delays and no wires, so a real clock is slower. Depth is the cells on the
        longest path between registers, RAMs and DSPs.
      </p>
      {toys.map((info) => (
        <p key={info.id}>
          {designTitle(info)} has no paper size. Its {info.bits}-bit toy takes{" "}
          {formatCount(ESTIMATES[info.id]?.luts ?? 0)} LUTs.
        </p>
      ))}
      {incomplete.length > 0 && <h4>Not estimated</h4>}
      <dl>
        {incomplete.map(([title, rows]) => (
          <div key={title}>
            <dt>{title}:</dt> <dd>{describeMissing(rows)}.</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Notes(): ReactElement {
  return (
    <div className="results-notes">
      <Reasons />
      <Caveats />
      <Yardstick />
    </div>
  );
}
