import { type ComponentProps, type ReactElement, useId, useMemo } from "react";
import { hierarchyOf } from "../../engine/hierarchy.ts";
import type { Signal } from "../../engine/signals.ts";
import { useBench } from "../lab/store.ts";

const MOST_SUGGESTIONS = 40;

/** The signals whose names contain every word of the query. */
export function searchSignals(signals: readonly Signal[], query: string): Signal[] {
  const words = query.toLowerCase().split(/\s+/);
  return signals.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}

interface Props extends Omit<ComponentProps<"input">, "value"> {
  value: string;
  /** Suggest only registers and memory words. */
  storedOnly?: boolean;
}

export function SignalInput({ storedOnly, ...input }: Props): ReactElement {
  const model = useBench(({ multiplier }) => multiplier.model);
  const listId = useId();
  const suggestions = useMemo(
    () =>
      searchSignals(hierarchyOf(model).signals, input.value)
        .filter(({ kind }) => !storedOnly || kind !== "wire")
        .slice(0, MOST_SUGGESTIONS),
    [model, input.value, storedOnly],
  );
  return (
    <>
      <input
        className="code-input"
        list={listId}
        spellCheck={false}
        autoComplete="off"
        {...input}
      />
      <datalist id={listId}>
        {suggestions.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
