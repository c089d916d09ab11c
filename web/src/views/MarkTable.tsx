import { type ReactElement, useSyncExternalStore } from "react";
import type { Radix } from "../math/format-number.ts";
import type { Diagram } from "../scene/figure.ts";
import type { Mark } from "../scene/marks.ts";
import { figureRows } from "./figure-rows.ts";
import { RichText } from "./RichText.tsx";
import type { Steps } from "./steps.ts";

export interface Props {
  diagram: Diagram;
  /** Those in view. */
  marks: readonly Mark[];
  steps: Steps;
  radix: Radix;
  label: string;
  onPick?(mark: Mark): void;
}

/** The marks in view, a row each. */
export default function MarkTable({
  diagram,
  marks,
  steps,
  radix,
  label,
  onPick,
}: Props): ReactElement {
  const frame = useSyncExternalStore(steps.subscribe, steps.present);
  const rows = figureRows(diagram, marks, frame, radix);
  if (rows.length === 0) return <p>Zoom in to read single values.</p>;
  return (
    <table>
      <caption>
        {label}, cycle {frame.cycle}: the part in view
      </caption>
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Value</th>
          <th scope="col">State</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ mark, name, value, status }, index) => (
          <tr key={index}>
            <th scope="row">
              {onPick && (mark.selects || mark.opens) ? (
                <button type="button" className="link" onClick={() => onPick(mark)}>
                  <RichText text={name} />
                </button>
              ) : (
                <RichText text={name} />
              )}
            </th>
            <td className="number">
              <RichText text={value} />
            </td>
            <td>{status}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
