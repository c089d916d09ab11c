import { apartTotal } from "../../../compiler/resources.ts";
import { countedCycles, differenceOf, latencyOf, quotedMicroseconds, type Row } from "./rows.ts";

export interface Column {
  /** As in a link's `sort=`, and in the heading of the CSV file. */
  id: string;
  title: string;
  /** The title in full, for a tooltip and a screen reader. */
  meaning: string;
  value(row: Row): number | string | undefined;
}

function column(id: string, title: string, meaning: string, value: Column["value"]): Column {
  return { id, title, meaning, value };
}

function sourceOf({ published }: Row): string | undefined {
  return published?.table && [published.device, published.table].filter(Boolean).join(", ");
}

export const COLUMN_GROUPS: readonly { title: string; columns: Column[] }[] = [
  {
    title: "",
    columns: [
      column("model", "Model", "Model", ({ name }) => name),
      column("bits", "Bits", "Operand bits", ({ info }) => info.bits),
    ],
  },
  {
    title: "Cycles",
    columns: [
      column("measured", "Measured", "Measured cycles", countedCycles),
      column(
        "published",
        "Published",
        "Published cycles",
        (row) => row.published?.cycles ?? undefined,
      ),
      column("difference", "Difference", "Difference in cycles", differenceOf),
      column(
        "uncounted",
        "Not counted",
        "Not counted: cycles to load, finish and unload",
        ({ measured }) => measured.load + measured.finish + measured.unload,
      ),
    ],
  },
  {
    title: "Quoted from the papers",
    columns: [
      column("mhz", "MHz", "Quoted MHz", (row) => row.published?.mhz),
      column("microseconds", "µs", "Quoted µs: the paper's cycles at its MHz", quotedMicroseconds),
      column("quoted-luts", "LUTs", "Quoted LUTs", (row) => row.published?.luts),
      column("quoted-dsps", "DSPs", "Quoted DSPs", (row) => row.published?.dsps),
    ],
  },
  {
    title: "Our core, estimated by Yosys",
    columns: [
      column("estimated-luts", "LUTs", "Estimated LUTs", (row) => row.estimate?.luts),
      column(
        "estimated-ffs",
        "FFs",
        "Estimated FFs (flip-flops)",
        (row) => row.estimate?.flipFlops,
      ),
      column("estimated-dsps", "DSPs", "Estimated DSPs", (row) => row.estimate?.dsps),
      column(
        "estimated-brams",
        "BRAMs",
        "Estimated BRAMs of 36 Kbit",
        (row) => row.estimate?.blockRams,
      ),
      column("estimated-depth", "Depth", "Depth of logic, in cells", (row) => row.estimate?.depth),
      column(
        "estimated-period",
        "ns",
        "Period in ns, before routing",
        (row) => row.estimate?.period,
      ),
      column("estimated-microseconds", "µs", "Estimated µs of a product", (row) =>
        latencyOf(row, "estimated"),
      ),
    ],
  },
  {
    title: "Apart",
    columns: [
      column(
        "apart-luts",
        "LUTs",
        "LUTs apart: our parts that the paper does not count",
        ({ estimate }) => estimate && apartTotal(estimate, "luts"),
      ),
    ],
  },
  { title: "Quoted from", columns: [column("source", "FPGA, table", "FPGA, table", sourceOf)] },
];

export const COLUMNS = COLUMN_GROUPS.flatMap(({ columns }) => columns);

/** Rows without a value come last in either direction. */
export function sortRows(rows: readonly Row[], by: string, descends: boolean): readonly Row[] {
  const value = COLUMNS.find(({ id }) => id === by)?.value;
  if (!value) return rows;
  return rows.toSorted((first, second) => {
    const [a, b] = [value(first), value(second)];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    const order =
      typeof a === "number" ? a - Number(b) : a.localeCompare(String(b), "en", { numeric: true });
    return descends ? -order : order;
  });
}
