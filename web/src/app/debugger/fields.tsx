// What the debugger's forms are made of.

import {
  type ComponentProps,
  type FormEvent,
  type ReactElement,
  useId,
  useMemo,
  useState,
} from "react";
import { hierarchyOf } from "../../engine/hierarchy.ts";
import type { Signal } from "../../engine/signals.ts";
import { InputError } from "../../input/errors.ts";
import { FORMATS, type Format } from "../../links/scene.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { setFormat } from "../viewer/watches.ts";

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
  const circuit = useView(({ frame }) => frame.run.circuit);
  const listId = useId();
  const suggestions = useMemo(
    () =>
      searchSignals(hierarchyOf(circuit).signals, input.value)
        .filter(({ kind }) => !storedOnly || kind !== "wire")
        .slice(0, MOST_SUGGESTIONS),
    [circuit, input.value, storedOnly],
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

export function FormatSelect({ signal, format }: { signal: Signal; format: Format }): ReactElement {
  const viewer = useViewer();
  return (
    <select
      aria-label={`Format of ${signal.name}`}
      value={format}
      onChange={(event) => setFormat(viewer, signal.name, event.target.value as Format)}
    >
      {FORMATS.filter((choice) => choice !== "enum" || signal.type.names).map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

/** A form's handler, and the reason why its last submission was refused. */
export function useSubmit(act: () => void): [InputError | undefined, (event: FormEvent) => void] {
  const [refusal, setRefusal] = useState<InputError>();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    try {
      act();
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error);
    }
  };
  return [refusal, submit];
}

export function wholeNumberIn(text: string, name: string): number {
  if (!/^\s*\d{1,9}\s*$/.test(text)) throw new InputError(`The ${name} must be a whole number.`);
  return Number(text);
}
