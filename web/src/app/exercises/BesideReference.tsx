import type { ReactElement } from "react";
import type { Frame } from "../../engine/frame.ts";
import type { Run } from "../../engine/run.ts";
import { comparisonsAt } from "../../exercises/mark-hunt.ts";
import { mention } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { Verdict } from "../controls/Verdict.tsx";

/** All that is compared in one cycle of a faulty run. */
export function BesideReference({ frame, sound }: { frame: Frame; sound: Run }): ReactElement {
  const title = `In cycle ${frame.cycle}`;
  // One cycle may have more rows than fit.
  const rows = comparisonsAt(frame, sound).sort(
    (a, b) => Number(a.actual === a.expected) - Number(b.actual === b.expected),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="hunt-table" aria-label="The faulty RTL beside the reference" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col">Signal</th>
            <th scope="col">Faulty</th>
            <th scope="col">Reference</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, signal, actual, expected }, index) => (
            <tr key={index} className={actual === expected ? undefined : "differs"}>
              <th scope="row">
                <Verdict matches={actual === expected} /> <RichText text={label} />
              </th>
              <td>
                <code>{signal}</code>
              </td>
              <td className="number">{mention(actual)}</td>
              <td className="number">{mention(expected)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
