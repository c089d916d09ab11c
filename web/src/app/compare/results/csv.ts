// The results as a file: the table's columns, and what the table says in words or behind a click.
import type { Area } from "../../../compiler/resources.ts";
import { contentOf } from "../../../designs/content.ts";
import { COLUMNS, type Column } from "./columns.ts";
import { countsTransform, ROWS, type Row, reasonOf } from "./rows.ts";

type Field = Pick<Column, "id" | "value">;

const RESOURCES: Record<string, keyof Area> = {
  luts: "luts",
  ffs: "flipFlops",
  dsps: "dsps",
  brams: "blockRams",
};

function partFields(): Field[] {
  const parts = new Set(ROWS.flatMap(({ estimate }) => Object.keys({ ...estimate?.apart })));
  return [...parts].flatMap((part) =>
    Object.entries(RESOURCES).map(([heading, resource]) => ({
      id: `${part.replaceAll(" ", "-")}-${heading}`,
      value: ({ estimate }: Row) => estimate?.apart?.[part]?.[resource],
    })),
  );
}

export function resultsRecords(rows: readonly Row[]): (string | number | undefined)[][] {
  const fields: Field[] = [
    ...COLUMNS,
    { id: "operation", value: ({ info }) => info.operation },
    { id: "reason", value: reasonOf },
    { id: "count-is-of", value: (row) => (countsTransform(row) ? "one transform" : "the product") },
    { id: "product-cycles", value: ({ measured }) => measured.compute },
    { id: "period-with-parts", value: ({ estimate }) => estimate?.wholePeriod },
    { id: "area-reason", value: ({ info }) => contentOf(info).design.areaNote },
    ...partFields(),
  ];
  const records = rows.map((row) => fields.map(({ value }) => value(row)));
  return [fields.map(({ id }) => id), ...records];
}
