import { ArrowDown, ArrowUp } from "lucide-react";
import { Popover } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { countsText } from "../../../compiler/resources.ts";
import { designTitle, sizeLabel } from "../../../designs/titles.ts";
import { sceneLink } from "../../../links/scene.ts";
import { formatCount } from "../../../math/format-number.ts";
import { formatRounded } from "../../controls/names.ts";
import { COLUMN_GROUPS, COLUMNS, type Column } from "./columns.ts";
import { FamilyIcon } from "./marks.tsx";
import { countsTransform, differenceOf, type Row, reasonOf } from "./rows.ts";
import type { Settings } from "./settings.ts";

const GROUP_STARTS = COLUMN_GROUPS.slice(1).map(({ columns }) => columns[0]);

function classOf(column: Column): string {
  return `results-${column.id} ${GROUP_STARTS.includes(column) ? "group-start" : ""}`;
}

function formatDifference(difference: number): string {
  if (difference === 0) return "0";
  return `${difference > 0 ? "+" : "−"}${Math.abs(difference)}`;
}

/** A figure with more behind a click. */
function Explained(props: {
  text: string;
  label: string;
  title?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger className="link" title={props.title}>
        {props.text}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popup results-reason"
          aria-label={props.label}
          sideOffset={4}
          collisionPadding={8}
        >
          {props.children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Difference({ row }: { row: Row }): ReactElement {
  const difference = differenceOf(row);
  const text = difference === undefined ? "n/a" : formatDifference(difference);
  const share = (100 * Math.abs(difference ?? 0)) / (row.published?.cycles ?? 1);
  const reason = reasonOf(row);
  return (
    <Explained
      text={share > 0 ? `${text} (${share.toFixed(1)}%)` : text}
      label={`The reason, for ${row.name}`}
      title={reason}
    >
      {reason}
    </Explained>
  );
}

function Parts({ row, luts }: { row: Row; luts: number }): ReactElement {
  return (
    <Explained text={formatCount(luts)} label={`The parts of ${row.name}`}>
      {Object.entries({ ...row.estimate?.apart }).map(([name, area]) => (
        <p key={name}>
          <b>{name}:</b> {countsText(area)}
        </p>
      ))}
    </Explained>
  );
}

const ROUNDED = ["microseconds", "estimated-period", "estimated-microseconds"];

function cellContent(column: Column, row: Row): ReactNode {
  if (column.id === "difference") return <Difference row={row} />;
  const value = column.value(row);
  if (value === undefined) return <span className="results-none">–</span>;
  if (typeof value === "string" || column.id === "bits") return value;
  if (column.id === "apart-luts" && value > 0) return <Parts row={row} luts={value} />;
  if (ROUNDED.includes(column.id)) return formatRounded(value);
  const isPart = column.id === "measured" && countsTransform(row);
  return formatCount(value) + (isPart ? ` of ${row.measured.compute}` : "");
}

interface Props {
  rows: readonly Row[];
  settings: Settings;
  onChange(change: Partial<Settings>): void;
}

function Heading({
  column,
  settings,
  onChange,
}: Omit<Props, "rows"> & { column: Column }): ReactElement {
  const order = settings.sort === column.id ? settings.order : undefined;
  const next = order === "ascending" ? "descending" : "ascending";
  return (
    <th scope="col" className={classOf(column)} aria-sort={order}>
      <button
        type="button"
        className="quiet"
        title={column.meaning}
        aria-label={column.meaning}
        onClick={() => onChange({ sort: column.id, order: next })}
      >
        {column.title}
        {order === "ascending" && <ArrowUp aria-hidden />}
        {order === "descending" && <ArrowDown aria-hidden />}
      </button>
    </th>
  );
}

export function ResultsTable({ rows, ...sorting }: Props): ReactElement {
  return (
    <section className="card results-table" aria-label="The table">
      <table>
        {COLUMN_GROUPS.map(({ title, columns }) => (
          <colgroup key={title} span={columns.length} />
        ))}
        <thead>
          <tr>
            {COLUMN_GROUPS.map(({ title, columns }) =>
              title ? (
                <th key={title} scope="colgroup" colSpan={columns.length} className="group-start">
                  {title}
                </th>
              ) : (
                <td key={title} colSpan={columns.length} />
              ),
            )}
          </tr>
          <tr>
            {COLUMNS.map((column) => (
              <Heading key={column.id} column={column} {...sorting} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name}>
              <th scope="row" className="results-model">
                <FamilyIcon family={row.info.family} />
                <a
                  href={sceneLink({ model: row.info.id, parameters: row.estimate?.size?.given })}
                  title={`${designTitle(row.info)}: ${sizeLabel(row.info)}`}
                >
                  {row.estimate?.size ? `${row.info.design} at ${row.info.bits}` : row.name}
                </a>
                {row.info.operation === "integer" && <span className="caption"> x·y only</span>}
                {row.info.operation === "polynomial" && (
                  <span className="caption"> polynomials</span>
                )}
              </th>
              {COLUMNS.slice(1).map((column) => (
                <td key={column.id} className={classOf(column)}>
                  {cellContent(column, row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
