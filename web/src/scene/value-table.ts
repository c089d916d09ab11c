// Vectors side by side, a row for each position, filled in with the RTL's values as the run makes them.
import { at, range } from "../math/arrays.ts";
import { type Diagram, GRID_ROOM, selectedIndices } from "./figure.ts";
import { box, centered, contains, indicesWithin, type Point, pitchToFill } from "./geometry.ts";
import { type Mark, type Role, readout } from "./marks.ts";
import { inspectValue, toneOf, type Vector, valueAt } from "./vector.ts";

export interface Column {
  title: string;
  vector: Vector;
  role: Role;
  bits: number;
}

const VIEW = { width: 820, height: 420 };

export function valueTable(
  columns: readonly Column[],
  rows: number,
  rowLabel: (row: number) => string,
): Diagram {
  const across = VIEW.width / columns.length;
  const down = pitchToFill(VIEW.height, rows, 30, 70);
  const cell = (column: number, row: number): Mark => {
    const { role, bits, vector } = at(columns, column);
    const place = centered(
      [(column + 0.5) * across, (row + 0.5) * down],
      bits > 1 ? Math.min(130, across - 16) : 40,
      27,
    );
    return readout(place, (frame) => valueAt(vector, frame, row), {
      look: "cell",
      role,
      bits,
      selects: `cell:${column},${row}`,
      tone: (frame) => toneOf(vector, frame, row),
    });
  };
  const diagram: Diagram = {
    bounds: box(0, 0, VIEW.width, rows * down),
    axes: {
      columns: {
        origin: across / 2,
        pitch: across,
        count: columns.length,
        label: (column) => at(columns, column).title,
      },
      rows: { origin: down / 2, pitch: down, count: rows, label: rowLabel },
    },
    marks: ({ y, height }) =>
      indicesWithin(y, y + height, down, rows).flatMap((row) =>
        columns.map((_, column) => cell(column, row)),
      ),
    inspect: (selection, frame) => {
      const [column, row] = selectedIndices(selection, "cell", [columns.length, rows]) ?? [];
      if (column === undefined || row === undefined) return undefined;
      const inspection = inspectValue(at(columns, column).vector, frame, row, at(columns, column));
      return { ...inspection, title: `${at(columns, column).title}, ${rowLabel(row)}` };
    },
  };
  if (rows * down <= GRID_ROOM.height) return diagram;
  return {
    ...diagram,
    home: box(0, 0, VIEW.width, VIEW.height),
    follow: (frame, visible) => {
      const isMadeNow = (row: number): boolean =>
        columns.some(({ vector }) => vector(frame, row)?.cycle === frame.cycle);
      const points = range(rows)
        .filter(isMadeNow)
        .map((row): Point => [VIEW.width / 2, (row + 0.5) * down]);
      return points.some((point) => contains(visible, point)) ? undefined : points[0];
    },
  };
}
