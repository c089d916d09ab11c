import { Fragment, type ReactElement, type ReactNode } from "react";
import { RichText } from "../../../views/RichText.tsx";
import { Scroller } from "../../controls/Scroller.tsx";
import { SCOPES, TERMS } from "../../glossary/symbols.ts";
import { lessonLink } from "../course.ts";

function Meanings({
  heading,
  rows,
}: {
  heading: string;
  rows: [ReactNode, string][];
}): ReactElement {
  return (
    <Scroller label="Table">
      <table className="glossary-table">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">Meaning</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, meaning], index) => (
            <tr key={index}>
              <td>{name}</td>
              <td>
                <RichText text={meaning} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Terms(): ReactElement {
  const rows = TERMS.map(({ words: [name], meaning, at }): [ReactNode, string] => [
    at ? (
      <a key={name} href={lessonLink(at)}>
        {name}
      </a>
    ) : (
      name
    ),
    meaning,
  ]);
  return <Meanings heading="Term" rows={rows} />;
}

export function Symbols(): ReactElement[] {
  return SCOPES.map(({ title, symbols }) => (
    <Fragment key={title}>
      <h3>{title}</h3>
      <Meanings
        heading="Symbol"
        rows={Object.entries(symbols).sort(([a], [b]) => a.localeCompare(b))}
      />
    </Fragment>
  ));
}
