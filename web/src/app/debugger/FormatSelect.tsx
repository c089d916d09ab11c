import type { ReactElement } from "react";
import type { Signal } from "../../engine/signals.ts";
import { FORMATS, type Format } from "../lab/debug-state.ts";
import { addWatches, setFormat } from "../lab/watch-actions.ts";

/** A format belongs to a watch, so choosing one also watches the signal. */
export function FormatSelect({ signal, format }: { signal: Signal; format: Format }): ReactElement {
  const choose = (chosen: Format): void => {
    addWatches([signal.name]);
    setFormat(signal.name, chosen);
  };
  return (
    <select
      aria-label={`Format of ${signal.name}`}
      value={format}
      onChange={(event) => choose(event.target.value as Format)}
    >
      {FORMATS.filter((choice) => choice !== "enum" || signal.type.names).map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}
