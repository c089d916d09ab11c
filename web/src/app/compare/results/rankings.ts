// The comparisons that the papers draw, by their figures and by ours.
import { FAMILIES, type Ranking } from "../../../designs/content.ts";
import { countedCycles, quotedMicroseconds, ROWS, type Row } from "./rows.ts";

type Figures = Record<"luts" | "dsps" | "time", number | undefined>;

export interface Compared extends Ranking {
  rows: [of: Row, against: Row];
  /** Undefined while a figure is missing. */
  quoted: number | undefined;
  ours: number | undefined;
}

function quotedFigures(row: Row): Figures {
  return { luts: row.published?.luts, dsps: row.published?.dsps, time: quotedMicroseconds(row) };
}

function ourFigures(row: Row): Figures {
  const { luts, dsps, period } = row.estimate ?? {};
  return { luts, dsps, time: period && countedCycles(row) * period };
}

function figureOf(figures: Figures, measure: Ranking["measure"]): number | undefined {
  const { luts, time } = figures;
  return measure === "luts-time" ? luts && time && luts * time : figures[measure];
}

export function compare(ranking: Ranking, known: readonly Row[] = ROWS): Compared {
  const rowOf = (id: string): Row => {
    const row = known.find(({ name }) => name === id);
    if (!row) throw new Error(`A ranking names ${id}, which is no paper-size model.`);
    return row;
  };
  const rows: Compared["rows"] = [rowOf(ranking.of), rowOf(ranking.against)];
  const ratio = (figures: (row: Row) => Figures): number | undefined => {
    const [first, second] = rows.map((row) => figureOf(figures(row), ranking.measure));
    return first && second ? first / second : undefined;
  };
  return { ...ranking, rows, quoted: ratio(quotedFigures), ours: ratio(ourFigures) };
}

/** Whether both name the same winner. */
export function agrees({ quoted, ours }: Compared): boolean | undefined {
  if (quoted === undefined || ours === undefined) return undefined;
  return Math.sign(quoted - 1) === Math.sign(ours - 1);
}

export const RANKINGS = FAMILIES.flatMap(({ rankings = [] }) =>
  rankings.map((one) => compare(one)),
);
