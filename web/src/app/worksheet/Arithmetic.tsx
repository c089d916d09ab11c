import type { ReactElement } from "react";
import { RichText } from "../../views/RichText.tsx";
import { type Cell, type Texts, textsOf, type Working } from "../../worksheets/worksheet.ts";
import { readWorksheetLink, WORKSHEETS, worksheetLink } from "../../worksheets/worksheets.ts";
import { Alert } from "../controls/Alert.tsx";
import { Scroller } from "../controls/Scroller.tsx";
import { Inputs } from "./Inputs.tsx";

function TableCell({ cell }: { cell: Cell }): ReactElement {
  if (typeof cell === "object") {
    return (
      <td>
        <mark>{cell.marked}</mark>
      </td>
    );
  }
  return (
    <td>
      <RichText text={String(cell)} />
    </td>
  );
}

function WorkingTable({ columns, rows, conclusion }: Working): ReactElement {
  return (
    <>
      <Scroller label="Table">
        <table>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col">
                  <RichText text={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <TableCell key={column} cell={cell} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p aria-live="polite">
        <RichText text={conclusion} />
      </p>
    </>
  );
}

/** A calculation in BigInt, worked out as a table for the numbers that the reader types. */
export function Arithmetic(props: { sheet: string; title: string; values: string }): ReactElement {
  const sheet = WORKSHEETS.get(props.sheet);
  if (!sheet) throw new Error(`There is no worksheet named ${props.sheet}.`);
  return (
    <figure className="worksheet card">
      <figcaption className="lesson-figure-title">
        <strong>{props.title}</strong>
        <span className="lesson-badge">Arithmetic, not hardware</span>
      </figcaption>
      <Inputs fields={sheet.fields} example={textsOf(props.values)}>
        {(values) => <WorkingTable {...sheet.work(values)} />}
      </Inputs>
    </figure>
  );
}

/** The worksheet that a link names. `onChange` gets the link of what is typed into it. */
export function LinkedWorksheet(props: {
  link: string;
  onChange?(link: string): void;
}): ReactElement {
  try {
    const { name, sheet, texts } = readWorksheetLink(props.link);
    const follow = (typed: Texts): void => props.onChange?.(worksheetLink(name, typed));
    return (
      <figure className="worksheet card" aria-label={sheet.title}>
        <Inputs key={name} fields={sheet.fields} example={texts} onChange={follow}>
          {(values) => <WorkingTable {...sheet.work(values)} />}
        </Inputs>
      </figure>
    );
  } catch (error) {
    return <Alert>{(error as Error).message}</Alert>;
  }
}
